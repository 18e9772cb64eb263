// A model's pass over one homograph of a corpus.
import { CLASSIFIER, DIACRITIZER, type Probabilities, type Source } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { toContext } from '../hebrew/sentence.ts';
import { isHebrewWord } from '../hebrew/words.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';
import { computeLabel } from '../state/review-state.ts';
import type { Fit } from './context.ts';
import type { Example } from './fit/index.ts';
import { DESIGNS } from './paper/designs.ts';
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
export type Pass = (run: ModelRun, corpus: Corpus, homograph: string) => Promise<ModelVotes | null>;

export function exampleOf({
  homograph,
  sentence,
  review: standing,
  assessment,
}: OccurrenceWithState): Example {
  const label = computeLabel(standing, assessment.consensus);
  return { context: toContext(sentence, homograph), label: label === 'other' ? null : label };
}

/** Votes on every example, out of fold. Null without two labelled analyses. */
export type Classifier = (run: ModelRun, examples: Example[], homograph: string) => Promise<Fit | null>;

export function bestOf(modelsFor: (homograph: string) => string[]): Classifier {
  return (run, examples, homograph) => run.fit(examples, modelsFor(homograph));
}

export function classifying(classifier: Classifier, name: string = CLASSIFIER.name): Pass {
  return async (run, corpus, homograph) => {
    const trainedAt = new Date().toISOString();
    const cases = loadOccurrencesWithState(corpus, { homograph });
    const fit = await classifier(run, cases.map(exampleOf), homograph);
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

export function diacritizing(model: string, name: string = DIACRITIZER.name): Pass {
  return async (run, corpus, homograph) => {
    const source = { ...DIACRITIZER, name };
    // It knows Hebrew only. Any votes that it once cast on another language are taken back.
    if (!isHebrewWord(homograph))
      return corpus.votes.findLastRun(homograph, name) ? { source, model, votes: [] } : null;
    const analyses = corpus.inventory.listAnalyses(homograph);
    const occurrences = analyses.length < 2 ? [] : corpus.occurrences.load({ homograph });
    const chances = await run.point(
      model,
      occurrences.map(({ sentence }) => toContext(sentence, homograph)),
      analyses,
    );
    const votes = occurrences.map(({ key }, index) => [key, chances[index]!] as const);
    return votes.length === 0 ? null : { source, model, votes };
  };
}

/** The model behind a homograph's classifier votes, or the built-in one where that is not to be had. */
export function classifierOf(corpus: Corpus, homograph: string): string | undefined {
  const model = corpus.votes.findLastRun(homograph, CLASSIFIER.name)?.model;
  return model === undefined || model === LEXICAL ? model : (findEncoder(model) ?? BUILT_IN);
}

/** Which of the paper's classifiers cast a homograph's votes, if one did. They are too slow to fit again unasked. */
export function paperModelOf(corpus: Corpus, homograph: string): string | undefined {
  const model = corpus.votes.findLastRun(homograph, CLASSIFIER.name)?.model;
  return model !== undefined && DESIGNS.has(model) ? model : undefined;
}
