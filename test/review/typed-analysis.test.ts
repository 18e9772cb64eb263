import { expect, it } from 'vitest';
import { decideTyped } from '../../src-main/review/typed-analysis.ts';
import { DocumentWorkspace } from '../support/documents.ts';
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
