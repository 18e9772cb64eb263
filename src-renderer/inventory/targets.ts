// Where the target may stand in a sentence that is edited as plain text.
import { fitsHomograph } from '../../src-main/hebrew/pointing.ts';
import { isPointed } from '../../src-main/hebrew/points.ts';
import type { Sentence } from '../../src-main/hebrew/sentence.ts';
import { toBareWord, isPrefix, splitAfterLetters, matchWords } from '../../src-main/hebrew/words.ts';

export const toPlainText = ({ before, target, after }: Sentence): string => before + target + after;

/** Where the marked target now starts, if the edit left it whole, with all the text on one side of it. */
function findIntactStart(text: string, { before, target, after }: Sentence): number | undefined {
  if (text.startsWith(before + target + after.slice(0, 1))) {
    const hasGrown = after === '' && /^[\p{L}\p{M}]/u.test(text.slice(before.length + target.length));
    return hasGrown ? undefined : before.length;
  }
  return text.endsWith(before.slice(-1) + target + after)
    ? text.length - after.length - target.length
    : undefined;
}

/** Each match of the homograph, alone or after a prefix, and the marked target if the edit left it intact. */
export function findTargets(text: string, homograph: string, marked: Sentence): Sentence[] {
  const cut = (start: number, length: number): Sentence => ({
    before: text.slice(0, start),
    target: text.slice(start, start + length),
    after: text.slice(start + length),
  });
  const spells = (word: string): boolean =>
    toBareWord(word) === homograph || (isPointed(word) && fitsHomograph(word, homograph));
  const found = [...matchWords(text)].flatMap(({ 0: word, index }) => {
    const splits = Array.from(toBareWord(word), (_, letters) => splitAfterLetters(word, letters));
    const [prefix, rest] =
      splits.find(([prefix, rest]) => (!prefix || isPrefix(toBareWord(prefix))) && spells(rest)) ?? [];
    return prefix === undefined || rest === undefined ? [] : [cut(index + prefix.length, rest.length)];
  });
  const start = findIntactStart(text, marked);
  const intact = start === undefined ? [] : [cut(start, marked.target.length)];
  const byStart = new Map([...intact, ...found].map((sentence) => [sentence.before.length, sentence]));
  return [...byStart.values()].sort((a, b) => a.before.length - b.before.length);
}

/** Finds the marked target again after an edit before or after it. */
export function followTarget(targets: Sentence[], marked: Sentence): Sentence | undefined {
  const drift = ({ before, after }: Sentence): number =>
    Math.min(Math.abs(before.length - marked.before.length), Math.abs(after.length - marked.after.length));
  return (
    targets.find(({ before, after }) => before === marked.before || after === marked.after) ??
    targets.toSorted((a, b) => drift(a) - drift(b))[0]
  );
}
