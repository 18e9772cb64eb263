// The tagger mode: a named tagger's answers, given in the app, are that tagger's votes.
import type { Answer } from '../concepts/index.ts';
import { TAGGING } from '../corpus/stores/journal-index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { Cancelled, UserError } from '../util/errors.ts';
import { toContext } from '../hebrew/sentence.ts';
import type { ReportProgress } from '../util/progress.ts';
import { findKeys } from '../review/queue.ts';
import { say } from '../i18n/say.ts';
import { sampleWithSeed } from '../util/seeded-sample.ts';
import { answerOf, loadTaggingState, resolveTaggerName } from './tagging-state.ts';
import type { TaggingView } from './views.ts';

/** Of sentences that are in no batch, about twenty minutes' work. */
const SITTING = 100;

/** The tagger's earliest unfinished batch, or else unlabelled sentences, in an order that no model had a say in. */
export function loadTaggingView(corpus: Corpus, homograph: string, name: string): TaggingView {
  const tagger = resolveTaggerName(corpus, name);
  const dispatch = loadTaggingState(corpus, homograph);
  const batch = dispatch.batches
    .filter((each) => each.tagger === tagger && !each.isWithdrawn)
    .map((each) => dispatch.listOccurrences(each))
    .find((cases) => cases.some((found) => answerOf(found, tagger) === null));
  const cases = batch ?? sampleWithSeed(dispatch.listPool('unlabelled'), SITTING, tagger);
  return {
    isBatch: batch !== undefined,
    sentences: cases.map((found, place) => ({
      id: found.id,
      place,
      homograph,
      context: toContext(found.sentence, homograph),
      answer: answerOf(found, tagger),
    })),
  };
}

export interface TaggerAnswer {
  tagger: string;
  id: string;
  /** Null takes the vote back. */
  answer: Answer | null;
}

/** On the disk when it returns. Labels and risk are left to the next reassessment, which is too slow for a key. */
export function saveTaggerAnswer(
  corpus: Corpus,
  { tagger, id, answer }: TaggerAnswer,
  report: ReportProgress,
): void {
  corpus.withJobLock(report, () => {
    const source = { name: resolveTaggerName(corpus, tagger), kind: 'tagger' } as const;
    const occurrences = corpus.occurrences.load({ keys: findKeys(corpus, [id]) });
    corpus.stageAndPublish(TAGGING, (changeset) =>
      changeset.stage(occurrences, ({ homograph, key }) => {
        if (
          typeof answer === 'number' &&
          !corpus.inventory.listAnalyses(homograph).some(({ digit }) => digit === answer)
        )
          throw new UserError(say`${homograph} has no analysis ${answer}.`);
        changeset.addVote(homograph, key, source, answer, null);
      }),
    );
  });
}

/** False, with nothing done, where a job is changing the corpus: the thread that answers keys never waits. */
export function trySaveTaggerAnswer(corpus: Corpus, tag: TaggerAnswer): boolean {
  try {
    saveTaggerAnswer(corpus, tag, () => {
      throw new Cancelled();
    });
    return true;
  } catch (error) {
    if (error instanceof Cancelled) return false;
    throw error;
  }
}
