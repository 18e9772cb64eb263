// Suggests the frequent homographs of a raw text.
import { readLexicon, type Lexicon } from '../formats/lexicon/read.ts';
import { toBareWord } from '../hebrew/words.ts';
import { say } from '../i18n/say.ts';
import { withModels } from '../models/run.ts';
import { chunks } from '../util/chunks.ts';
import type { ReportProgress } from '../util/progress.ts';
import { parseHebrewWord } from './plan-analyses.ts';
import { rankReadings, loadKnownReadings, SENTENCES_PER_WORD } from './suggest-readings.ts';
import { countWords } from './text-scan/count-words.ts';
import { describeNoMatch, scanTexts } from './text-scan/scan.ts';
import type { SuggestedWord, WordsReport } from './views.ts';

/** A word whose second reading seems rarer than this is no homograph in the text at hand. */
const MIN_SECOND_SHARE = 0.003;
const TRIED_PER_LISTED = 4;
const WORDS_AT_ONCE = 8;

interface WordsRequest {
  paths: readonly string[];
  pointed: readonly string[];
  lexicons: readonly string[];
  /** These words, however rare, in place of the most frequent. */
  only: readonly string[];
  limit: number;
}

export async function suggestWords(request: WordsRequest, report: ReportProgress): Promise<WordsReport> {
  const only = [...new Set(request.only.map(parseHebrewWord))];
  const lexicon = readLexicon(request.lexicons);
  const pointed = request.pointed.length > 0 ? [await countWords(request.pointed, report)] : [];
  const { counts, ...summary } = await countWords(request.paths, report);
  // The text itself may be pointed.
  const listKnownReadings = await loadKnownReadings([counts, ...pointed.map((text) => text.counts)], lexicon);
  const isHomograph = (word: string): boolean =>
    listKnownReadings(word).length > 1 || hasTwoLemmas(listUnpointedEntries(lexicon, word));
  const listFrequent = (count: number) => rankByFrequency(counts).values().filter(isHomograph).take(count);
  const tried = only.length > 0 ? only : [...listFrequent(TRIED_PER_LISTED * request.limit)];
  const isListed = ({ readings, unpointed }: SuggestedWord): boolean =>
    only.length > 0 || (readings[1]?.share ?? 0) >= MIN_SECOND_SHARE || hasTwoLemmas(unpointed);
  const limit = only.length || request.limit;

  const wanted = { words: tried, maxSentences: SENTENCES_PER_WORD, seed: '' };
  const { scans } = await scanTexts(request, wanted, report);
  const words: SuggestedWord[] = [];
  await withModels(
    () => report('diacritizing', words.length, limit),
    async (run) => {
      for (const some of chunks(scans, WORDS_AT_ONCE)) {
        if (words.length >= limit) return;
        const suggestions = some.map(async ({ word, matches, sentences }) => ({
          word,
          count: matches,
          readings: await rankReadings(run, word, listKnownReadings(word), sentences),
          unpointed: listUnpointedEntries(lexicon, word),
        }));
        words.push(...(await Promise.all(suggestions)).filter(isListed));
      }
    },
  );
  const warnings = [
    ...summary.warnings,
    ...pointed.flatMap((text) => text.warnings),
    ...scans.filter(({ matches }) => matches === 0).map(({ word }) => describeNoMatch(word)),
    ...(words.length === 0 ? [say`The text has no Hebrew word that is known to have two readings.`] : []),
  ];
  return { ...summary, warnings, words: words.sort((a, b) => b.count - a.count).slice(0, limit) };
}

function rankByFrequency(counts: ReadonlyMap<string, number>): string[] {
  const totals = new Map<string, number>();
  for (const [written, count] of counts) {
    const word = toBareWord(written);
    if (/^[א-ת]{2,}$/.test(word)) totals.set(word, (totals.get(word) ?? 0) + count);
  }
  return [...totals].sort(([, a], [, b]) => b - a).map(([word]) => word);
}

function listUnpointedEntries(lexicon: Lexicon, word: string): SuggestedWord['unpointed'] {
  const bare = (lexicon.get(word) ?? []).filter(({ pointed }) => pointed === null);
  const entries = bare.map(({ lemma, partOfSpeech }) => ({ lemma, partOfSpeech }));
  return [...new Map(entries.map((entry) => [entry.lemma + entry.partOfSpeech, entry])).values()];
}

function hasTwoLemmas(analyses: SuggestedWord['unpointed']): boolean {
  return new Set(analyses.map(({ lemma }) => lemma)).size > 1;
}
