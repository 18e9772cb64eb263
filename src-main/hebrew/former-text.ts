// Words and sentences as corpus formats 1 to 4 normalized them, which kept most variants of typing apart. The homographs
// and ids of those corpora were made this way, so it must never change.
import { formatMarked, type Sentence } from './sentence.ts';

const POINTS = /[\u0591-\u05BD\u05BF\u05C1\u05C2\u05C4\u05C5\u05C7\uFB1E]/g;
const INVISIBLE = /[\u061C\u200B-\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/g;

const normalize = (text: string): string =>
  text.replace(INVISIBLE, '').normalize('NFC').replace(POINTS, '').replace(/\s+/g, ' ');

export function toFormerWord(word: string): string {
  return normalize(word).trim();
}

/** The text that was hashed for an occurrence's id. */
export function formatFormerContext({ before, after }: Sentence, homograph: string): string {
  return formatMarked({
    before: normalize(before).trimStart(),
    target: homograph,
    after: normalize(after).trimEnd(),
  });
}

/** All but Hebrew letters, points, dashes and ASCII, of which only a backtick, a bar and a pair of quotes matter. */
const SUSPECT = /[^\u0591-\u05EA -_a-{}~\u2010-\u2015]|'[\u0591-\u05C7]*['"]/;

/** False for most sentences, whose text is then normalized now as it was. */
export function mayHaveVariants({ before, after }: Sentence, homograph: string): boolean {
  return SUSPECT.test(before) || SUSPECT.test(after) || SUSPECT.test(homograph);
}
