import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, it } from 'vitest';
import { renameTagger } from '../../src-main/replication/rename-tagger.ts';
import { zipOf } from '../formats/support.ts';
import { scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { ALLOWED, EXPERT, line, POSSIBLE, quietly, Workspace } from '../support/workspace.ts';

/** Takes each sentence's label by its tag. */
const rowsOf = (labels) => [
  ['sentence', 'label'],
  ...Object.entries(labels).map(([tag, label]) => [line(tag), label]),
];
const sheet = (labels = { x: ALLOWED, y: POSSIBLE }) => rowsOf(labels).join('\n');
const named = (tagger, label = ALLOWED) => `sentence,tagger,label\n${line('x')},${tagger},${label}`;
const CHANGED = sheet({ x: POSSIBLE, y: POSSIBLE });
const workbook = async (name, tabs) =>
  scratchFile(
    name,
    await writeXlsx({
      sheets: Object.entries(tabs).map(([name, labels]) => ({ name, rows: rowsOf(labels) })),
    }),
  );

/** Imports each file by itself, in order, and returns the counts of votes. */
async function importEach(files, options = {}, workspace = new Workspace()) {
  const folder = writeTree(files);
  for (const name of Object.keys(files)) await workspace.import(join(folder, name), options);
  return workspace.stats().votes;
}

async function importTogether(path, options = {}) {
  const workspace = new Workspace();
  await workspace.import(path, options);
  return workspace.stats().votes;
}

describe('one person is one tagger', () => {
  it('across letter case, in one file and in two', async () => {
    expect(
      await importEach({
        'a.csv': `${named('Noa')}\n${line('y')},NOA,${ALLOWED}`,
        'noa.csv': sheet({ z: ALLOWED }),
      }),
    ).toEqual({ Noa: 3 });
  });

  it.each([
    'noa (1).csv',
    'noa - Copy.csv',
    'noa copy 2.csv',
    'Copy of noa.csv',
    'noa - עותק.csv',
    'noa.tsv',
    'week 2/noa.csv',
    'אפשר/noa.csv',
  ])('in the copy %s', async (name) => {
    const files = { 'noa.csv': sheet(), [name]: sheet() };
    expect(await importEach(files)).toEqual({ noa: 2 });
    expect(await importTogether(writeTree(files))).toEqual({ noa: 2 });
  });

  it.each(['noa_final', 'noa v2', 'noa2', 'Noa Levi', 'backup'])(
    'or else %s raises a question',
    async (name) => {
      const files = { 'noa.csv': sheet(), [`${name}.csv`]: sheet() };
      await expect(importEach(files)).rejects.toThrow(
        new RegExp(`Is "${name}" the tagger "noa" again[^]*likely\\): --tagger "${name}=noa"`),
      );
      expect(await importEach(files, { taggers: [{ name, tagger: 'noa' }] })).toEqual({ noa: 2 });
      expect(await importEach(files, { taggers: [{ name, tagger: name }] })).toEqual({ noa: 2, [name]: 2 });
    },
  );

  it("or else a user's number that repeats an address does", async () => {
    await expect(
      importEach({ 'a.csv': named('annotator 7'), 'b.csv': named('noa@example.org') }),
    ).rejects.toThrow(/again\?/);
  });

  it.each(['Noa corrected', 'Noa (2)'])('or else the column %s in the same file does', async (heading) => {
    const files = { 'team.csv': `sentence,Noa,${heading}\n${line('x')},${ALLOWED},${ALLOWED}` };
    await expect(importEach(files)).rejects.toThrow('the tagger "Noa" again?');
    expect(await importEach(files, { taggers: [{ name: heading, tagger: 'Noa' }] })).toEqual({ Noa: 1 });
  });

  it("in Moodle's folders, whatever the submissions' numbers and the files' names", async () => {
    const workspace = new Workspace();
    for (const number of [1001, 2002]) {
      const files = {
        [`Noa_${number}_assignsubmission_file_/labels.csv`]: sheet(),
        [`Gil_7${number}_assignsubmission_file_/hw 3.csv`]: sheet(),
      };
      await workspace.import(scratchFile('class.zip', zipOf(files)));
    }
    expect(workspace.stats().votes).toEqual({ Noa: 2, Gil: 2 });
  });

  it('in a file that was once imported under another name', async () => {
    const [workspace, path] = [new Workspace(), scratchFile('homework.csv', sheet())];
    await workspace.import(path, { source: 'Noa' });
    expect(await workspace.import(path)).toMatchObject({ votes: 0, sources: ['Noa'] });
  });

  it('in a copied tab, and in tabs for topics or words', async () => {
    const [first, second] = [{ x: ALLOWED }, { y: POSSIBLE }];
    for (const tabs of [
      { Sheet1: first, 'Sheet1 (2)': { ...first, ...second } },
      { sport: first, 'sport (2)': first, poetry: second },
      { אפשר: first, 'round 2': second },
    ])
      expect(await importTogether(await workbook('noa.xlsx', tabs))).toEqual({ noa: 2 });
  });
});

describe('two people are two', () => {
  it.each([
    ['noa.csv', 'gil.csv'],
    ['tagger1.csv', 'tagger2.csv'],
    ['s1.csv', 's10.csv'],
    ['expert1.csv', 'expert2.csv'],
    ['noa-אפשר.csv', 'gil-אפשר.csv'],
  ])('in %s and %s, although they agree', async (a, b) => {
    expect(Object.values(await importEach({ [a]: sheet(), [b]: sheet() }))).toEqual([2, 2]);
  });

  it.each(['answers.csv', 'אפשר.csv', 'week 1/תיוג.csv'])(
    'in their folders, each with a file %s',
    async (name) => {
      const files = { [`class/noa/${name}`]: sheet(), [`class/gil/${name}`]: sheet() };
      expect(await importTogether(writeTree(files))).toEqual({ noa: 2, gil: 2 });
      expect(await importTogether(scratchFile('class.zip', zipOf(files)))).toEqual({ noa: 2, gil: 2 });
    },
  );

  it('or else equal names that may be a person raise one question', async () => {
    const folder = writeTree({
      'noa/winter.csv': sheet(),
      'gil/winter.csv': CHANGED,
      'tal/winter.csv': sheet(),
    });
    const refusal = await importTogether(folder).catch(({ message }) => message);
    expect(refusal.match(/--tagger "winter=\{folder\}"/g)).toHaveLength(1);
    expect(await importTogether(folder, { taggers: [{ name: 'winter', tagger: '{folder}' }] })).toEqual({
      noa: 2,
      gil: 2,
      tal: 2,
    });
  });

  it("or else a second file with nobody's name does", async () => {
    await expect(importEach({ 'noa/answers.csv': sheet(), 'gil/answers.csv': sheet() })).rejects.toThrow(
      /likely\): --tagger "answers=gil"/,
    );
    await expect(importEach({ 'answers.csv': sheet(), 'answers (1).csv': CHANGED })).rejects.toThrow(
      /again\?/,
    );
  });

  it('in tabs with the same sentences, or else the tabs raise a question', async () => {
    const same = await workbook('class.xlsx', { Noa: { x: ALLOWED }, Gil: { x: POSSIBLE } });
    expect(await importTogether(same)).toEqual({ Noa: 1, Gil: 1 });
    const apart = await workbook('team.xlsx', { Noa: { x: ALLOWED }, Gil: { y: POSSIBLE } });
    const drafts = await workbook('noa.xlsx', { rough: { x: ALLOWED }, fair: { x: ALLOWED } });
    for (const path of [apart, drafts])
      await expect(importTogether(path)).rejects.toThrow('Are the tabs named for taggers?');
  });
});

