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
    async prepare({ compute, stopFlag }, sample) {
      const weights = await compute('trainPooled', { format, passages: sample, stopFlag });
      return (passages) => compute('classifyWords', { format, passages, weights });
    },
  };
}

export function buildWordDiacritizer(model: string, name: string = DIACRITIZER.name): WordVoter {
  return {
    source: { ...DIACRITIZER, name },
    model,
    wordsPerTask: model === BUILT_IN ? 4000 : 200,
    prepare: (run) => (passages) => run.compute('diacritizeWords', { model, passages }),
  };
}
