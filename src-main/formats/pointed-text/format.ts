// Fully pointed running text as gold.
import type { Passage } from '../../concepts/documents.ts';
import { carryPointing } from '../../hebrew/plene-pointing.ts';
import { toPointingName } from '../../hebrew/pointing-key.ts';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import type { DocumentFormat } from '../documents/format.ts';
import { learnPointingConventions } from './conventions.ts';
import { countLineBreaks, splitPassages } from './passages.ts';
import { refuseGitConflict, refuseOtherFormats, refuseUnpointed } from './recognize.ts';

/** Letters with their points, and any geresh or gershayim. */
const POINTED_WORD = /^(?:[א-ת\u05F0-\u05F2\uFB4F][\u05B0-\u05BC\u05C1\u05C2\u05C7]*['"]?)+$/;
const MISPLACED_DOT = /[^ש\p{M}]\p{M}*[\u05C1\u05C2]|\u05C1\u05C2/u;

const readSource = ({ text, spans }: Passage, index: number): string =>
  text.slice(spans[2 * index], spans[2 * index + 1]);

export const POINTED_TEXT: DocumentFormat = {
  name: 'pointed-text',
  extensions: ['.txt'],
  read(path, text) {
    refuseOtherFormats(path, text);
    refuseGitConflict(path, text);
    const passages = splitPassages(path, text);
    refuseUnpointed(path, text, passages);
    return passages;
  },
  parseAnalysis(typed, homograph) {
    const name = toPointingName(typed.trim());
    const isWellFormed = POINTED_WORD.test(name) && !MISPLACED_DOT.test(name);
    const carried = isWellFormed ? carryPointing(name, homograph) : null;
    if (carried !== null) return carried;
    throw new UserError(
      say`"${typed}" is not a pointing of ${homograph}. Only a word's points can be changed here, and not its letters.`,
    );
  },
  locateWord: ({ line, text, spans }, index) => ({
    line: line + countLineBreaks(text.slice(0, spans[2 * index])),
  }),
  findObstacle: () => undefined,
  readSource,
  learnConventions(passages) {
    const counts = new Map<string, number>();
    for (const passage of passages) {
      for (const index of passage.words.keys()) {
        const source = readSource(passage, index);
        counts.set(source, (counts.get(source) ?? 0) + 1);
      }
    }
    const rewrite = learnPointingConventions(counts);
    return (passage, index, analysis) => rewrite(readSource(passage, index), analysis);
  },
  replaceSources: ({ text, spans }, sources) =>
    [...sources]
      .sort(([a], [b]) => b - a)
      .reduce(
        (edited, [index, source]) =>
          edited.slice(0, spans[2 * index]) + source + edited.slice(spans[2 * index + 1]),
        text,
      ),
};
