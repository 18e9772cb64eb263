import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { spell } from '../../src-main/concepts/index.ts';
import { removeTree } from '../../src-main/util/remove.ts';
import { reassessStale } from '../../src-main/review/queue-flags.ts';
import { note, rewrite } from '../../src-main/review/acts.ts';
import { addAnalysis, editAnalysis, mergeAnalysis } from '../../src-main/review/inventory.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Desk,
  EXPERT,
  GOLD,
  line,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
  quietly,
} from '../support/workspace.ts';
import { scratchFolder, writeTree } from '../support/files.ts';
import { COLLEAGUE, copyOf, mergeInto, THIRD, withdraw } from '../replication/support.ts';

const parse = (path) => Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;
const rowsOf = async (desk) => parse((await desk.exportErrata()).path);

const LETTERS = { [ALLOWED_FILE]: 'A', [POSSIBLE_FILE]: 'P' };
/** As `a2 A:2`: the sentence's tag, its file and its line. */
const placesOf = async (desk) =>
  (await rowsOf(desk)).map(
    (row) => `${row.sentence.split(' ')[1]} ${LETTERS[row.file] ?? row.file}:${row.line}`,
  );

const outcomesOf = (desk) =>
  Object.fromEntries(
    desk
      .views()
      .map(({ id, homograph, label, decisions }) => [
        id,
        label === null
          ? decisions[0]?.decision.reason
          : spell(label, desk.corpus.inventory.recordsOf(homograph)),
      ]),
  );

it('lists the corrections and exclusions, and nothing that was confirmed or undone', async () => {
  const desk = Desk.withGold();
  desk.exclude('p1');
  desk.choose('a3', 'other');
  desk.choose('a2', 2);
  note(desk.corpus, EXPERT, desk.view('a2').id, '=see "there"');
  rewrite(desk.corpus, EXPERT, desk.view('a2').id, line('a2 fixed'));
  desk.choose('a1', 1);
  desk.choose('p2', 1);
  desk.undo();

  const report = await desk.exportErrata();
  const row = (tag, file, number, was, label, excluded, text) =>
    [desk.view(tag).id, 'אפשר', line(tag), file, number, was, label, excluded, text, 'expert'].join();
  const rows = parse(report.path);
  expect(Object.keys(rows[0]).join()).toBe('id,homograph,sentence,file,line,was,label,excluded,note,expert');
  expect(rows.map((each) => Object.values(each).join())).toEqual([
    row('a2', ALLOWED_FILE, 2, ALLOWED, POSSIBLE, '', `'=see "there"`),
    row('a3', ALLOWED_FILE, 3, ALLOWED, 'other', '', ''),
    row('p1', POSSIBLE_FILE, 1, POSSIBLE, '', 'typo', ''),
  ]);
  expect(report).toMatchObject({ sentences: 3, changes: { length: 3 }, warnings: [] });
  expect((await desk.exportErrata(undefined, { label: 'other' })).sentences).toBe(1);
  expect(() => new Desk().import(report.path)).toThrow('these are errata');
});

it.each(['csv', 'tsv', 'xlsx'])(
  'reproduces the labels, notes and new analyses on a fresh import, as %s',
  async (kind) => {
    const [desk, fresh] = [Desk.withGold(), Desk.withGold()];
    for (const each of [desk, fresh])
      each.importVotes([
        ['t1', 'dana', ALLOWED],
        ['t1', 'yossi', POSSIBLE],
        ['t2', 'dana', ALLOWED],
      ]);
    addAnalysis(desk.corpus, EXPERT, 'אפשר', { pointed: THIRD, gloss: null, naturalShare: null }, [
      desk.view('a1').id,
    ]);
    for (const tag of ['a2', 't1', 't2']) desk.choose(tag, 2);
    desk.exclude('p1');
    note(desk.corpus, EXPERT, desk.view('p1').id, '-two\nlines');
    desk.sync();
    await fresh.decideFrom((await desk.exportErrata(join(scratchFolder(), `errata.${kind}`))).path);
    expect(outcomesOf(fresh)).toEqual(outcomesOf(desk));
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
  const packed = new Desk();
  packed.import(join(writeTree({ 'set.zip': zip.toBuffer() }), 'set.zip'));

  for (const desk of [Desk.withGold(files), packed]) {
    for (const tag of ['a2', 'twice', 'both']) desk.choose(tag, 2);
    desk.exclude('p2');
    expect(await placesOf(desk)).toEqual(['a2 A:2', 'twice A:3', 'both A:4', 'twice A:5', `p2 ${name}:3`]);
    const report = await desk.exportErrata();
    expect(report.sentences).toBe(4);
    expect(await Desk.withGold(files).decideFrom(report.path)).toMatchObject({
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
      const desk = Desk.withGold(files);
      for (const [name, ...args] of steps) desk[name](...(name === 'import' ? [desk.folder] : args));
      const wrong = Object.entries(files).flatMap(([file, text], index) =>
        text.split('\n').flatMap((sentence, n) => {
          const tag = sentence.split(' ')[1];
          return tag && desk.view(tag).label !== index + 1 ? `${tag} ${LETTERS[file]}:${n + 1}` : [];
        }),
      );
      expect(await placesOf(desk)).toEqual(wrong);
      forgetPositions(desk);
      expect(await placesOf(desk)).toEqual(wrong);
    }),
    { seed: 12, numRuns: 25 },
  );
});

