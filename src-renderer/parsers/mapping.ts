import { create } from 'zustand';
import type { DistinctParse, Reading } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { say } from '../i18n/say.ts';
import { invalidateQueries, queryClient } from '../state/queries.ts';
import { refresh } from '../state/queue.ts';
import { notify, notifyOfError, useApp } from '../state/store.ts';
import { clearUndoStack } from '../state/undo-stack.ts';

/** Revoting is debounced, since it reassesses the whole homograph. */
const REVOTE_DELAY_MS = 1000;
let revoteTimer: ReturnType<typeof setTimeout> | undefined;

/** A null reading forgets the mappings. */
export function mapParses(parses: readonly DistinctParse[], reading: Reading | null): void {
  clearUndoStack();
  inOrder(() => call('parses.map', { mappings: parses.map(({ id }) => ({ parse: id, reading })) }))
    .then(() => queryClient.invalidateQueries({ queryKey: ['live', 'parses.list'] }))
    .catch(notifyOfError);
  scheduleRevote();
}

export function scheduleRevote(): void {
  clearTimeout(revoteTimer);
  revoteTimer = setTimeout(() => {
    // If the corpus was closed meanwhile, the next look at its parses or scores catches up.
    if (useApp.getState().overview) call('parses.revote', {}).then(refresh).catch(notifyOfError);
  }, REVOTE_DELAY_MS);
}

/** The name of the parse to focus. The list clears it after focusing. */
export const useParseToFocus = create<{ name: string | null }>(() => ({ name: null }));

export function focusParse(homograph: string, name: string): void {
  useApp.setState({ word: homograph });
  useParseToFocus.setState({ name });
}

/** Goes to the next word with unmapped parses, wrapping around. */
export async function goToNextWaiting(from: string | null): Promise<void> {
  const { homographs } = await inOrder(() => call('parses.overview', {}));
  const after = homographs.findIndex(({ homograph }) => homograph === from) + 1;
  const next = [...homographs.slice(after), ...homographs.slice(0, after)].find(({ waiting }) => waiting > 0);
  if (next) useApp.setState({ word: next.homograph });
  else notify({ text: say`Every parse has its analysis.` });
  invalidateQueries();
}

function toInflectionFreeKey(parse: DistinctParse): string {
  const { prefixes, stem, lemma, partOfSpeech, hasSuffix, features } = parse;
  const rest = features.filter((feature) => !/^(Gender|Number|Person)/.test(feature));
  return [prefixes.join('+'), stem, lemma, partOfSpeech, hasSuffix, ...rest].join();
}

/** The parse, and the unmapped parses that differ from it only in gender, number or person. */
export function listSimilarParses(parse: DistinctParse, parses: readonly DistinctParse[]): DistinctParse[] {
  return parses.filter(
    (each) =>
      each === parse || (each.reading === null && toInflectionFreeKey(each) === toInflectionFreeKey(parse)),
  );
}
