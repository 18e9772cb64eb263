// The models that can vote on the words of documents.
import type { DocumentFormatName } from '../../concepts/documents.ts';
import { CLASSIFIER, DIACRITIZER } from '../../concepts/index.ts';
import { BUILT_IN, POOLED } from '../registry.ts';
import type { WordVoter } from './run.ts';

export function buildPooledVoter(format: DocumentFormatName, name: string = CLASSIFIER.name): WordVoter {
  return {
    source: { ...CLASSIFIER, name },
    model: POOLED,
    wordsPerTask: 8000,
    async prepare({ compute, stopFlag }, drawSample) {
      const weights = await compute('trainPooled', { format, passages: drawSample(), stopFlag });
      return (passages) => compute('classifyWords', { format, passages, weights });
    },
  };
}

export const BUILT_IN_VOTER: WordVoter = {
  source: DIACRITIZER,
  model: BUILT_IN,
  wordsPerTask: 2000,
  prepare: (run) => (passages) => run.compute('diacritizeWords', passages),
};
