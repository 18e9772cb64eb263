// From offsets and selections to the word that they mean. A span that is no word is never accepted.
import type { Inventory } from '../../concepts/index.ts';
import { fitsHomograph } from '../../hebrew/pointing.ts';
import { isPointed, isWord } from '../../hebrew/points.ts';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { toBareWord, isPrefix, splitAfterLetters, matchWords } from '../../hebrew/words.ts';
import { say } from '../../i18n/say.ts';
import { pointedWordIn } from './label-parts.ts';
import { indexAt, type Span } from './offsets.ts';
import { quoteCell, RowError, normalizeCell, parseWholeNumber } from '../cells.ts';
import type { Clues } from './target.ts';

/** Each place where the homograph stands as a word, alone or after a prefix. */
export function instances(text: string, homograph: string): { span: Span; prefixed: boolean }[] {
  // A bare אכל is no אוכל: only points can show that a plene letter was left out.
  const spells = (word: string, letters: string) =>
    (letters.length === homograph.length || (letters !== word && isPointed(word))) &&
    (letters === homograph ||
      (letters.at(-1)?.toLowerCase() === homograph.at(-1)?.toLowerCase() && fitsHomograph(word, homograph)));
  const found = [];
  for (const { 0: word, index } of matchWords(text)) {
    const letters = toBareWord(word);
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

/** What a hand selected, less any space or punctuation around it. Null unless that is a word, or one after its prefix. */
export function wholeWord(text: string, [from, to]: Span): Span | null {
  const letters = /[\p{L}\p{N}](?:[^]*[\p{L}\p{N}])?/u.exec(text.slice(from, to));
  if (!letters) return null;
  const start = from + letters.index;
  // No letter is parted from its marks.
  const last = start + letters[0].length;
  const end = last + (/^\p{M}*/u.exec(text.slice(last))?.[0].length ?? 0);
  const around = Array.from(matchWords(text)).filter(
    ({ 0: word, index }) => index < end && index + word.length > start,
  );
  const [first, final] = [around[0], around.at(-1)];
  if (!first || !final || !isWord(toBareWord(text.slice(start, end)))) return null;
  const prefix = toBareWord(text.slice(first.index, start));
  const rest = toBareWord(text.slice(end, final.index + final[0].length));
  return (!prefix || isPrefix(prefix)) && !rest ? [start, end] : null;
}

/** Whether the label's pointed form, or else the corpus, knows this word. */
function isMeant(word: string, label: string | undefined, inventory: Inventory): boolean {
  const form = pointedWordIn(label);
  return form ? fitsHomograph(form, toBareWord(word)) : inventory.has(toBareWord(word).toLowerCase());
}

/** A double click selects ושאפשר, of which the target is the end. */
export function withoutPrefix(
  text: string,
  [start, end]: Span,
  label: string | undefined,
  inventory: Inventory,
): Span {
  const word = text.slice(start, end);
  const letters = toBareWord(word);
  for (let cut = 0; cut === 0 || (cut < letters.length && isPrefix(letters.slice(0, cut))); cut++) {
    const [prefix, rest] = splitAfterLetters(word, cut);
    if (isMeant(rest, label, inventory)) return [start + prefix.length, end];
  }
  return [start, end];
}

/** What the offsets come to in each unit. One that is not given is null. */
function readings({ text, start, end, units }: Clues): { from: number | null; to: number | null }[] {
  const bad = [start, end].find((offset) => offset && parseWholeNumber(offset) === null);
  if (bad) throw new RowError(say`the offset ${quoteCell(bad)} is not a whole number`);
  return units.flatMap((unit) => {
    // With only one offset, a count of bytes would too often land on another instance by chance.
    if (unit === 'byte' && units.length > 1 && !(start && end)) return [];
    const [from = null, to = null] = [start, end].map((offset) =>
      offset ? indexAt(text, parseWholeNumber(offset) ?? 0, unit) : null,
    );
    return (start && from === null) || (end && to === null) ? [] : [{ from, to }];
  });
}

const offsetsOf = ({ start, end }: Clues) => [start, end].filter(Boolean).join(say` to `);

/** The instance of a known word that the offsets point at. */
export function instanceAt(clues: Clues, homograph: string): Span {
  const all = instances(clues.text, homograph).map(({ span }) => span);
  const places = readings(clues);
  const exact = all.filter(([start, end]) =>
    places.some(({ from, to }) => (from ?? start) === start && (to ?? end) === end),
  );
  const selected = () => {
    const ends = places.map(({ from, to }) =>
      from === null || to === null ? null : wholeWord(clues.text, [from, to])?.[1],
    );
    return all.filter(([, end]) => ends.includes(end));
  };
  const [first, second] = exact.length > 0 ? exact : selected();
  if (!first) {
    throw new RowError(
      say`the word ${quoteCell(homograph)} is not at offset ${offsetsOf(clues)}; offsets count from 0, and the end is just after the word`,
    );
  }
  if (second) {
    throw new RowError(
      say`offset ${offsetsOf(clues)} fits two places of ${quoteCell(homograph)}; put the target between two ${TARGET_MARK}`,
    );
  }
  return first;
}

/** The word that the offsets cover, where nothing else names it. */
export function wordAt(clues: Clues, inventory: Inventory): Span {
  const { text, covered, label } = clues;
  const spans = new Map<number, Span>();
  for (const { from, to } of readings(clues)) {
    if (from === null || to === null || (covered && normalizeCell(text.slice(from, to)) !== covered))
      continue;
    const word = wholeWord(text, [from, to]);
    const span = word && withoutPrefix(text, word, label, inventory);
    if (span && !spans.has(span[1])) spans.set(span[1], span);
  }
  const meant = [...spans.values()].filter((span) => isMeant(text.slice(...span), label, inventory));
  const [first, second] = meant.length > 0 ? meant : spans.values();
  if (!first) {
    throw new RowError(
      covered
        ? say`the word ${quoteCell(covered)} is not at offset ${offsetsOf(clues)}; offsets count from 0, and the end is just after the word`
        : say`offset ${offsetsOf(clues)} is not one whole word`,
    );
  }
  if (second) {
    throw new RowError(
      say`offset ${offsetsOf(clues)} fits two words, as tools count in different ways; put the target between two ${TARGET_MARK}`,
    );
  }
  return first;
}
