import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findTotals, loadOverview, searchSpellings } from '../../src-main/review/overview.ts';
import { userPath } from '../../src-main/util/paths.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { writeTree } from '../support/files.ts';
import { EXPERT } from '../support/workspace.ts';

const FIRST = 'דָּן קָרָא סֵפֶר.\n';
const BOTH = `${FIRST}רוּת קָנְתָה סֵפֶר.\n`;

test('a spelling is neither counted nor listed while all of its words are deleted', async () => {
  const workspace = await DocumentWorkspace.withDocuments({ 'a.txt': BOTH });
  const { corpus, folder } = workspace;
  for (const [text, spellings] of [
    [FIRST, 3],
    [BOTH, 5],
  ] as const) {
    writeTree({ 'a.txt': text }, folder);
    await workspace.import(folder, { as: 'gold' });
    expect(findTotals(corpus).homographs).toBe(spellings);
    expect(searchSpellings(corpus, '')).toHaveLength(spellings);
  }
});

test('a browser’s copy of a dropped file is not offered for syncing', async () => {
  const workspace = new DocumentWorkspace();
  const dropped = writeTree({ 'a.txt': BOTH }, userPath('cache', 'dropped', 'server-1'));
  await workspace.import(join(dropped, 'a.txt'), { as: 'gold' });
  expect(loadOverview(workspace.corpus, EXPERT).goldFolders).toEqual([]);
});
