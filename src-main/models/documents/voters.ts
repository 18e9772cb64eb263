// The models that can vote on the words of documents.
import type { DocumentFormatName } from '../../concepts/documents.ts';
import { CLASSIFIER, DIACRITIZER, PARSE_CHECK } from '../../concepts/index.ts';
import { BUILT_IN, POOLED } from '../registry.ts';
import { hasChoice } from './passages.ts';
import type { WordVoter } from './run.ts';

/** The parse check votes under its own name alone, so a run under another name leaves it out. */
export function listClassifiers(format: DocumentFormatName, name: string = CLASSIFIER.name): WordVoter[] {
  const checksParses = format === 'treebank' && name === CLASSIFIER.name;
  return [buildPooledVoter(format, name), ...(checksParses ? [PARSE_CHECK_VOTER] : [])];
}

function buildPooledVoter(format: DocumentFormatName, name: string): WordVoter {
  return {
    source: { ...CLASSIFIER, name },
    model: POOLED,
    votesOn: hasChoice,
    wordsPerTask: 8000,
    async prepare({ compute, stopFlag }, drawSample) {
      const weights = await compute('trainPooled', { format, passages: drawSample(), stopFlag });
      return (passages) => compute('classifyWords', { format, passages, weights });
    },
  };
}

const PARSE_CHECK_VOTER: WordVoter = {
  source: PARSE_CHECK,
  model: PARSE_CHECK.name,
  votesOn: (spelling) => !hasChoice(spelling),
  wordsPerTask: 3000,
  async prepare({ compute, stopFlag }, drawSample) {
    const check = await compute('trainParseCheck', { passages: drawSample(), stopFlag });
    return (passages) => compute('checkParses', { passages, check });
  },
};

export const BUILT_IN_VOTER: WordVoter = {
  source: DIACRITIZER,
  model: BUILT_IN,
  votesOn: hasChoice,
  wordsPerTask: 2000,
  prepare: (run) => (passages) => run.compute('diacritizeWords', passages),
};
