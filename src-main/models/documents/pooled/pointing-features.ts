// The pooled classifier's features in pointed text.
import { memoize } from '../../../util/memoize.ts';
import { CACHED_ANALYSES, type FeatureExtractor } from './features.ts';

const readPointing = memoize((name) => {
  const letters: string[] = name.match(/\P{M}\p{M}*/gu) ?? [];
  const marks = letters.map((letter) => letter.slice(1));
  return {
    pattern: marks.join('_'),
    first: letters[0] ?? '',
    /** Tells the article under a preposition. */
    opening: `${letters[0] ?? ''}${marks[1]?.includes('\u05BC') ? 'doubled' : ''}`,
    hasDagesh: marks[0]?.includes('\u05BC') ?? false,
    ending: `${marks.at(-2) ?? ''}${letters.at(-1) ?? ''}`,
    lastVowels: marks.slice(-3).join('_'),
  };
}, CACHED_ANALYSES);

export const POINTING_FEATURES: FeatureExtractor = {
  usesNegativeSamples: false,
  priorWeight: 0.6,

  listParts(name) {
    const { pattern, first, opening, hasDagesh, ending, lastVowels } = readPointing(name);
    return {
      shape: pattern,
      general: [`pattern ${pattern}`, `dagesh ${hasDagesh}`, `vowels ${lastVowels}`],
      lexical: [name, `first ${first}`, `opening ${opening}`, `ending ${ending}`],
    };
  },

  readContexts({ words, text, spans }) {
    const labels = words.map((word) =>
      word && word.label >= 0 ? readPointing(word.spelling.names[word.label]!) : undefined,
    );
    const formAt = (at: number): string => words[at]?.spelling.form ?? '';
    const gapBefore = (at: number): string => text.slice(spans[2 * at - 1], spans[2 * at]).slice(0, 3);
    return (index) => {
      const [before, after] = [index - 1, index + 1];
      const [gap, nextGap] = [gapBefore(index), gapBefore(after)];
      return [
        `gap ${gap}`,
        `next gap ${nextGap}`,
        `before ${formAt(before)}`,
        `after ${formAt(after)}`,
        `two before ${formAt(index - 2)}`,
        `ending before ${labels[before]?.ending}${gap}`,
        `opening before ${labels[before]?.opening}${gap}`,
        `ending after ${nextGap}${labels[after]?.ending}`,
        `opening after ${nextGap}${labels[after]?.opening}`,
      ];
    };
  },
};
