import { expect, test } from 'vitest';
import { findFamily } from '../../src-main/families/find.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { BOOK, COUNTED, writeRows } from '../support/story.ts';

test("a corrected word's family is its other places before the same word", async () => {
  const sheep = ['דָּן', 'גַּד', 'רָן', 'טַל'].map((name) => `${name} ${BOOK} כְּבָשִׂים.\n`);
  const workspace = await DocumentWorkspace.withDocuments({ 'a.txt': `${sheep.join('')}זֶה ${BOOK} טוֹב.\n` });
  const [first, ...others] = workspace.words('ספר').slice(0, 4);
  await workspace.import(
    writeRows([first, ...others].map(({ id }) => ({ id, label: COUNTED, tagger: 'Dana' }))),
  );
  workspace.correct(first, COUNTED);
  const family = findFamily(workspace.corpus, { ids: [first.id], skip: { names: [], ids: [] } });
  expect(family.pattern).toMatchObject({ side: 'after', word: 'כבשים' });
  expect(family.lines.map(({ occurrence }) => occurrence.id)).toEqual(others.map(({ id }) => id));
});
