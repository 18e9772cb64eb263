// One pass over raw text, which draws a seeded uniform sample of the sentences of each word.
import { readTexts, type TextWindow, type TextReadSummary } from '../../formats/raw-text/read.ts';
import { formatMarked, parseMarked, type Sentence } from '../../hebrew/sentence.ts';
import { hashText } from '../../models/linear/hash.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { say } from '../../i18n/say.ts';
import { MAX_SENTENCE_LENGTH, SentenceExtractor } from './sentence-extractor.ts';
import { Reservoir } from './reservoir.ts';
import { WordFinder } from './word-finder.ts';

export interface TextInput {
  paths: readonly string[];
  /** Also find the word after ו, ש, ה, ב and the like. */
  prefixes?: boolean | undefined;
  /** In place of the one that a folder or a JSON line gives. */
  genre?: string | undefined;
}

export interface ScannedSentence extends Pick<TextWindow, 'document' | 'genre'> {
  sentence: Sentence;
  /** The chance that a sample which ends with this sentence gave each of the text's. */
  priority: number;
}

export interface WordScan {
  word: string;
  /** How often the text has the word, counting copies. */
  matches: number;
  /** In random order, and without copies. */
  sentences: ScannedSentence[];
  /** The share of the word's sentences that `sentences` holds. */
  rate: number;
}

export interface ScanResult extends TextReadSummary {
  draws: WordScan[];
}

export async function scanTexts(
  { paths, prefixes = false, genre }: TextInput,
  wanted: { words: readonly string[]; most: number; seed: string },
  report: ReportProgress,
): Promise<ScanResult> {
  const finder = new WordFinder(wanted.words, prefixes);
  const seed = hashText(wanted.seed);
  const tallies = wanted.words.map((word) => ({
    word,
    matches: 0,
    kept: new Reservoir<ScannedSentence>(wanted.most),
  }));
  const unusable = { 'no word': 0, 'too long': 0, damaged: 0 };

  const read = await readTexts(paths, report, (piece) => {
    const passage = new SentenceExtractor(piece);
    finder.find(piece.bytes, piece.from, piece.to, (index, end) => {
      const tally = tallies[index] as (typeof tallies)[number];
      const lot = passage.computePriority(end, seed);
      const sentence = tally.kept.accepts(lot) ? passage.extractSentence(end, tally.word) : null;
      if (sentence !== 'no word') tally.matches++;
      if (typeof sentence === 'string') unusable[sentence]++;
      else if (sentence) {
        // A copy, since a slice of a string keeps the whole of it in memory.
        const own = parseMarked(formatMarked(sentence)) ?? sentence;
        tally.kept.add(lot, {
          sentence: own,
          priority: lot,
          document: piece.document,
          genre: genre ?? piece.genre,
        });
      }
    });
  });

  if (unusable['too long'] > 0)
    read.warnings.push(
      say`Matches passed over because their sentence runs past ${MAX_SENTENCE_LENGTH} characters: ${unusable['too long']}.`,
    );
  if (unusable.damaged > 0)
    read.warnings.push(
      say`Matches passed over because their sentence has damaged characters: ${unusable.damaged}.`,
    );
  const draws = tallies.map(({ kept, ...tally }) => ({
    ...tally,
    sentences: kept.toSorted(),
    rate: kept.threshold,
  }));
  return { ...read, draws };
}

export function describeNoMatch(word: string): string {
  return say`The text has no usable sentence with the word ${word}.`;
}
