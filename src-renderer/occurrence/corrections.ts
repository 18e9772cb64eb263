// A pointed text's sentences as they will read once the decisions are synced.
import { useShallow } from 'zustand/react/shallow';
import type { OccurrenceView, PassageView } from '../../src-main/api/types.ts';
import { joinWrappedLines } from '../../src-main/concepts/documents.ts';
import { toPointingKey } from '../../src-main/hebrew/pointing-key.ts';
import type { Sentence } from '../../src-main/hebrew/sentence.ts';
import { useReview, withPending, type ReviewStore } from '../state/review.ts';
import { homographOf, useApp } from '../state/store.ts';

type Corrections = PassageView['corrections'];

export interface ShownWord {
  /** What stands between it and the word before. */
  gap: string;
  text: string;
  isCorrected: boolean;
}

/** The queue grows all day, and each sentence on the screen looks into it at every change of state. */
const indexes = new WeakMap<OccurrenceView[], Map<number | null | undefined, OccurrenceView[]>>();

function listLoadedAt({ loaded }: ReviewStore, position: number): OccurrenceView[] {
  const index = indexes.get(loaded) ?? Map.groupBy(loaded, ({ place }) => place?.context.position);
  indexes.set(loaded, index);
  return index.get(position) ?? [];
}

/** A passage that was fetched ahead lacks the decisions made since, which the queue's own words have. */
function findCorrections(state: ReviewStore, document: number, passage: PassageView): Corrections {
  const app = useApp.getState();
  const corrections = { ...passage.corrections };
  if (app.overview?.format !== 'pointed-text' || passage.position === null) return corrections;
  for (const stored of listLoadedAt(state, passage.position)) {
    const context = stored.place?.context;
    if (context?.document !== document) continue;
    const word = withPending(state, stored) ?? stored;
    const label = word.label === word.consensus ? null : word.label;
    corrections[context.index] =
      word === stored
        ? findOwnPassage(stored)?.corrections[context.index]
        : homographOf(app, word.homograph)?.analyses.find(({ digit }) => digit === label)?.pointed;
  }
  return corrections;
}

function findOwnPassage({ place }: OccurrenceView): PassageView | undefined {
  return place?.context.passages.find(({ position }) => position === place.context.position);
}

export function useCorrections({ place }: OccurrenceView, passage: PassageView | undefined): Corrections {
  return useReview(
    useShallow((state) => (place && passage ? findCorrections(state, place.context.document, passage) : {})),
  );
}

/** The passage's words, and the text after the last. A word that already has its correction stays as it is written. */
export function splitPassage({ text, spans }: PassageView, corrections: Corrections): [ShownWord[], string] {
  const words = Array.from({ length: spans.length / 2 }, (_, index) => {
    const written = text.slice(spans[2 * index], spans[2 * index + 1]);
    const correction = corrections[index];
    const isWritten = correction === undefined || toPointingKey(correction) === toPointingKey(written);
    return {
      gap: joinWrappedLines(text.slice(spans[2 * index - 1], spans[2 * index])),
      text: isWritten ? written : correction,
      isCorrected: correction !== undefined,
    };
  });
  return [words, joinWrappedLines(text.slice(spans.at(-1)))];
}

export function useCorrectedSentence(occurrence: OccurrenceView): Sentence {
  const passage = findOwnPassage(occurrence);
  const corrections = useCorrections(occurrence, passage);
  if (!passage || !occurrence.place || !Object.values(corrections).some(Boolean)) return occurrence.sentence;
  const { index } = occurrence.place.context;
  const [words, end] = splitPassage(passage, corrections);
  const parts = [...words.flatMap(({ gap, text }) => [gap, text]), end];
  return {
    before: parts.slice(0, 2 * index + 1).join(''),
    target: parts[2 * index + 1] ?? '',
    after: parts.slice(2 * index + 2).join(''),
  };
}
