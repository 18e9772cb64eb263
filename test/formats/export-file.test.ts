import { appendFileSync, linkSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { writeTaggerReport } from '../../src-main/evaluation/agreement/tagger-report.ts';
import { saveEvaluations } from '../../src-main/evaluation/scores/tables/write.ts';
import { exportCorpus } from '../../src-main/export/export.ts';
import { exportGlosses } from '../../src-main/export/glosses.ts';
import { writeExport } from '../../src-main/formats/export-file.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { Workspace, quietly } from '../support/workspace.ts';

const exporting = (format) => (corpus, target) => exportCorpus(corpus, { ...target, format }, quietly);
const WRITERS = {
  ...Object.fromEntries(['csv', 'xlsx', 'jsonl', 'errata', 'conllu'].map((name) => [name, exporting(name)])),
  glosses: exportGlosses,
  tables: (corpus, target) => saveEvaluations([], corpus.path, target),
  "a tagger's report": (corpus, target) => writeTaggerReport(corpus, 'gold', target),
};

it.each(Object.keys(WRITERS))("%s replaces its own export, and no one's work unasked", async (name) => {
  const workspace = await Workspace.withGold();
  const path = scratchFile('dana.csv', "Dana's answers");
  const write = async (overwrite) => WRITERS[name](workspace.corpus, { path, overwrite });
  await expect(write()).rejects.toThrow('--overwrite');
  expect(readFileSync(path, 'utf8')).toBe("Dana's answers");
  expect(readdirSync(dirname(path))).toEqual(['dana.csv']);

  await write(true);
  workspace.choose('a1', 2);
  await write();
  appendFileSync(path, 'a correction');
  await expect(write()).rejects.toThrow('--overwrite');
});

it("replaces an empty file and the same bytes, but not another corpus's export", () => {
  const path = scratchFile('out.jsonl', '');
  writeExport('/one.magiah', { path }, ['one']);
  expect(() => writeExport('/two.magiah', { path }, ['two'])).toThrow('--overwrite');
  writeFileSync(path, 'two');
  expect(writeExport('/two.magiah', { path }, ['t', 'wo'])).toBe(path);
});

it('never replaces the corpus, under any name', () => {
  const { corpus } = new Workspace();
  const path = join(scratchFolder(), 'link.csv');
  linkSync(corpus.path, path);
  expect(() => writeExport(corpus.path, { path, overwrite: true }, [''])).toThrow('place of a corpus');
});
