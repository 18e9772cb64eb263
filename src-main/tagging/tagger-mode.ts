// The tagger mode: a named tagger's answers, given in the app, are that tagger's votes.
import type { Answer } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { TAGGING } from '../corpus/stores/journal-index.ts';
import { toContext } from '../hebrew/sentence.ts';
import { requireAnalysis } from '../review/decisions.ts';
import { findKeys } from '../review/queue.ts';
import { answerOf } from '../state/occurrence-state.ts';
import { Cancelled } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import { sampleWithSeed } from '../util/seeded-sample.ts';
import { loadTaggingState, resolveTaggerName } from './tagging-state.ts';
import type { TaggingView } from './views.ts';

/** How many sentences a tagger with no batch gets: about twenty minutes' work. */
const UNBATCHED_SIZE = 100;

/** The tagger's earliest unfinished batch, or else a uniform sample of the unlabelled sentences. */
export function loadTaggingView(corpus: Corpus, homograph: string, name: string): TaggingView {
  const tagger = resolveTaggerName(corpus, name);
  const state = loadTaggingState(corpus, homograph);
  const batch = state.batches
    .filter((each) => each.tagger === tagger && !each.isWithdrawn)
    .map((each) => state.listOccurrences(each))
    .find((occurrences) => occurrences.some((occurrence) => answerOf(occurrence, tagger) === null));
  const occurrences = batch ?? sampleWithSeed(state.listPool('unlabelled'), UNBATCHED_SIZE, tagger);
  return {
    isBatch: batch !== undefined,
    sentences: occurrences.map((occurrence, place) => ({
      id: occurrence.id,
      place,
      homograph,
      context: toContext(occurrence.sentence, homograph),
      answer: answerOf(occurrence, tagger),
    })),
  };
}

export interface TaggerAnswer {
  tagger: string;
  id: string;
  /** Null takes the vote back. */
  answer: Answer | null;
}

/** The vote is on disk on return. Labels and risk wait for the next reassessment, which is too slow for a key. */
export function saveTaggerAnswer(corpus: Corpus, given: TaggerAnswer, report: ReportProgress): void {
  const { tagger, id, answer } = given;
  corpus.withJobLock(report, () => {
    const source = { name: resolveTaggerName(corpus, tagger), kind: 'tagger' } as const;
    const occurrences = corpus.occurrences.load({ keys: findKeys(corpus, [id]) });
    corpus.stageAndPublish(TAGGING, (changeset) =>
      changeset.stage(occurrences, ({ homograph, key }) => {
        requireAnalysis(corpus, homograph, answer);
        changeset.addVote(homograph, key, source, answer, null);
      }),
    );
  });
}

/** Returns false and saves nothing if a job holds the lock, since the thread that answers keys must not wait. */
export function trySaveTaggerAnswer(corpus: Corpus, answer: TaggerAnswer): boolean {
  try {
    saveTaggerAnswer(corpus, answer, () => {
      throw new Cancelled();
    });
    return true;
  } catch (error) {
    if (error instanceof Cancelled) return false;
    throw error;
  }
}