describe('what is worked out from the answers', () => {
  const ROWS = rowsOf({ x: ALLOWED, y: POSSIBLE });
  /** Its second column copies the tab Noa. */
  const copying = (name, rows) => ({
    name,
    rows,
    cells: new Map(
      [1, 2].map((row) => [`${row},1`, { formula: `Noa!B${row + 1}`, formulaResult: rows[row][1] }]),
    ),
  });
  const write = async (...sheets) => scratchFile('team.xlsx', await writeXlsx({ sheets }));
  const TAGGERS = ['Noa', 'Gil'].map((name) => ({ name, rows: ROWS }));

  it("is the same tagger's under that tagger's name", async () => {
    const path = await write(TAGGERS[0], copying('Overview', [['sentence', 'Noa'], ...ROWS.slice(1)]));
    expect(await importTogether(path)).toEqual({ Noa: 2 });
  });

  it.each([{ name: 'final', rows: ROWS }, copying('Mirror', ROWS)])(
    'is a question as the tab $name',
    async (tab) => {
      const [workspace, path] = [new Workspace(), await write(...TAGGERS, tab)];
      await expect(workspace.import(path)).rejects.toThrow(`sheet "${tab.name}"::label=ignore`);
      await workspace.import(path, {
        columns: [{ file: `${path}, sheet "${tab.name}"`, column: 'label', use: 'ignore' }],
      });
      await workspace.import(await write(...TAGGERS, tab));
      expect(workspace.stats().votes).toEqual({ Noa: 2, Gil: 2 });
    },
  );

  it('is a question as a column of formulas', async () => {
    const rows = ROWS.map(([sentence, label], row) => [
      sentence,
      ...(row ? [label, label] : ['Kept', 'Gil']),
    ]);
    await expect(importTogether(await write(copying('Noa', rows)))).rejects.toThrow(
      '(likely): --column "Kept=ignore"',
    );
  });
});

