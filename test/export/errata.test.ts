import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { nameAnswer } from '../../src-main/concepts/index.ts';
import { note, rewrite } from '../../src-main/review/decisions.ts';
import { addAnalysis, editAnalysis, mergeAnalysis } from '../../src-main/review/inventory.ts';
import { reassessCorpus } from '../../src-main/review/reassess.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { COLLEAGUE, copyWorkspace, mergeInto, THIRD, withdraw } from '../replication/support.ts';
import { scratchFolder, writeTree } from '../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  EXPERT,
  GOLD,
  line,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
  quietly,
} from '../support/workspace.ts';

const parse = (path) => Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;
const exportRows = async (workspace) => parse((await workspace.exportErrata()).path);

const LETTERS = { [ALLOWED_FILE]: 'A', [POSSIBLE_FILE]: 'P' };
/** As `a2 A:2`: the sentence's tag, its file and its line. */
const exportPositions = async (workspace) =>
  (await exportRows(workspace)).map(
    (row) => `${row.sentence.split(' ')[1]} ${LETTERS[row.file] ?? row.file}:${row.line}`,
  );

const listOutcomes = (workspace) =>
  Object.fromEntries(
    workspace
      .views()
      .map(({ id, homograph, label, decisions }) => [
        id,
        label === null
          ? decisions[0]?.decision.reason
          : nameAnswer(label, workspace.corpus.inventory.listRecords(homograph)),
      ]),
  );

it('lists the corrections and exclusions, and nothing that was confirmed or undone', async () => {
  const workspace = await Workspace.withGold();
  workspace.exclude('p1');
  workspace.choose('a3', 'other');
  workspace.choose('a2', 2);
  note(workspace.corpus, EXPERT, workspace.view('a2').id, '=see "there"');
  rewrite(workspace.corpus, EXPERT, workspace.view('a2').id, line('a2 fixed'));
  workspace.choose('a1', 1);
  workspace.choose('p2', 1);
  workspace.undo();

  const report = await workspace.exportErrata();
  const row = (tag, file, number, was, label, excluded, text) =>
    [workspace.view(tag).id, 'אפשר', line(tag), file, number, was, label, excluded, text, 'expert'].join();
  const rows = parse(report.path);
  expect(Object.keys(rows[0]).join()).toBe('id,homograph,sentence,file,line,was,label,excluded,note,expert');
  expect(rows.map((each) => Object.values(each).join())).toEqual([
    row('a2', ALLOWED_FILE, 2, ALLOWED, POSSIBLE, '', `'=see "there"`),
    row('a3', ALLOWED_FILE, 3, ALLOWED, 'other', '', ''),
    row('p1', POSSIBLE_FILE, 1, POSSIBLE, '', 'typo', ''),
  ]);
  expect(report).toMatchObject({ sentences: 3, changes: { length: 3 }, warnings: [] });
  expect((await workspace.exportErrata(undefined, { label: 'other' })).sentences).toBe(1);
  await expect(new Workspace().import(report.path)).rejects.toThrow('these are errata');
});

it.each(['csv', 'tsv', 'xlsx'])(
  'reproduces the labels, notes and new analyses on a fresh import, as %s',
  async (kind) => {
    const [workspace, fresh] = [await Workspace.withGold(), await Workspace.withGold()];
    for (const each of [workspace, fresh])
      await each.importVotes([
        ['t1', 'dana', ALLOWED],
        ['t1', 'yossi', POSSIBLE],
        ['t2', 'dana', ALLOWED],
      ]);
    addAnalysis(workspace.corpus, EXPERT, 'אפשר', { pointed: THIRD, gloss: null, naturalShare: null }, [
      workspace.view('a1').id,
    ]);
    for (const tag of ['a2', 't1', 't2']) workspace.choose(tag, 2);
    workspace.exclude('p1');
    note(workspace.corpus, EXPERT, workspace.view('p1').id, '-two\nlines');
    workspace.sync();
    await fresh.decideFrom((await workspace.exportErrata(join(scratchFolder(), `errata.${kind}`))).path);
    expect(listOutcomes(fresh)).toEqual(listOutcomes(workspace));
    expect(fresh.view('p1').note).toBe('-two\nlines');
  },
);

it('counts blank lines and no lone CR, names the file as the disk does, and has a row for each duplicate', async () => {
  const name = `אפשר/${POSSIBLE.replace('\u05B8\u05C1', '\u05C1\u05B8')}.txt`;
  const files = {
    [ALLOWED_FILE]: `\uFEFF\r\n${line('a1')}\r${line('a2')}\r\n${lines('twice', 'both', 'twice')}`,
    [name]: [line('p1'), line('both'), line('p2')].join('\r'),
  };
  const zip = new AdmZip();
  for (const [path, text] of Object.entries(files)) zip.addFile(`set-main/${path}`, Buffer.from(text));
  const packed = new Workspace();
  await packed.import(join(writeTree({ 'set.zip': zip.toBuffer() }), 'set.zip'));

  for (const workspace of [await Workspace.withGold(files), packed]) {
    for (const tag of ['a2', 'twice', 'both']) workspace.choose(tag, 2);
    workspace.exclude('p2');
    expect(await exportPositions(workspace)).toEqual([
      'a2 A:2',
      'twice A:3',
      'both A:4',
      'twice A:5',
      `p2 ${name}:3`,
    ]);
    const report = await workspace.exportErrata();
    expect(report.sentences).toBe(4);
    expect(await (await Workspace.withGold(files)).decideFrom(report.path)).toMatchObject({
      corrected: 2,
      labelled: 1,
      excluded: 1,
    });
  }
});

