import type { Inventory } from '../../concepts.ts';
import { fitsHomograph } from '../../hebrew/pointing.ts';
import { isPointed, isWord } from '../../hebrew/points.ts';
import { MARK, parseMarked, type Sentence } from '../../hebrew/sentence.ts';
import { compareSpellings } from '../../hebrew/spelling.ts';
import { bareWord, isPrefix, splitAfterLetters, wordsOf } from '../../hebrew/words.ts';
import { say } from '../../wording/say.ts';
import { quoted, RowProblem, wholeNumber } from './table.ts';

/** A row's cells that say where its target is. All but `text` are tidy, and may be empty. */
export interface TargetCells {
  text: string;
  word: string;
  start: string;
  end: string;
}

type Span = readonly [start: number, end: number];

/** Tools count offsets in UTF-16 units, in code points or in UTF-8 bytes. */
const inUnits = (text: string) => text.length;
const inCodePoints = (text: string) => Array.from(text).length;
const inBytes = (text: string) => Buffer.byteLength(text);

export function findTarget(
  cells: TargetCells,
  homographOf: (word: string) => string,
): { homograph: string; sentence: Sentence } {
  const { text, word } = cells;
  const given = word ? homographOf(word) : null;
  if (text.includes(MARK)) {
    const sentence = parseMarked(text);
    if (!sentence) {
      throw new RowProblem(
        say`the sentence has ${text.split(MARK).length - 1} ${MARK}; it needs one on each side of the target`,
      );
    }
    if (given !== null && !fitsHomograph(sentence.target, given)) {
      throw new RowProblem(say`the marked word ${quoted(sentence.target)} is not ${quoted(given)}`);
    }
    return { homograph: given ?? homographOf(sentence.target), sentence };
  }
  if (given === null) {
    throw new RowProblem(
      say`the target is not marked; put it between two ${MARK}, or name it in a "word" column`,
    );
  }
  const [start, end] = cells.start || cells.end ? spanAtOffsets(cells, given) : onlySpan(text, given);
  const sentence = { before: text.slice(0, start), target: text.slice(start, end), after: text.slice(end) };
  return { homograph: given, sentence };
}

/** The homograph of a word as a sheet spells it: אֹכֶל belongs to אוכל, if the inventory has that. */
export function homographIn(inventory: Inventory, word: string): string {
  const letters = bareWord(word);
  if (!isWord(letters)) {
    throw new RowProblem(
      letters ? say`the target ${quoted(letters)} is not one word` : say`the target is empty`,
    );
  }
  if (!isPointed(word)) return letters;
  const fitting = [...inventory.keys()].filter((homograph) => fitsHomograph(word, homograph));
  const listing = fitting.filter((homograph) =>
    inventory.get(homograph)?.some(({ pointed }) => compareSpellings(word, pointed) === 'same'),
  );
  const candidates = listing.length > 0 ? listing : fitting.filter(({ length }) => length >= letters.length);
  if (candidates.includes(letters)) return letters;
  if (candidates.length > 1) {
    throw new RowProblem(
      say`${quoted(word)} could be ${candidates.join(say` or `)}; say which in a "word" column`,
    );
  }
  return candidates[0] ?? letters;
}

/** Each place where the homograph stands as a word, alone or after a prefix. */
function instances(text: string, homograph: string): { span: Span; prefixed: boolean }[] {
  // A bare אכל is no אוכל: only points can show that a plene letter was left out.
  const spells = (word: string, letters: string) =>
    (letters.length === homograph.length || (letters !== word && isPointed(word))) &&
    (letters === homograph ||
      (letters.at(-1)?.toLowerCase() === homograph.at(-1)?.toLowerCase() && fitsHomograph(word, homograph)));
  const found = [];
  for (const { 0: word, index } of wordsOf(text)) {
    const letters = bareWord(word);
    // The geresh of סנדוויץ' is the word's own only if the homograph says so.
    const geresh = /['׳’]$/.test(homograph)
      ? (/^['׳’]/.exec(text.slice(index + word.length))?.[0] ?? '')
      : '';
    const end = index + word.replace(/[\u200C-\u200F]+$/, '').length + geresh.length;
    for (let cut = 0; cut === 0 || (cut < letters.length && isPrefix(letters.slice(0, cut))); cut++) {
      if (cut > 0 && letters[cut] !== homograph[0]) continue;
      const [prefix, rest] = cut === 0 ? ['', word] : splitAfterLetters(word, cut);
      if (!spells(rest + geresh, letters.slice(cut) + geresh)) continue;
      found.push({ span: [index + prefix.length, end] as const, prefixed: cut > 0 });
      break;
    }
  }
  return found;
}

function onlySpan(text: string, homograph: string): Span {
  const all = instances(text, homograph);
  const alone = all.filter(({ prefixed }) => !prefixed);
  const [first, second] = alone.length > 0 ? alone : all;
  if (!first) throw new RowProblem(say`the word ${quoted(homograph)} is not in the sentence`);
  if (second) {
    throw new RowProblem(
      say`the word ${quoted(homograph)} stands more than once in the sentence; put the target between two ${MARK}, or give its offsets`,
    );
  }
  return first.span;
}

function spanAtOffsets({ text, start, end }: TargetCells, homograph: string): Span {
  const bad = [start, end].find((offset) => offset && wholeNumber(offset) === null);
  if (bad) throw new RowProblem(say`the offset ${quoted(bad)} is not a whole number`);
  // With only one offset, a count of bytes would too often land on another instance by chance.
  const measures = start && end ? [inUnits, inCodePoints, inBytes] : [inUnits, inCodePoints];
  const isAt = (offset: string, index: number, measure: (text: string) => number) =>
    !offset || measure(text.slice(0, index)) === wholeNumber(offset);
  const [first, second] = instances(text, homograph).filter(({ span }) =>
    measures.some((measure) => isAt(start, span[0], measure) && isAt(end, span[1], measure)),
  );
  const offsets = [start, end].filter(Boolean).join(say` to `);
  if (!first) {
    throw new RowProblem(
      say`the word ${quoted(homograph)} is not at offset ${offsets}; offsets count from 0, and the end is just after the word`,
    );
  }
  if (second) {
    throw new RowProblem(
      say`offset ${offsets} fits two places of ${quoted(homograph)}; put the target between two ${MARK}`,
    );
  }
  return first.span;
}
