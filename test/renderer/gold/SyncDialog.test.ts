import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { updateHomographs } from '../../../src-renderer/state/homographs.ts';
import { useApp } from '../../../src-renderer/state/store.ts';
import { key, occurrence, occurrences, openWindow } from '../support/window.tsx';

const line = (id, from, to) => ({ ...occurrence(id), from, to });
const preview = (digest) => ({
  folder: '/gold',
  isNew: false,
  digest,
  counts: { moved: 31, added: 0, removed: 0, rewritten: 1, outsideEdits: 1, conflicts: 1 },
  changes: [line('moved', ['סֵפֶר'], ['סַפָּר']), line('retyped', ['סֵפֶר'], ['סֵפֶר'])],
  outsideEdits: [line('edited', ['סֵפֶר'], [])],
  conflicts: [{ ...occurrence('twice'), conflicts: ['two-files'] }],
  heldBack: { flagged: 2, disputed: 0 },
  changedFiles: [],
  missingFiles: [],
  strayCopies: [],
  warnings: [],
});
const syncButton = () => within(screen.getByRole('dialog')).findByRole('button', { name: /^Sync/ });

test('the preview waits for unsaved decisions, and shows all that a sync would do and leave', async () => {
  const { host, hold, sent } = await openWindow(occurrences(2));
  host['sync.preview'] = () => preview('plan');
  const release = hold('review.decide');
  key('Digit2');
  key('KeyS', { ctrlKey: true });
  await screen.findByText(/Comparing the corpus/);
  expect(sent('sync.preview')).toEqual([]);
  release();

  await syncButton();
  const dialog = screen.getByRole('dialog');
  for (const text of ['ספר moved', 'new text', 'and 30 more', 'ספר edited', 'in two files', '2 flagged']) {
    expect(dialog).toHaveTextContent(text);
  }
  expect(dialog).not.toHaveTextContent('still disputed');
});

test('only a plan that was shown is applied: a refusal leads to a fresh preview', async () => {
  const { host, sent } = await openWindow(occurrences(2));
  host['sync.preview'] = () => preview(`plan ${sent('sync.preview').length}`);
  host['sync.apply'] = ({ digest }) =>
    digest === 'plan 1' ? Promise.reject(new Error('The folder has changed.')) : preview(digest);
  key('KeyS', { ctrlKey: true });
  fireEvent.click(await syncButton());
  await screen.findByText('The folder has changed.');
  fireEvent.click(await syncButton());
  await screen.findByText(/^Synced: 31 moved/);
  expect(sent('sync.apply').map(({ digest }) => digest)).toEqual(['plan 1', 'plan 2']);
});

test('an empty plan is still applied while changes are counted as waiting', async () => {
  const { host, sent } = await openWindow(occurrences(2));
  const counts = { moved: 0, added: 0, removed: 0, rewritten: 0, outsideEdits: 0, conflicts: 0 };
  const empty = { ...preview('plan'), counts, changes: [], outsideEdits: [], conflicts: [] };
  host['sync.preview'] = host['sync.apply'] = () => empty;
  const [homograph] = useApp.getState().overview.homographs;
  act(() => updateHomographs([{ ...homograph, progress: { ...homograph.progress, unsynced: 1 } }]));
  key('KeyS', { ctrlKey: true });
  fireEvent.click(await screen.findByRole('button', { name: /^Done/ }));
  await screen.findByText(/^Synced/);
  expect(sent('sync.apply')).toHaveLength(1);
});
