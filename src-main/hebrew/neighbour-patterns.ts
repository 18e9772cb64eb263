// Patterns of the word next to the target, simple enough for an expert to check at a glance.
import type { Side } from './sentence.ts';

export interface NeighbourPattern {
  side: Side;
  kind: 'word' | 'affix' | 'latin' | 'number';
  /** The word, or its affix as the concordance's filter takes it: ה* or *ים. Empty for the other kinds. */
  word: string;
}

/** The affixes that mark definiteness, government and agreement. */
const FIRST_LETTER = /^[הבלמשו](?=..)/;
const ENDING = /(?<=..)(?:ים|ות|ית|[התי])$/;

/** The patterns that a neighbour fits, narrowest first. Punctuation and the sentence's edge fit none. */
export function listNeighbourPatterns(side: Side, word: string): NeighbourPattern[] {
  if (/^\p{N}/u.test(word)) return [{ side, kind: 'number', word: '' }];
  if (!/\p{L}/u.test(word)) return [];
  const [first, ending] = [FIRST_LETTER.exec(word)?.[0], ENDING.exec(word)?.[0]];
  const patterns: NeighbourPattern[] = [{ side, kind: 'word', word }];
  if (first) patterns.push({ side, kind: 'affix', word: `${first}*` });
  if (ending) patterns.push({ side, kind: 'affix', word: `*${ending}` });
  if (/^[a-z]/i.test(word)) patterns.push({ side, kind: 'latin', word: '' });
  return patterns;
}
