// Fully pointed running text as gold.
import type { Passage } from '../../concepts/documents.ts';
import { alignMarks, insertMarks } from '../../hebrew/align-marks.ts';
import { toPointingName } from '../../hebrew/pointing-key.ts';
import { splitSentences } from '../../hebrew/split-sentences.ts';
import { foldWord, matchWords } from '../../hebrew/words.ts';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { memoize } from '../../util/memoize.ts';
import type { DocumentFormat, ReadPassage, Word } from '../documents/format.ts';
import { countLineFeeds } from '../text.ts';

const toWord = memoize((word): Word => ({ homograph: foldWord(word), analysis: toPointingName(word) }));

const readSource = ({ text, spans }: Passage, index: number): string =>
  text.slice(spans[2 * index], spans[2 * index + 1]);

export const POINTED_TEXT: DocumentFormat = {
  name: 'pointed-text',
  extensions: ['.txt'],
  read(_, whole) {
    let [line, counted] = [1, 0];
    return splitSentences(whole).flatMap(({ start, end }): ReadPassage[] => {
      const text = whole.slice(start, end);
      line += countLineFeeds(whole.slice(counted, start));
      counted = start;
      const found = [...matchWords(text)].filter(([word]) => /^[א-ת]/.test(word));
      const spans = found.flatMap(({ 0: word, index }) => [index, index + word.length]);
      const words = found.map(([word]) => toWord(word));
      return words.length === 0 ? [] : [{ line, text, spans, sentId: null, annotation: null, start, words }];
    });
  },
  parseAnalysis(typed, homograph) {
    const marks = alignMarks(homograph, toPointingName(typed));
    if (!marks) throw new UserError(say`"${typed}" is not a pointed form of ${homograph}.`);
    return insertMarks(homograph, marks);
  },
  locateWord: ({ line, text, spans }, index) => ({
    line: line + countLineFeeds(text.slice(0, spans[2 * index])),
  }),
  findObstacle: () => undefined,
  readSource,
  learnConventions: () => (_, __, analysis) => analysis,
  replaceSources: ({ text, spans }, sources) =>
    [...sources]
      .sort(([a], [b]) => b - a)
      .reduce(
        (edited, [index, source]) =>
          edited.slice(0, spans[2 * index]) + source + edited.slice(spans[2 * index + 1]),
        text,
      ),
};
