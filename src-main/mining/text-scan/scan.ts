// One pass over raw text, which draws a seeded uniform sample of the sentences of each word.
import { readTexts, type TextWindow, type TextReadSummary } from '../../formats/raw-text/read.ts';
import { formatMarked, parseMarked, type Sentence } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { hashText } from '../../models/linear/hash.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { Reservoir } from './reservoir.ts';
import { MAX_SENTENCE_LENGTH, SentenceExtractor } from './sentence-extractor.ts';
import { WordFinder } from './word-finder.ts';

export interface TextInput {
  paths: readonly string[];
  /** Also finds the word after ו, ש, ה, ב and the like. */
  prefixes?: boolean | undefined;
  /** Overrides the genre that a folder or a JSON line gives. */
  genre?: string | undefined;
}

export interface ScannedSentence extends Pick<TextWindow, 'document' | 'genre'> {
  sentence: Sentence;
  /** From 0 to 1. It is also the sampling rate of a sample that is cut off at this sentence. */
  priority: number;
}

export interface WordScan {
  word: string;
  /** How often the text has the word, counting copies. */
  matches: number;
  /** In random order, and without copies. */
  sentences: ScannedSentence[];
  /** The share of the word's distinct sentences that were kept. */
  rate: number;
}

export async function scanTexts(
  { paths, prefixes = false, genre }: TextInput,
  wanted: { words: readonly string[]; maxSentences: number; seed: string },
  report: ReportProgress,
): Promise<TextReadSummary & { scans: WordScan[] }> {
  const finder = new WordFinder(wanted.words, prefixes);
  const seed = hashText(wanted.seed);
  const tallies = wanted.words.map((word) => ({
    word,
    matches: 0,
    kept: new Reservoir<ScannedSentence>(wanted.maxSentences),
  }));
  const skipped = { 'no word': 0, 'too long': 0, damaged: 0 };

  const summary = await readTexts(paths, report, (window) => {
    const origin = { document: window.document, genre: genre ?? window.genre };
    const extractor = new SentenceExtractor(window);
    finder.find(window.bytes, window.from, window.to, (index, end) => {
      const tally = tallies[index] as (typeof tallies)[number];
      const priority = extractor.computePriority(end, seed);
      const sentence = tally.kept.accepts(priority) ? extractor.extractSentence(end, tally.word) : null;
      if (sentence !== 'no word') tally.matches++;
      if (typeof sentence === 'string') skipped[sentence]++;
      else if (sentence) {
        // A copy, since a slice of a string keeps the whole of it in memory.
        const own = parseMarked(formatMarked(sentence)) ?? sentence;
        tally.kept.add(priority, { sentence: own, priority, ...origin });
      }
    });
  });

  if (skipped['too long'] > 0)
    summary.warnings.push(
      say`Matches passed over because their sentence runs past ${MAX_SENTENCE_LENGTH} characters: ${skipped['too long']}.`,
    );
  if (skipped.damaged > 0)
    summary.warnings.push(
      say`Matches passed over because their sentence has damaged characters: ${skipped.damaged}.`,
    );
  const scans = tallies.map(({ kept, ...tally }) => ({
    ...tally,
    sentences: kept.toSorted(),
    rate: kept.threshold,
  }));
  return { ...summary, scans };
}

export function describeNoMatch(word: string): string {
  return say`The text has no usable sentence with the word ${word}.`;
}
