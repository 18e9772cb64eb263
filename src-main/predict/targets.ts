// Finds the words of a line that are, or may end in, a known homograph.
import { isPointed } from '../hebrew/points.ts';
import { toContext, type Context } from '../hebrew/sentence.ts';
import { splitSentences } from '../hebrew/split-sentences.ts';
import { foldVariants } from '../hebrew/variants.ts';
import { isPrefix, matchWords } from '../hebrew/words.ts';

/** Characters of context on each side, so that a sentence with no end costs no more than any other. */
const REACH = 600;
const LONGEST_PREFIX = 4;

export interface Target {
  /** The span of the whole word with its prefix, in UTF-16 units. */
  start: number;
  end: number;
  prefix: string;
  homograph: string;
  /** With the prefix at the end of `before`. */
  context: Context;
}

/** Homographs by their letters, whichever geresh and gershayim they are typed with. */
export type Spellings = ReadonlyMap<string, string>;

export function indexSpellings(homographs: readonly string[]): Spellings {
  return new Map(homographs.map((homograph) => [foldVariants(homograph), homograph]));
}

/** Skips a word that has any points already, since those are the writer's choice. */
export function findTargets(line: string, spellings: Spellings): Target[] {
  const targets: Target[] = [];
  for (const span of splitSentences(line, null)) {
    const sentence = line.slice(span.start, span.end);
    for (const { 0: letters, index } of matchWords(sentence)) {
      const word = takesGeresh(sentence, index, index + letters.length)
        ? sentence.slice(index, index + letters.length + 1)
        : letters;
      const match = findHomograph(foldVariants(word), spellings);
      if (!match || isPointed(word)) continue;
      const end = index + word.length;
      const before = sentence.slice(Math.max(0, index - REACH), index);
      const after = sentence.slice(end, end + REACH);
      if (isFragment(before, after)) continue;
      const context = toContext({ before: before + match.prefix, target: word, after }, match.homograph);
      targets.push({ start: span.start + index, end: span.start + end, ...match, context });
    }
  }
  return targets;
}

/** The whole word comes first: ועד is not ו and עד where the corpus knows both. */
function findHomograph(word: string, spellings: Spellings): { prefix: string; homograph: string } | null {
  for (let cut = 0; cut <= LONGEST_PREFIX && cut < word.length; cut++) {
    const homograph = spellings.get(word.slice(cut));
    const prefix = word.slice(0, cut);
    if (homograph !== undefined && (cut === 0 || isPrefix(prefix))) return { prefix, homograph };
  }
  return null;
}

const OPEN_QUOTE = /(?:^|[\s([])[בהוכלמש]{0,3}-?['׳‘’](?:[^'׳’]|(?<=\p{L})['׳’](?=\p{L}))*$/u;

/** An apostrophe that closes no quotation shortens its word (מס׳), or changes its last letter (פרץ׳). */
function takesGeresh(sentence: string, start: number, end: number): boolean {
  if (!"'׳’".includes(sentence[end] ?? ' ')) return false;
  return !OPEN_QUOTE.test(sentence.slice(Math.max(0, start - REACH), start));
}

/** Whether the word is part of an acronym (מנכ"לו), of a word with a zero-width space, or of an identifier or address. */
function isFragment(before: string, after: string): boolean {
  const [lead, tail] = [before.split(/\s/).at(-1) ?? '', after.split(/\s/, 1)[0] ?? ''];
  const quoted = /(\p{L}+)["״”]$/u.exec(lead)?.[1];
  return (
    (quoted !== undefined && !isPrefix(quoted)) ||
    /\p{L}\u200B$|[\p{L}\p{N}]_$|[#@]$|:\/\/|www\./u.test(lead) ||
    /^(?:["״”\u200B]\p{L}|[_@][\p{L}\p{N}])/u.test(tail)
  );
}
