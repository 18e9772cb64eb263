// The ways in which a word may be read, and a rough guess at their shares in a text.
import { sum } from 'd3-array';
import { toComparableLemma, type LexicalAnalysis, type Lexicon } from '../formats/lexicon/read.ts';
import { isBare, parseLetters, type Letter } from '../hebrew/letters.ts';
import { toPleneSpelling, listTelltales } from '../hebrew/plene.ts';
import { fitsHomograph } from '../hebrew/pointing.ts';
import { isPointed, isWord } from '../hebrew/points.ts';
import { toContext } from '../hebrew/sentence.ts';
import { compareSpellings } from '../hebrew/spelling.ts';
import { toBareWord } from '../hebrew/words.ts';
import type { ModelRun } from '../models/run.ts';
import { loadKnownForms } from './known-forms.ts';
import { estimateShares, scoreContexts } from './model-scores.ts';
import type { ScannedSentence } from './text-scan/scan.ts';
import type { SuggestedReading } from './views.ts';

/** Enough for a rough ratio. */
export const SENTENCES_PER_WORD = 150;
const MAX_READINGS = 5;
/** After the first two readings, one that is rarer than this is more often the model's mistake than real. */
const MIN_SHARE = 0.02;
/** A pointing that is rarer than this in pointed text is usually a typo. */
const MIN_POINTED = { count: 2, share: 0.003 };
/** Pointed text differs in genre from the text at hand, so it counts as at most this many sentences. */
const POINTED_WEIGHT = 200;
/** How often unpointed text leaves out a letter that the rules add: ספר for סִפֵּר. */
const DEFECTIVE_SHARE = 0.1;
const UNSEEN_COUNT = 0.1;

type WordCounts = ReadonlyMap<string, number>;

interface KnownReading extends Pick<SuggestedReading, 'pointed' | 'pointedCount' | 'from'> {
  analyses: LexicalAnalysis[];
}

/** Returns the function that lists each reading of a word in the diacritizer, the counted texts or the lexicon. */
export async function loadKnownReadings(
  counted: readonly WordCounts[] = [],
  lexicon: Lexicon = new Map(),
): Promise<(word: string) => KnownReading[]> {
  const knownForms = await loadKnownForms();
  const pointings = groupPointingsByWord(counted);
  return (word) => {
    const found: KnownReading[] = [];
    const register = (pointed: string, source: KnownReading['from'][number]): KnownReading => {
      let same = found.find((other) => compareSpellings(pointed, other.pointed, { prefixed: true }));
      if (!same) found.push((same = { pointed, pointedCount: 0, from: [], analyses: [] }));
      if (!same.from.includes(source)) same.from.push(source);
      return same;
    };
    for (const analysis of lexicon.get(word) ?? [])
      if (analysis.pointed) register(analysis.pointed, 'lexicon').analyses.push(analysis);
    const seen = (pointings.get(word) ?? []).toSorted(([, a], [, b]) => b - a);
    for (const [pointed, count] of seen) register(pointed, 'pointed text').pointedCount += count;
    for (const pointed of knownForms(word)) {
      const same = register(pointed, 'diacritizer');
      // Writers often leave out a dagesh.
      if (compareSpellings(pointed, same.pointed) === 'fuller') same.pointed = pointed;
    }

    const minCount = Math.max(MIN_POINTED.count, MIN_POINTED.share * sum(seen.map(([, count]) => count)));
    return found.filter(
      ({ pointed, from, pointedCount }) =>
        isWord(pointed) &&
        fitsHomograph(pointed, word) &&
        (pointedCount >= minCount || from.some((source) => source !== 'pointed text')),
    );
  };
}

/** A mark or two that an author adds to a bare word do not make a form. */
function isFullyPointed(letters: readonly Letter[]): boolean {
  const needsNoMark = ({ base }: Letter, at: number) =>
    at === letters.length - 1 || 'אהוי'.includes(base) || letters[at + 1]?.base === 'ו';
  return !letters.every(isBare) && letters.every((letter, at) => !isBare(letter) || needsNoMark(letter, at));
}

function groupPointingsByWord(counted: readonly WordCounts[]): Map<string, [string, number][]> {
  const pointings = new Map<string, [string, number][]>();
  for (const [written, count] of counted.values().flatMap((counts) => counts.entries())) {
    const letters = isPointed(written) ? parseLetters(written) : [];
    if (!isFullyPointed(letters)) continue;
    const characters = letters.flatMap((letter) => Object.values(letter) as string[]);
    const pointed = characters.join('').normalize();
    for (const word of new Set([toBareWord(pointed), toPleneSpelling(pointed)]))
      pointings.set(word, [...(pointings.get(word) ?? []), [pointed, count]]);
  }
  return pointings;
}

/** The likely readings, likeliest first. Advances the run's progress by one step. */
export async function rankReadings(
  run: ModelRun,
  word: string,
  knownReadings: readonly KnownReading[],
  sentences: readonly ScannedSentence[],
): Promise<SuggestedReading[]> {
  const contexts = sentences.slice(0, SENTENCES_PER_WORD).map(({ sentence }) => toContext(sentence, word));
  const analyses = knownReadings.map(({ pointed }, digit) => ({ digit, pointed }));
  const models = { diacritizer: analyses.length > 1, classifier: null };
  const modelScores = await scoreContexts(run, contexts, analyses, models);
  const seen = knownReadings.map(
    ({ pointed, pointedCount }) => pointedCount * (toPleneSpelling(pointed) === word ? 1 : DEFECTIVE_SHARE),
  );
  const priorCounts = seen.map((count) => UNSEEN_COUNT + count * Math.min(1, POINTED_WEIGHT / sum(seen)));
  const shares = estimateShares(modelScores, priorCounts);
  const likely = knownReadings
    .map((reading, k) => ({ ...reading, share: shares[k] ?? 0 }))
    .sort((a, b) => b.share - a.share)
    .filter(({ share }, rank) => rank < 2 || (rank < MAX_READINGS && share >= MIN_SHARE));
  return likely.map(({ analyses, ...reading }) => {
    const rivals = knownReadings.map(({ pointed }) => pointed).filter((other) => other !== reading.pointed);
    const traits = {
      lemmas: [...new Set(analyses.map((analysis) => toComparableLemma(analysis, reading.pointed)))],
      partsOfSpeech: [...new Set(analyses.map(({ partOfSpeech }) => partOfSpeech))],
      features: (analyses[0]?.features ?? []).filter((one) =>
        analyses.every(({ features }) => features.includes(one)),
      ),
      telltales: listTelltales(reading.pointed, word, rivals),
    };
    return { ...reading, traits };
  });
}