it('points at the lines as imported, whatever is decided, undone, synced and imported again', async () => {
  const tags = ['a1', 'a2', 'a3', 'p1', 'p2', 'p3'];
  const files = { ...GOLD, [ALLOWED_FILE]: `${lines('a1', 'a2')}\n${lines('a1')}${line('a3')}` };
  const step = fc.oneof(
    fc.tuple(fc.constant('choose'), fc.constantFrom(...tags), fc.constantFrom(1, 2, 'other')),
    fc.tuple(fc.constant('exclude'), fc.constantFrom(...tags)),
    fc.constantFrom(['undo'], ['sync'], ['sync'], ['import']),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 14 }), async (steps) => {
      const workspace = await Workspace.withGold(files);
      for (const [name, ...args] of steps)
        await workspace[name](...(name === 'import' ? [workspace.folder] : args));
      const wrong = Object.entries(files).flatMap(([file, text], index) =>
        text.split('\n').flatMap((sentence, n) => {
          const tag = sentence.split(' ')[1];
          return tag && workspace.view(tag).label !== index + 1 ? `${tag} ${LETTERS[file]}:${n + 1}` : [];
        }),
      );
      expect(await exportPositions(workspace)).toEqual(wrong);
      forgetPositions(workspace);
      expect(await exportPositions(workspace)).toEqual(wrong);
    }),
    { seed: 12, numRuns: 25 },
  );
});

/** As in a corpus that an earlier release imported. */
function forgetPositions(workspace) {
  new Database(workspace.corpus.path).exec('DELETE FROM gold_position').close();
}

it('says why an earlier release’s import has no lines, once its folder has gone', async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a2', 2);
  removeTree(workspace.folder);
  expect(await exportPositions(workspace)).toEqual(['a2 A:2']);
  forgetPositions(workspace);
  expect(await exportPositions(workspace)).toEqual(['a2 :']);
  expect((await workspace.exportErrata()).warnings).toEqual([expect.stringContaining('has gone')]);
});

it('keeps the lines in merged copies, even one that imported the corrected files, and leaves out conflicts', async () => {
  const workspace = await Workspace.withGold();
  workspace.exclude('a1');
  workspace.choose('p1', 1);
  workspace.sync();
  const clone = join(scratchFolder(), 'gold');
  copyTree(workspace.folder, clone);
  removeTree(workspace.folder);
  const colleague = new Workspace();
  await colleague.import(clone);
  colleague.choose('a3', 2, COLLEAGUE);
  colleague.choose('p3', 1, COLLEAGUE);
  workspace.choose('p3', 2);

  const [merged, reader] = [copyWorkspace(workspace), new Workspace()];
  mergeInto(merged, colleague);
  mergeInto(colleague, workspace);
  await reader.import(merged.export(join(scratchFolder(), 'all.jsonl')).path);
  for (const each of [merged, colleague, reader]) {
    expect(await exportPositions(each)).toEqual(['a1 A:1', 'a3 A:3', 'p1 P:1']);
    expect((await each.exportErrata()).warnings).toEqual([expect.stringMatching(/conflicting.*: 1\./)]);
  }
});

it('follows a new version of the files once it is imported, and drops what that has put right', async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a2', 2);
  workspace.choose('a3', 2);
  writeTree(
    { [ALLOWED_FILE]: lines('n1', 'n2', 'a1', 'a2'), [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a3') },
    workspace.folder,
  );
  await workspace.import(workspace.folder);
  expect(await exportPositions(workspace)).toEqual(['a2 A:4']);
  withdraw(workspace);
  expect(await exportPositions(workspace)).toEqual(['a2 A:2', 'a3 A:3']);
});

it('places a line that came with a sync, and leaves the others as imported', async () => {
  const workspace = await Workspace.withGold();
  writeTree(
    { [ALLOWED_FILE]: lines('a1', 'a2', 'a3', 'n1', 'p1'), [POSSIBLE_FILE]: lines('p2', 'p3') },
    workspace.folder,
  );
  workspace.sync();
  for (const tag of ['n1', 'p1', 'p3']) workspace.exclude(tag);
  expect(await exportPositions(workspace)).toEqual(['n1 A:4', 'p1 A:5', 'p3 P:3']);
});

it("names analyses as the recipient's files do, and lists the lines of one that was merged away", async () => {
  const workspace = await Workspace.withGold();
  editAnalysis(workspace.corpus, EXPERT, 'אפשר', 2, { pointed: THIRD, gloss: null, naturalShare: null });
  mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, 2);
  reassessCorpus(workspace.corpus, quietly);
  expect((await workspace.exportErrata()).changes).toEqual([
    { homograph: 'אפשר', was: ALLOWED, label: POSSIBLE, count: 3 },
  ]);
});

it("leaves the old label's risk out of the ordinary sheet, beside a correction or an exclusion", async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a1', 2);
  workspace.exclude('a2');
  workspace.choose('a3', 1);
  const rows = parse(workspace.export(join(scratchFolder(), 'all.csv')).path);
  expect(rows.map(({ risk }) => risk !== '')).toEqual([false, false, true, true, true, true]);
});
