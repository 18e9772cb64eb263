// The real window over the real operations, on a small corpus.
import { screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished } from 'vitest';
import { Api } from '../../../src-main/api/api.ts';
import { loadAllOperations } from '../../../src-main/api/operations.ts';
import { ALLOWED_FILE, Workspace, POSSIBLE_FILE } from '../../support/workspace.ts';
import { key, openWindowOn, flushRequests } from './window.tsx';

const operations = await loadAllOperations();

const sentences = (count, before, tag) =>
  Array.from({ length: count }, (_, index) => `${before} ‡אפשר‡ לעבוד ${tag}${index}.\n`).join('');

/** Analysis 1 is "he allowed", and its three sentences with אי before the target are wrong. */
export const goldWith = (possible = 4) => ({
  [ALLOWED_FILE]: sentences(3, 'אי', 'wrong') + sentences(2, 'הוא', 'a'),
  [POSSIBLE_FILE]: sentences(possible, 'אי', 'p'),
});

/** `votes` are rows of a tagger sheet, as `Workspace` takes them. */
export async function openCorpus(files = goldWith(), { votes = [], language = 'en' } = {}) {
  const workspace = await Workspace.withGold(files);
  if (votes.length > 0) await workspace.importVotes(votes);
  return openWorkspace(workspace, language);
}

export async function openWorkspace(workspace, language = 'en') {
  const api = new Api('window');
  onTestFinished(() => api.close());
  await api.call('app.prefer', { expert: 'Tester', language });
  await api.call('corpus.open', { path: workspace.corpus.path });
  const host = Object.fromEntries(
    Object.keys(operations).map((name) => [name, (input) => api.call(name, input)]),
  );
  const window = await openWindowOn(Object.assign(host, { refit: () => null }));
  const count = (filter) => api.call('concordance.count', { filter });
  return { ...window, api, count };
}

/** Presses each chord, such as `Mod+KeyZ`, once the one before has been answered. */
export async function press(...chords) {
  for (const chord of chords) {
    key(chord.split('+').at(-1), { ctrlKey: chord.includes('Mod+'), shiftKey: chord.includes('Shift+') });
    await flushRequests();
    await flushRequests();
  }
}

export const linesShown = () => [...document.querySelectorAll('[data-line]')];

export const untilMainSays = (text) =>
  waitFor(() => expect(screen.getByRole('main')).toHaveTextContent(text));
