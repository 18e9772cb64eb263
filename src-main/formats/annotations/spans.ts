// Finds the word that offsets or a selection point at. A span that is not a word is never accepted.
import type { Inventory } from '../../concepts/index.ts';
import { fitsHomograph } from '../../hebrew/pointing.ts';
import { isPointed, isWord } from '../../hebrew/points.ts';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { foldQuotes } from '../../hebrew/variants.ts';
import { foldWord, toBareWord, isPrefix, splitAfterLetters, matchWords } from '../../hebrew/words.ts';
import { say } from '../../i18n/say.ts';
import { quoteCell, RowError, normalizeCell, parseWholeNumber } from '../cells.ts';
import { findPointedWord } from './label-parts.ts';
import { toStringIndex, type Span } from './offsets.ts';
import type { TargetHints } from './target.ts';

/** An apostrophe before a letter of another script is no geresh, and parts two words: bass's, l'est. */
const APOSTROPHE = /['’](?=[^\P{L}\p{Script=Hebrew}])/u;

/** The text's words, and after each its parts, if apostrophes part it. */
function* listWords(text: string): Generator<{ word: string; index: number; isPart: boolean }> {
  for (const { 0: word, index } of matchWords(text)) {
    yield { word, index, isPart: false };
    if (!APOSTROPHE.test(word)) continue;
    let start = index;
    for (const part of word.split(APOSTROPHE)) {
      yield { word: part, index: start, isPart: true };
      start += part.length + 1;
    }
  }
}

/** Each place where the homograph stands as a word: alone, or `prefixed` by letters or joined by an apostrophe. */
export function listInstances(text: string, form: string): { span: Span; prefixed: boolean }[] {
  const homograph = foldWord(form);
  // A bare אכל is no אוכל: only points can show that a plene letter was left out.
  const spells = (word: string, letters: string) =>
    (letters.length === homograph.length || (letters !== word && isPointed(word))) &&
    (letters === homograph ||
      (letters.at(-1)?.toLowerCase() === homograph.at(-1)?.toLowerCase() && fitsHomograph(word, homograph)));
  const found = [];
  for (const { word, index, isPart } of listWords(text)) {
    const letters = foldWord(word);
    // The geresh of סנדוויץ' is the word's own only if the homograph says so.
    const geresh = homograph.endsWith("'") && foldQuotes(text.charAt(index + word.length)) === "'" ? "'" : '';
    const end = index + word.replace(/[\u200C-\u200F]+$/, '').length + geresh.length;
    for (let cut = 0; cut === 0 || (cut < letters.length && isPrefix(letters.slice(0, cut))); cut++) {
      if (cut > 0 && letters[cut] !== homograph[0]) continue;
      const [prefix, rest] = cut === 0 ? ['', word] : splitAfterLetters(word, cut);
      if (!spells(rest + geresh, letters.slice(cut) + geresh)) continue;
      found.push({ span: [index + prefix.length, end] as const, prefixed: cut > 0 || isPart });
      break;
    }
  }
  return found;
}

/** Trims spaces and punctuation off a selection. Null unless a whole word remains, with or without its prefix. */
export function trimToWord(text: string, [from, to]: Span): Span | null {
  const letters = /[\p{L}\p{N}](?:[^]*[\p{L}\p{N}])?/u.exec(text.slice(from, to));
  if (!letters) return null;
  const start = from + letters.index;
  // The last letter keeps its points.
  const last = start + letters[0].length;
  const end = last + (/^\p{M}*/u.exec(text.slice(last))?.[0].length ?? 0);
  const around = Array.from(listWords(text)).filter(
    ({ word, index }) => index < end && index + word.length > start,
  );
  const [first, final] = [around.findLast(({ index }) => index <= start), around.at(-1)];
  if (!first || !final || !isWord(toBareWord(text.slice(start, end)))) return null;
  const prefix = toBareWord(text.slice(first.index, start));
  const rest = toBareWord(text.slice(end, final.index + final.word.length));
  return (!prefix || isPrefix(prefix)) && !rest ? [start, end] : null;
}

/** Whether the word fits the label's pointed form or, if the label has none, is a homograph of the corpus. */
function isKnownWord(word: string, label: string | undefined, inventory: Inventory): boolean {
  const form = findPointedWord(label);
  const letters = foldWord(word).toLowerCase();
  if (form) return fitsHomograph(form, letters);
  const mayBeRetyped = /['"]/.test(letters);
  return (
    inventory.has(letters) || (mayBeRetyped && inventory.keys().some((known) => foldWord(known) === letters))
  );
}

/** A double click selects all of ושאפשר, where the target is אפשר. */
export function stripPrefix(
  text: string,
  [start, end]: Span,
  label: string | undefined,
  inventory: Inventory,
): Span {
  const word = text.slice(start, end);
  const letters = toBareWord(word);
  for (let cut = 0; cut === 0 || (cut < letters.length && isPrefix(letters.slice(0, cut))); cut++) {
    const [prefix, rest] = splitAfterLetters(word, cut);
    if (isKnownWord(rest, label, inventory)) return [start + prefix.length, end];
  }
  return [start, end];
}

/** The offsets as string indexes, in each way that the units differ. A missing offset is null. */
function convertOffsets({ text, start, end, units }: TargetHints): Record<'from' | 'to', number | null>[] {
  const bad = [start, end].find((offset) => offset && parseWholeNumber(offset) === null);
  if (bad) throw new RowError(say`the offset ${quoteCell(bad)} is not a whole number`);
  const places = units.flatMap((unit) => {
    // With only one offset, a count of bytes would too often land on another instance by chance.
    if (unit === 'byte' && units.length > 1 && !(start && end)) return [];
    const [from = null, to = null] = [start, end].map((offset) =>
      offset ? toStringIndex(text, parseWholeNumber(offset) ?? 0, unit) : null,
    );
    return (start && from === null) || (end && to === null) ? [] : [{ from, to }];
  });
  return places.filter((one) => one === places.find(({ from, to }) => from === one.from && to === one.to));
}

const formatOffsets = ({ start, end }: TargetHints) => [start, end].filter(Boolean).join(say` to `);

function misplacedWordError(word: string, hints: TargetHints): RowError {
  return new RowError(
    say`the word ${quoteCell(word)} is not at offset ${formatOffsets(hints)}; offsets count from 0, and the end is just after the word`,
  );
}

/** The instance of a known word that the offsets point at. */
export function findInstanceAt(hints: TargetHints, homograph: string): Span {
  const all = listInstances(hints.text, homograph).map(({ span }) => span);
  const places = convertOffsets(hints);
  const exact = all.filter(([start, end]) =>
    places.some(({ from, to }) => (from ?? start) === start && (to ?? end) === end),
  );
  const findSelected = () => {
    const ends = places.map(({ from, to }) =>
      from === null || to === null ? null : trimToWord(hints.text, [from, to])?.[1],
    );
    return all.filter(([, end]) => ends.includes(end));
  };
  const [first, second] = exact.length > 0 ? exact : findSelected();
  if (!first) throw misplacedWordError(homograph, hints);
  if (second) {
    throw new RowError(
      say`offset ${formatOffsets(hints)} fits two places of ${quoteCell(homograph)}; put the target between two ${TARGET_MARK}`,
    );
  }
  return first;
}

/** The word that the offsets cover, where nothing else names it. */
export function findWordAt(hints: TargetHints, inventory: Inventory): Span {
  const { text, covered, label } = hints;
  const spans = new Map<number, Span>();
  for (const { from, to } of convertOffsets(hints)) {
    if (from === null || to === null || (covered && normalizeCell(text.slice(from, to)) !== covered))
      continue;
    const word = trimToWord(text, [from, to]);
    const span = word && stripPrefix(text, word, label, inventory);
    if (span && !spans.has(span[1])) spans.set(span[1], span);
  }
  const known = [...spans.values()].filter((span) => isKnownWord(text.slice(...span), label, inventory));
  const [first, second] = known.length > 0 ? known : spans.values();
  if (!first && covered) throw misplacedWordError(covered, hints);
  if (!first) throw new RowError(say`offset ${formatOffsets(hints)} is not one whole word`);
  if (second) {
    throw new RowError(
      say`offset ${formatOffsets(hints)} fits two words, as tools count in different ways; put the target between two ${TARGET_MARK}`,
    );
  }
  return first;
}
