// One pass over raw text, which draws a seeded uniform sample of the sentences of each word.
import { readTexts, type TextWindow, type TextReadSummary } from '../../formats/raw-text/read.ts';
import { formatMarked, parseMarked, type Sentence } from '../../hebrew/sentence.ts';
import { hashText } from '../../models/fit/hash.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { say } from '../../i18n/say.ts';
import { LONGEST_SENTENCE, Passage } from './sentence-extractor.ts';
import { Reservoir } from './reservoir.ts';
import { WordFinder } from './word-finder.ts';

export interface Texts {
  paths: readonly string[];
  /** Also find the word after ו, ש, ה, ב and the like. */
  prefixes?: boolean | undefined;
  /** In place of the one that a folder or a JSON line gives. */
  genre?: string | undefined;
}

export interface Hit extends Pick<TextWindow, 'document' | 'genre'> {
  sentence: Sentence;
  /** The chance that a sample which ends with this sentence gave each of the text's. */
  lot: number;
}

export interface Draw {
  word: string;
  /** How often the text has the word, counting copies. */
  matches: number;
  /** In random order, and without copies. */
  hits: Hit[];
  /** The share of the word's sentences that `hits` holds. */
  rate: number;
}

export interface Scan extends TextReadSummary {
  draws: Draw[];
}

export async function scan(
  { paths, prefixes = false, genre }: Texts,
  wanted: { words: readonly string[]; most: number; seed: string },
  report: ReportProgress,
): Promise<Scan> {
  const finder = new WordFinder(wanted.words, prefixes);
  const seed = hashText(wanted.seed);
  const tallies = wanted.words.map((word) => ({ word, matches: 0, kept: new Reservoir<Hit>(wanted.most) }));
  const unusable = { 'no word': 0, 'too long': 0, damaged: 0 };

  const read = await readTexts(paths, report, (piece) => {
    const passage = new Passage(piece);
    finder.find(piece.bytes, piece.from, piece.to, (index, end) => {
      const tally = tallies[index] as (typeof tallies)[number];
      const lot = passage.lotAt(end, seed);
      const sentence = tally.kept.wants(lot) ? passage.sentenceAt(end, tally.word) : null;
      if (sentence !== 'no word') tally.matches++;
      if (typeof sentence === 'string') unusable[sentence]++;
      else if (sentence) {
        // A copy, since a slice of a string keeps the whole of it in memory.
        const own = parseMarked(formatMarked(sentence)) ?? sentence;
        tally.kept.add(lot, { sentence: own, lot, document: piece.document, genre: genre ?? piece.genre });
      }
    });
  });

  if (unusable['too long'] > 0)
    read.warnings.push(
      say`Matches passed over because their sentence runs past ${LONGEST_SENTENCE} characters: ${unusable['too long']}.`,
    );
  if (unusable.damaged > 0)
    read.warnings.push(
      say`Matches passed over because their sentence has damaged characters: ${unusable.damaged}.`,
    );
  const draws = tallies.map(({ kept, ...tally }) => ({ ...tally, hits: kept.drawn(), rate: kept.bar }));
  return { ...read, draws };
}

export function noMatch(word: string): string {
  return say`The text has no usable sentence with the word ${word}.`;
}
