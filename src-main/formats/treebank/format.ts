// A CoNLL-U treebank as gold.
import { readTokenParse } from '../../concepts/token-parse.ts';
import type { DocumentFormat } from '../documents/format.ts';
import { readTreebank } from './read.ts';
import { listTokens } from './tokens.ts';
import { parseTypedParse } from './typed-parse.ts';
import { findParseObstacle } from './validity.ts';
import { findToken, learnConventions, readSource, replaceSources } from './write.ts';

export const TREEBANK: DocumentFormat = {
  name: 'treebank',
  extensions: ['.conllu'],
  read: readTreebank,
  parseAnalysis: parseTypedParse,
  locateWord(passage, index) {
    const { id, line } = findToken(passage, index);
    return { line: passage.line + line, sentId: passage.sentId ?? undefined, tokenId: id };
  },
  findObstacle: ({ annotation }, index, analysis) =>
    findParseObstacle(listTokens(annotation ?? ''), index, readTokenParse(analysis)),
  readSource,
  learnConventions,
  replaceSources,
};
