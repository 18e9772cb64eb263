import { expect, it } from 'vitest';
import { decideTyped } from '../../src-main/review/typed-analysis.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { readTree, scratchFile } from '../support/files.ts';
import { EXPERT } from '../support/workspace.ts';

async function open() {
  const workspace = await DocumentWorkspace.withDocuments({ 'a.txt': 'הוּא סִיפֵּר לִי.\n' });
  const { corpus } = workspace;
  const [{ id }] = workspace.words('סיפר');
  return {
    workspace,
    type: (text) => decideTyped(corpus, EXPERT, id, text).occurrences[0].label,
    listNames: () => corpus.inventory.listAnalyses('סיפר').map(({ pointed }) => pointed),
  };
}

it('adds a typed pointing and chooses it, as one step of undo', async () => {
  const { workspace, type, listNames } = await open();
  expect(type('סִפַּר')).toBe(2);
  expect(listNames()[1]).toBe('סִיפַּר'.normalize());
  workspace.undo();
  expect([listNames().length, workspace.words('סיפר')[0].decisions]).toEqual([1, []]);
  expect(type('סִיפַּר')).toBe(2);
});

it('takes a known analysis in any spelling, its digit, "other" and the bare word', async () => {
  const { type, listNames } = await open();
  expect(['סִֽפֵּר', '0', '1', 'other', 'סיפר'].map(type)).toEqual([1, 'other', 1, 'other', 2]);
  expect(() => type('7')).toThrow('Choose from 1');
  expect(() => type('סוֹפֵר')).toThrow('is not a pointing of סיפר');
  expect(listNames()).toHaveLength(2);
});

const [EARS, MY_EARS, MARKED] = ['אָזְנֵי', 'אָזְנַי', 'אׇזְנַי'];
const writeEars = (word) => `כׇּל ${word} שָׁמְעוּ.\nשְׁתֵּי ${MY_EARS} שָׁמְעוּ.\n`;

it.each([
  ['typed', ({ corpus }, id) => decideTyped(corpus, EXPERT, id, MARKED)],
  [
    'in a sheet',
    (workspace, id) => workspace.decideFrom(scratchFile('a.csv', `id,label\n${id},${MARKED}\n`)),
  ],
])('writes a qamats qatan that is %s, though the analysis was known without it', async (_, correct) => {
  const workspace = await DocumentWorkspace.withDocuments({ 'a.txt': writeEars(EARS) });
  await correct(workspace, workspace.words('אזני')[0].id);
  await workspace.sync();
  expect(String(readTree(workspace.folder)['a.txt'])).toBe(writeEars(MARKED));
  workspace.undo();
  await workspace.sync();
  expect(String(readTree(workspace.folder)['a.txt'])).toBe(writeEars(EARS));
  expect(workspace.corpus.inventory.listAnalyses('אזני').map(({ pointed }) => pointed)).toEqual([
    EARS,
    MY_EARS,
  ]);
});

it.each([
  [MARKED, /only by convention.*edit the file itself/],
  ['אָֽזְנַי', /only by convention/],
  ['אָזני', /not fully pointed/],
  [MY_EARS, /^$/],
  [EARS, /^$/],
])('says what a sync will make of %s', async (typed, warning) => {
  const workspace = await DocumentWorkspace.withDocuments({ 'a.txt': writeEars(EARS) });
  const { warnings } = decideTyped(workspace.corpus, EXPERT, workspace.words('אזני')[1].id, typed);
  expect(warnings.join('')).toMatch(warning);
});
