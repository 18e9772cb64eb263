import { toFormerWord } from '../../hebrew/former-text.ts';
import type { Inventory } from '../../concepts/index.ts';
import { fitsHomograph } from '../../hebrew/pointing.ts';
import { isPointed, isWord } from '../../hebrew/points.ts';
import { TARGET_MARK, parseMarked, type Sentence } from '../../hebrew/sentence.ts';
import { compareSpellings } from '../../hebrew/spelling.ts';
import { toBareWord, foldWord } from '../../hebrew/words.ts';
import { say } from '../../i18n/say.ts';
import { memoize } from '../../util/memoize.ts';
import { quoteCell, RowError } from '../cells.ts';
import { LIMITS, describeExceededLimit } from '../limits.ts';
import type { Span, OffsetUnit } from './offsets.ts';
import { findInstanceAt, listInstances, trimToWord, stripPrefix, findWordAt } from './spans.ts';

/** What a file gives to locate a target. All strings but `text` are normalized, and may be empty. */
export interface TargetHints {
  text: string;
  word: string;
  start: string;
  end: string;
  /** The units that the offsets may count in. */
  units: readonly OffsetUnit[];
  /** The text between the offsets, according to the file. */
  covered?: string | undefined;
  /** An answer for this target. A pointed one shows which word is meant. */
  label?: string | undefined;
  emphasis?: Span | undefined;
}

export interface Target {
  homograph: string;
  sentence: Sentence;
}

/** With `takesAnyToken`, a target may be whatever a document has as a word, such as a treebank's comma. */
export function createTargetFinder(
  inventory: Inventory,
  takesAnyToken = false,
): (hints: TargetHints) => Target {
  const lookUpHomograph = memoize((word) =>
    takesAnyToken ? toBareWord(word) : findHomograph(inventory, word),
  );
  return (hints) => {
    const { text, word, start, end, emphasis } = hints;
    if (text.length > LIMITS.sentenceCharacters)
      throw new RowError(describeExceededLimit('sentenceCharacters'));
    const given = word ? lookUpHomograph(word) : null;
    const sentence = text.includes(TARGET_MARK)
      ? parseMarkedTarget(text, takesAnyToken ? null : given)
      : splitAtSpan(text, findSpan(given));
    return { homograph: given ?? lookUpHomograph(sentence.target), sentence };

    function findSpan(homograph: string | null): Span {
      const emphasized = emphasis && trimToWord(text, emphasis);
      if (homograph !== null && (start || end)) return findInstanceAt(hints, homograph);
      if (homograph !== null) return findOnlyInstance(text, homograph, emphasized);
      if (start && end) return findWordAt(hints, inventory);
      if (emphasized) return stripPrefix(text, emphasized, hints.label, inventory);
      throw new RowError(
        say`the target is not marked; put it between two ${TARGET_MARK}, or name it in a "word" column`,
      );
    }
  };
}

function splitAtSpan(text: string, [start, end]: Span): Sentence {
  return { before: text.slice(0, start), target: text.slice(start, end), after: text.slice(end) };
}

function parseMarkedTarget(text: string, homograph: string | null): Sentence {
  const sentence = parseMarked(text);
  if (!sentence) {
    throw new RowError(
      say`the sentence has ${text.split(TARGET_MARK).length - 1} ${TARGET_MARK}; it needs one on each side of the target`,
    );
  }
  if (homograph !== null && !fitsHomograph(sentence.target, homograph)) {
    throw new RowError(say`the marked word ${quoteCell(sentence.target)} is not ${quoteCell(homograph)}`);
  }
  return sentence;
}

/** The homograph of a word as a sheet spells it: אֹכֶל belongs to אוכל, if the inventory has that. */
export function findHomograph(inventory: Inventory, word: string): string {
  const letters = toBareWord(word);
  if (!letters) throw new RowError(say`the target is empty`);
  if (!isWord(letters)) throw new RowError(say`the target ${quoteCell(letters)} is not one word`);
  // Earlier formats made a homograph of a word with its Arabic vowels.
  const former = toFormerWord(word);
  if (former !== letters && inventory.has(former)) return former;
  // A word may be capitalized only because it opens the sentence.
  if (!isPointed(word)) return inventory.has(letters) ? letters : letters.toLowerCase();
  const fitting = [...inventory.keys()].filter((homograph) => fitsHomograph(word, homograph));
  const listing = fitting.filter((homograph) =>
    inventory.get(homograph)?.some(({ pointed }) => compareSpellings(word, pointed) === 'same'),
  );
  const candidates = listing.length > 0 ? listing : fitting.filter(({ length }) => length >= letters.length);
  if (candidates.includes(letters)) return letters;
  if (new Set(candidates.map(foldWord)).size > 1) {
    throw new RowError(
      say`${quoteCell(word)} could be ${candidates.join(say` or `)}; say which in a "word" column`,
    );
  }
  return candidates[0] ?? letters;
}

function findOnlyInstance(text: string, homograph: string, emphasized: Span | null | undefined): Span {
  const all = listInstances(text, homograph);
  const shown = all.find(({ span }) => span[1] === emphasized?.[1]);
  if (shown) return shown.span;
  const alone = all.filter(({ prefixed }) => !prefixed);
  const [first, second] = alone.length > 0 ? alone : all;
  if (!first) throw new RowError(say`the word ${quoteCell(homograph)} is not in the sentence`);
  if (second) {
    throw new RowError(
      say`the word ${quoteCell(homograph)} stands more than once in the sentence; put the target between two ${TARGET_MARK}, or give its offsets`,
    );
  }
  return first.span;
}
