// A voter runs one model on one homograph of a corpus, and returns votes to store.
import { CLASSIFIER, DIACRITIZER, type Probabilities, type Source } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { toContext } from '../hebrew/sentence.ts';
import { isHebrewWord } from '../hebrew/words.ts';
import { say } from '../i18n/say.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';
import { computeLabel } from '../state/review-state.ts';
import { UserError } from '../util/errors.ts';
import type { OutOfFoldVotes } from './context-classifier.ts';
import type { Example } from './linear/cross-validation.ts';
import { PAPER_MODELS } from './paper/models.ts';
import { resolveEncoder, LEXICAL } from './registry.ts';
import type { ModelRun } from './run.ts';

export interface ModelVotes {
  source: Source;
  model: string;
  /** When the model read the labels, if it learns from them. ISO 8601. */
  trainedAt?: string;
  votes: (readonly [OccurrenceKey, Probabilities])[];
}

/** Null where the homograph gives the model too little to work with. */
export type Voter = (run: ModelRun, corpus: Corpus, homograph: string) => Promise<ModelVotes | null>;

export function toExample({ homograph, sentence, review, assessment }: OccurrenceWithState): Example {
  const label = computeLabel(review, assessment.consensus);
  return { context: toContext(sentence, homograph), label: label === 'other' ? null : label };
}

/** Votes on every example, out of fold. Null without two labelled analyses. */
export type OutOfFoldClassifier = (
  run: ModelRun,
  examples: Example[],
  homograph: string,
) => Promise<OutOfFoldVotes | null>;

/** Votes with whichever of the homograph's models predicts its labels best. */
export function buildBestOfVoter(listModels: (homograph: string) => string[], name?: string): Voter {
  return buildClassifierVoter(
    (run, examples, homograph) => run.classify(examples, listModels(homograph)),
    name,
  );
}

export function buildClassifierVoter(classifier: OutOfFoldClassifier, name: string = CLASSIFIER.name): Voter {
  return async (run, corpus, homograph) => {
    const trainedAt = new Date().toISOString();
    const occurrences = loadOccurrencesWithState(corpus, { homograph });
    const result = await classifier(run, occurrences.map(toExample), homograph);
    if (!result) return null;
    const votes = occurrences.map(({ key }, index) => [key, result.votes[index]!] as const);
    return { source: { ...CLASSIFIER, name }, model: result.model, trainedAt, votes };
  };
}

export function buildDiacritizerVoter(model: string, name: string = DIACRITIZER.name): Voter {
  return async (run, corpus, homograph) => {
    const source = { ...DIACRITIZER, name };
    // Diacritizers know only Hebrew. An empty result withdraws any earlier votes on a word of another language.
    if (!isHebrewWord(homograph))
      return corpus.votes.findLastRun(homograph, name) ? { source, model, votes: [] } : null;
    const analyses = corpus.inventory.listAnalyses(homograph);
    const occurrences = analyses.length < 2 ? [] : corpus.occurrences.load({ homograph });
    const contexts = occurrences.map(({ sentence }) => toContext(sentence, homograph));
    const probabilities = await run.diacritize(model, contexts, analyses);
    const votes = occurrences.map(({ key }, index) => [key, probabilities[index]!] as const);
    return votes.length === 0 ? null : { source, model, votes };
  };
}

/** The model behind a homograph's classifier votes, or the built-in one where that model is not installed. */
export function findClassifierModel(corpus: Corpus, homograph: string): string | undefined {
  const model = corpus.votes.findLastRun(homograph, CLASSIFIER.name)?.model;
  return model === undefined || model === LEXICAL ? model : resolveEncoder(model);
}

/** Which of the paper's classifiers cast a homograph's votes, if one did. */
export function findPaperModel(corpus: Corpus, homograph: string): string | undefined {
  const model = corpus.votes.findLastRun(homograph, CLASSIFIER.name)?.model;
  return model !== undefined && PAPER_MODELS.has(model) ? model : undefined;
}

/**
 * The model with which to renew a homograph's classifier votes. The paper's are too slow to train again unasked, and
 * so is the one that a document's spellings share.
 */
export function findModelToRefit(corpus: Corpus, homograph: string): string | undefined {
  if (corpus.documents.findFormat() || findPaperModel(corpus, homograph)) return undefined;
  return findClassifierModel(corpus, homograph);
}

/** The one named, or else all. Refuses an empty corpus. */
export function requireHomographs(corpus: Corpus, only?: string): string[] {
  const homographs =
    only === undefined ? corpus.inventory.listForms() : [corpus.inventory.requireHomograph(only).form];
  if (homographs.length === 0) throw new UserError(say`The corpus has no sentences yet. Import some first.`);
  return homographs;
}
