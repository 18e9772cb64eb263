// Refuses a text file that is not fully pointed running text.
import { sum } from 'd3-array';
import { measurePointing } from '../../hebrew/plene-pointing.ts';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import type { ReadPassage, Word } from '../documents/format.ts';
import { isSheetHeader } from '../sheet/header.ts';
import { countLineBreaks } from './passages.ts';

const CHARACTERS_SAMPLED = 20_000;
/** A long text is judged by this many of its passages, evenly spaced. */
const PASSAGES_SAMPLED = 200;
export const TREEBANK_LINE = /^\d+(?:\t[^\t\r\n]*){9}$/m;
const MARKED_TARGET = new RegExp(`${TARGET_MARK}[^\\s${TARGET_MARK}]+${TARGET_MARK}`);

/** The file is Hebrew running text, but with too few points to be gold. */
export class UnpointedTextError extends InputError {}

/** The file has words, and none is Hebrew. */
export class ForeignTextError extends InputError {}

export function refuseOtherFormats(path: string, text: string): void {
  const opening = text.slice(0, CHARACTERS_SAMPLED);
  function refuse(pattern: RegExp, cause: string): never {
    throw new InputError(path, 1 + countLineBreaks(opening.slice(0, opening.search(pattern))), cause);
  }
  const lines: string[] = opening.match(/\S.*/g) ?? [];
  const headings = lines[0]?.split(/[\t,;]/) ?? [];
  if (isSheetHeader(headings)) refuse(/\S/, say`this is a sheet of answers, and not pointed running text`);
  if (TREEBANK_LINE.test(opening))
    refuse(
      TREEBANK_LINE,
      say`this is a treebank, and not pointed running text; its name should end in .conllu`,
    );
  if (2 * lines.filter((line) => MARKED_TARGET.test(line)).length > lines.length)
    refuse(
      MARKED_TARGET,
      say`these sentences have a target between two ${TARGET_MARK} marks, so they are not pointed running text; import the gold folder that they belong to`,
    );
}

/** Both sides of a conflict would be read as the text, and their words would be taken for new ones. */
export function refuseGitConflict(path: string, text: string): void {
  const start = text.search(/^<{7} /m);
  if (start < 0) return;
  const line = 1 + countLineBreaks(text.slice(0, start));
  throw new InputError(path, line, say`this line marks a conflict in git; resolve the conflict first`);
}

/** Acronyms, numerals and prefixes are often bare in a text that is fully pointed. */
const takesPoints = ({ homograph }: Word): boolean => homograph.length > 1 && !/"|'$/.test(homograph);
const lacksPoints = (word: Word): boolean => takesPoints(word) && measurePointing(word.analysis) < 0.5;

function measureUnpointed(passages: readonly ReadPassage[]): number {
  const count = (test: typeof takesPoints) => sum(passages, ({ words }) => words.filter(test).length);
  return count(lacksPoints) / (count(takesPoints) || 1);
}

export function refuseUnpointed(path: string, text: string, passages: readonly ReadPassage[]): void {
  if (passages.length === 0 && /\p{L}/u.test(text))
    throw new ForeignTextError(path, null, say`it has no Hebrew words`);
  const step = Math.ceil(passages.length / PASSAGES_SAMPLED);
  if (measureUnpointed(passages.filter((_, at) => at % step === 0)) < 0.25) return;
  const share = measureUnpointed(passages);
  if (share <= 0.5) return;
  throw new UnpointedTextError(
    path,
    passages.find((passage) => measureUnpointed([passage]) > 0.5)?.line ?? null,
    say`the text is mostly unpointed (${Math.round(100 * share)}% of its words lack their vowels), and only fully pointed text can be proofread`,
  );
}
