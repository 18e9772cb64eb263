// A model's pass over one homograph of a corpus.
import { CLASSIFIER, DIACRITIZER, type Probabilities, type Source } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { toContext } from '../hebrew/sentence.ts';
import { isHebrewWord } from '../hebrew/words.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';
import { computeLabel } from '../state/review-state.ts';
import type { OutOfFoldVotes } from './context-classifier.ts';
import type { Example } from './linear/cross-validation.ts';
import { PAPER_MODELS } from './paper/models.ts';
import { BUILT_IN, findEncoder, LEXICAL } from './registry.ts';
import type { ModelRun } from './run.ts';

export interface ModelVotes {
  source: Source;
  model: string;
  /** When it read the labels, if it learns from them. ISO 8601. */
  trainedAt?: string;
  votes: (readonly [OccurrenceKey, Probabilities])[];
}

/** Null where the homograph gives the model too little to work with. */
export type Voter = (run: ModelRun, corpus: Corpus, homograph: string) => Promise<ModelVotes | null>;

export function toExample({
  homograph,
  sentence,
  review: standing,
  assessment,
}: OccurrenceWithState): Example {
  const label = computeLabel(standing, assessment.consensus);
  return { context: toContext(sentence, homograph), label: label === 'other' ? null : label };
}

/** Votes on every example, out of fold. Null without two labelled analyses. */
export type OutOfFoldClassifier = (
  run: ModelRun,
  examples: Example[],
  homograph: string,
) => Promise<OutOfFoldVotes | null>;

export function buildBestOfClassifier(modelsFor: (homograph: string) => string[]): OutOfFoldClassifier {
  return (run, examples, homograph) => run.classify(examples, modelsFor(homograph));
}

export function buildClassifierVoter(classifier: OutOfFoldClassifier, name: string = CLASSIFIER.name): Voter {
  return async (run, corpus, homograph) => {
    const trainedAt = new Date().toISOString();
    const cases = loadOccurrencesWithState(corpus, { homograph });
    const fit = await classifier(run, cases.map(toExample), homograph);
    return (
      fit && {
        source: { ...CLASSIFIER, name },
        model: fit.model,
        trainedAt,
        votes: cases.map(({ key }, index) => [key, fit.votes[index]!]),
      }
    );
  };
}

export function buildDiacritizerVoter(model: string, name: string = DIACRITIZER.name): Voter {
  return async (run, corpus, homograph) => {
    const source = { ...DIACRITIZER, name };
    // It knows Hebrew only. Any votes that it once cast on another language are taken back.
    if (!isHebrewWord(homograph))
      return corpus.votes.findLastRun(homograph, name) ? { source, model, votes: [] } : null;
    const analyses = corpus.inventory.listAnalyses(homograph);
    const occurrences = analyses.length < 2 ? [] : corpus.occurrences.load({ homograph });
    const chances = await run.diacritize(
      model,
      occurrences.map(({ sentence }) => toContext(sentence, homograph)),
      analyses,
    );
    const votes = occurrences.map(({ key }, index) => [key, chances[index]!] as const);
    return votes.length === 0 ? null : { source, model, votes };
  };
}

/** The model behind a homograph's classifier votes, or the built-in one where that is not to be had. */
export function findClassifierModel(corpus: Corpus, homograph: string): string | undefined {
  const model = corpus.votes.findLastRun(homograph, CLASSIFIER.name)?.model;
  return model === undefined || model === LEXICAL ? model : (findEncoder(model) ?? BUILT_IN);
}

/** Which of the paper's classifiers cast a homograph's votes, if one did. They are too slow to fit again unasked. */
export function findPaperModel(corpus: Corpus, homograph: string): string | undefined {
  const model = corpus.votes.findLastRun(homograph, CLASSIFIER.name)?.model;
  return model !== undefined && PAPER_MODELS.has(model) ? model : undefined;
}