describe('a source name', () => {
  it("replaces a file's only tagger", async () => {
    expect(await importEach({ 'a.csv': named('user 3') }, { source: 'Noa' })).toEqual({ Noa: 1 });
  });

  it('does not give a tagger of the corpus a second name unasked', async () => {
    const workspace = new Workspace();
    await importEach({ 'a.csv': named('Noa') }, {}, workspace);
    await expect(importEach({ 'a.csv': named('Noa') }, { source: 'N. Levi' }, workspace)).rejects.toThrow(
      '(likely): --tagger "Noa=Noa"',
    );
  });

  it('does not join several taggers unasked', async () => {
    const folder = writeTree({ 'a.csv': named('Noa'), 'b.csv': named('Gil') });
    await expect(importTogether(folder, { source: 'class' })).rejects.toThrow(
      '--tagger "Noa=Noa" --tagger "Gil=Gil"',
    );
    const taggers = ['Noa', 'Gil'].map((name) => ({ name, tagger: name }));
    expect(await importTogether(folder, { source: 'class', taggers })).toEqual({ Noa: 1, Gil: 1 });
  });
});

describe("a tagger's earlier answers", () => {
  const answersTo = (workspace) => ['x', 'y', 'z'].map((tag) => workspace.view(tag)?.votes[0].answer);
  const LATER = sheet({ x: POSSIBLE, z: POSSIBLE });

  it('are replaced by a later version of the same file', async () => {
    const [workspace, path] = [new Workspace(), scratchFile('noa.csv', sheet())];
    await workspace.import(path);
    writeFileSync(path, LATER);
    await workspace.import(path);
    expect(answersTo(workspace)).toEqual([2, 2, 2]);
  });

  it.each([
    ['new', [2, 2, 2]],
    ['old', [1, 2, 2]],
  ])("are a question against another file's, which keeping the %s ones answers", async (which, answers) => {
    const keep = [{ answers: which }];
    const folder = writeTree({ 'noa.csv': sheet(), 'noa (1).csv': LATER });
    const paths = ['noa.csv', 'noa (1).csv'].map((name) => join(folder, name));
    const [apart, together] = [new Workspace(), new Workspace()];
    await apart.import(paths[0]);
    await expect(apart.import(paths[1])).rejects.toThrow(
      /by tagger: noa \(1\)[^]*--keep new[^]*--keep old[^]*someone else/,
    );
    expect(answersTo(apart)).toEqual([1, 2, undefined]);
    await apart.import(paths[1], { keep });
    await together.import(paths, { keep });
    expect([answersTo(apart), answersTo(together)]).toEqual([answers, answers]);
  });

  it('are found under a former name', async () => {
    const workspace = new Workspace();
    await importEach({ 'noa.csv': sheet() }, {}, workspace);
    renameTagger(workspace.corpus, EXPERT, { from: 'noa', to: 'N. Levi' }, quietly);
    await expect(importEach({ 'NOA.csv': LATER }, {}, workspace)).rejects.toThrow(/N\. Levi \(1\)/);
  });
});

describe("Magiah's own export", () => {
  async function exportOneVoice(name) {
    const workspace = new Workspace();
    const original = scratchFile('noa.csv', sheet({ x: ALLOWED, y: POSSIBLE, blank: '' }));
    await workspace.import(original);
    const { path } = await workspace.export(join(scratchFolder(), name));
    return { workspace, original, path };
  }
  const countHeld = (workspace) => workspace.preview(join(scratchFolder(), 'gold')).heldBack['one-voice'];

  it.each(['all.csv', 'all.xlsx'])('is no second voice as %s, also after a decision', async (name) => {
    const { workspace, path } = await exportOneVoice(name);
    for (const options of [{}, { as: 'gold' }, { source: 'Gil' }])
      expect((await workspace.import(path, options)).votes).toBe(0);
    expect(countHeld(workspace)).toBe(2);
    workspace.choose('x', 2);
    expect((await workspace.import(path)).warnings.at(-1)).toMatch(
      /differ from the corpus's, and were left out: 1/,
    );
    expect(workspace.stats().votes).toEqual({ noa: 2 });
  });

  it("gives another corpus its labels, and does not second the tagger's own file there", async () => {
    const { original, path } = await exportOneVoice('all.csv');
    const other = new Workspace();
    await other.import(path);
    expect(['x', 'y'].map((tag) => other.view(tag).label)).toEqual([1, 2]);
    await other.import(original);
    expect(countHeld(other)).toBe(2);
  });

  it('is a question once the columns that show it are deleted', async () => {
    const { workspace, path } = await exportOneVoice('all.csv');
    const trimmed = readFileSync(path, 'utf8').replace(/^((?:[^,]*,){3}[^,]*),.*/gm, '$1');
    await expect(workspace.import(scratchFile('mine.csv', trimmed))).rejects.toThrow(
      '(likely): --column "label=ignore"',
    );
  });

  it("brings the labels that taggers typed into it as those taggers' votes", async () => {
    const { workspace, path } = await exportOneVoice('all.csv');
    const filled = readFileSync(path, 'utf8').replace(`${line('blank')},`, `$&${ALLOWED}`);
    expect(await importEach({ 'gil.csv': filled, 'tal.csv': filled }, {}, workspace)).toEqual({
      noa: 2,
      gil: 1,
      tal: 1,
    });
  });
});