/** As in a corpus that an earlier release imported. */
function forgetPositions(desk) {
  new Database(desk.corpus.path).exec('DELETE FROM gold_position').close();
}

it('says why an earlier release’s import has no lines, once its folder has gone', async () => {
  const desk = Desk.withGold();
  desk.choose('a2', 2);
  removeTree(desk.folder);
  expect(await placesOf(desk)).toEqual(['a2 A:2']);
  forgetPositions(desk);
  expect(await placesOf(desk)).toEqual(['a2 :']);
  expect((await desk.exportErrata()).warnings).toEqual([expect.stringContaining('has gone')]);
});

it('keeps the lines in merged copies, even one that imported the corrected files, and leaves out conflicts', async () => {
  const desk = Desk.withGold();
  desk.exclude('a1');
  desk.choose('p1', 1);
  desk.sync();
  const clone = join(scratchFolder(), 'gold');
  copyTree(desk.folder, clone);
  removeTree(desk.folder);
  const colleague = new Desk();
  colleague.import(clone);
  colleague.choose('a3', 2, COLLEAGUE);
  colleague.choose('p3', 1, COLLEAGUE);
  desk.choose('p3', 2);

  const [merged, reader] = [copyOf(desk), new Desk()];
  mergeInto(merged, colleague);
  mergeInto(colleague, desk);
  reader.import(merged.export(join(scratchFolder(), 'all.jsonl')).path);
  for (const each of [merged, colleague, reader]) {
    expect(await placesOf(each)).toEqual(['a1 A:1', 'a3 A:3', 'p1 P:1']);
    expect((await each.exportErrata()).warnings).toEqual([expect.stringMatching(/conflicting.*: 1\./)]);
  }
});

it('follows a new version of the files once it is imported, and drops what that has put right', async () => {
  const desk = Desk.withGold();
  desk.choose('a2', 2);
  desk.choose('a3', 2);
  writeTree(
    { [ALLOWED_FILE]: lines('n1', 'n2', 'a1', 'a2'), [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a3') },
    desk.folder,
  );
  desk.import(desk.folder);
  expect(await placesOf(desk)).toEqual(['a2 A:4']);
  withdraw(desk);
  expect(await placesOf(desk)).toEqual(['a2 A:2', 'a3 A:3']);
});

it('places a line that came with a sync, and leaves the others as imported', async () => {
  const desk = Desk.withGold();
  writeTree(
    { [ALLOWED_FILE]: lines('a1', 'a2', 'a3', 'n1', 'p1'), [POSSIBLE_FILE]: lines('p2', 'p3') },
    desk.folder,
  );
  desk.sync();
  for (const tag of ['n1', 'p1', 'p3']) desk.exclude(tag);
  expect(await placesOf(desk)).toEqual(['n1 A:4', 'p1 A:5', 'p3 P:3']);
});

it("names analyses as the recipient's files do, and lists the lines of one that was merged away", async () => {
  const desk = Desk.withGold();
  editAnalysis(desk.corpus, EXPERT, 'אפשר', 2, { pointed: THIRD, gloss: null, naturalShare: null });
  mergeAnalysis(desk.corpus, EXPERT, 'אפשר', 1, 2);
  desk.corpus.asOnlyJob(quietly, () => reassessStale(desk.corpus));
  expect((await desk.exportErrata()).changes).toEqual([
    { homograph: 'אפשר', was: ALLOWED, label: POSSIBLE, count: 3 },
  ]);
});

it("leaves the old label's risk out of the ordinary sheet, beside a correction or an exclusion", () => {
  const desk = Desk.withGold();
  desk.choose('a1', 2);
  desk.exclude('a2');
  desk.choose('a3', 1);
  const rows = parse(desk.export(join(scratchFolder(), 'all.csv')).path);
  expect(rows.map(({ risk }) => risk !== '')).toEqual([false, false, true, true, true, true]);
});
