import { expect, it } from 'vitest';
import { revert } from '../../src-main/review/undo.ts';
import { copyWorkspace, listProblems, loadContents, mergeInto, withdraw } from '../replication/support.ts';
import { readTree, writeTree } from '../support/files.ts';
import { formsOf, labelOf, nfc, sheetOf } from '../support/spellings.ts';
import { EXPERT, line, Workspace } from '../support/workspace.ts';
import { NOTHING } from './support.ts';

const WORD = 'חודש';
const [MONTH, PLENE, METEG, RENEWED] = nfc('חֹדֶשׁ', 'חוֹדֶשׁ', 'חֹ\u05BDדֶשׁ', 'חֻדַּשׁ');

/** Each letter is a line's tag. */
const goldOf = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, tags]) => [
      `${WORD}/${name}.txt`,
      [...tags].map((tag) => `${line(tag, WORD)}\n`).join(''),
    ]),
  );
const BOTH = goldOf({ [MONTH]: 'a', [PLENE]: 'b', [RENEWED]: 'c' });

it.each([
  [MONTH, PLENE],
  [MONTH, METEG],
  [PLENE, METEG],
])('reads the files %s and %s as one analysis, and a sync joins their lines', async (first, second) => {
  const files = goldOf({ [first]: 'ab', [second]: 'bc' });
  const [workspace, folder] = [new Workspace(), writeTree(files)];
  expect((await workspace.import(folder)).warnings).toEqual([expect.stringMatching(/is a spelling of/)]);
  await workspace.import(folder);
  expect([formsOf(workspace, WORD), readTree(folder)]).toEqual([[MONTH], files]);
  expect([...'abc'].map((tag) => labelOf(workspace, tag))).toEqual([MONTH, MONTH, MONTH]);
  expect(workspace.sync(folder).counts).toEqual({ ...NOTHING, moved: 2 });
  expect(readTree(folder)).toEqual(goldOf({ [first]: 'abc', [second]: '' }));
  expect(workspace.sync(folder).counts).toEqual(NOTHING);
  expect(listProblems(workspace.corpus.path)).toEqual([]);
});

it('joins in one sync a spelling that turns up later, with no conflict', async () => {
  const workspace = await Workspace.withGold(goldOf({ [MONTH]: 'ab' }));
  workspace.choose('b', 1);
  writeTree(goldOf({ [MONTH]: 'a', [PLENE]: 'bc' }), workspace.folder);
  expect(workspace.sync().counts).toMatchObject({ moved: 2, conflicts: 0 });
  expect(readTree(workspace.folder)).toEqual(goldOf({ [MONTH]: 'abc', [PLENE]: '' }));
  expect(workspace.sync().counts).toEqual(NOTHING);
});

it('takes the folders of two ways to type a geresh', async () => {
  const files = { "ג'ל/גֶ'ל.txt": `${line('a', "ג'ל")}\n`, 'ג׳ל/גֶ׳ל.txt': `${line('b', 'ג׳ל')}\n` };
  const workspace = await Workspace.withGold(files);
  expect(workspace.stats()).toMatchObject({ homographs: 1, analyses: 1, occurrences: 2 });
});

it('puts the lines back once the merge is reverted', async () => {
  const workspace = await Workspace.withGold(BOTH);
  workspace.sync();
  const [{ batch }] = workspace.corpus.log.loadInventoryEntries(WORD);
  revert(workspace.corpus, EXPERT, { batch, restore: false });
  workspace.sync();
  expect([labelOf(workspace, 'b'), readTree(workspace.folder)]).toEqual([PLENE, BOTH]);
});

it('loses both spellings with their import, and gets both back with a later one', async () => {
  const workspace = await Workspace.withGold(BOTH);
  withdraw(workspace);
  expect(workspace.stats()).toMatchObject({ homographs: 0, analyses: 0 });
  await workspace.import(sheetOf(WORD, [['d', 'Noa', PLENE]]));
  expect([formsOf(workspace, WORD), labelOf(workspace, 'd')]).toEqual([[MONTH], MONTH]);
  await workspace.import(workspace.folder);
  expect([labelOf(workspace, 'b'), listProblems(workspace.corpus.path)]).toEqual([MONTH, []]);
});

it('is one analysis in a merged copy too', async () => {
  const [ours, theirs] = [await Workspace.withGold(BOTH), new Workspace()];
  await theirs.import(sheetOf(WORD, [['d', 'Noa', PLENE]]));
  const before = copyWorkspace(ours);
  mergeInto(ours, theirs);
  mergeInto(theirs, before);
  expect(loadContents(theirs)).toEqual(loadContents(ours));
  expect([...'abd'].map((tag) => labelOf(theirs, tag))).toEqual([MONTH, MONTH, MONTH]);
});
