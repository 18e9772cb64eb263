// A diacritizer's votes on every word of pointed text.
import { bisectRight, rollup } from 'd3-array';
import type { OutputFile } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { Word } from '../../formats/documents/format.ts';
import { UNALIGNED, WordAligner } from '../../formats/pointed-text/align.ts';
import { countLineBreaks } from '../../formats/pointed-text/passages.ts';
import { findWordSpans, readWords } from '../../formats/pointed-text/words.ts';
import { carryPointing, measurePointing, withQamatsQatan } from '../../hebrew/plene-pointing.ts';
import { toPointingKey } from '../../hebrew/pointing-key.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { memoize } from '../../util/memoize.ts';
import type { ImportContext } from '../context.ts';
import type { WordVote } from './word-votes.ts';

/** A file is of the corpus's text if this share of its words is found there, or if it has this share of a document. */
const LEAST_SHARES = { ofFile: 0.5, ofDocument: 0.8 };
/** A shorter document may be a formula that other texts have too. */
const LEAST_DOCUMENT_WORDS = 20;
/** Of the words of a file that a diacritizer has pointed. */
const LEAST_POINTED_SHARE = 0.2;

const isFullyPointed = ({ analysis }: Word): boolean => measurePointing(analysis) === 1;

/** A diacritizer may give up on a file, but not on all. */
export function requirePointedOutput(files: readonly OutputFile[]): void {
  const isPointed = ({ readText }: OutputFile): boolean => {
    const text = readText();
    const words = readWords(text, findWordSpans(text));
    return words.filter(isFullyPointed).length > LEAST_POINTED_SHARE * words.length;
  };
  if (!files.some(isPointed))
    throw new InputError(
      files[0]?.path ?? '',
      null,
      say`this is no diacritizer's output: it has little or no pointed text`,
    );
}

export function* alignDiacritizerOutput(
  { corpus, report, warnings }: ImportContext,
  files: readonly OutputFile[],
  onMisfit: (error: InputError) => void,
): Generator<WordVote> {
  const gold = loadGold(corpus);
  let skeletons = 0;
  const numberSkeleton = memoize(() => skeletons++);
  // Diacritizers add and drop vowel letters.
  const toNumber = memoize(({ homograph }: Word) => numberSkeleton(homograph.replace(/[וי'"]/g, '')));
  const aligner = new WordAligner({ words: gold.words.map(toNumber), openings: gold.openings });
  const answers = new Array<Word | undefined>(gold.words.length);
  let strays = 0;

  // Files that are named as the gold's come first, so that no other takes their places.
  const named = files.map((file) => ({ ...file, start: findStartByName(gold, file.path) }));
  named.sort((a, b) => Number(a.start === undefined) - Number(b.start === undefined));
  for (const [done, { path, readText, start }] of named.entries()) {
    report('reading', done, files.length);
    const text = readText();
    const spans = findWordSpans(text);
    const words = readWords(text, spans);
    const places = aligner.align(words.map(toNumber), start);
    const found = places.filter((place) => place !== UNALIGNED);
    if (found.length >= LEAST_SHARES.ofFile * words.length || coversDocument(gold, found)) {
      for (const [at, place] of places.entries()) if (place !== UNALIGNED) answers[place] = words[at];
      strays += words.length - found.length;
    } else {
      aligner.release(found);
      const line = 1 + countLineBreaks(text.slice(0, spans[2 * places.indexOf(UNALIGNED)]));
      const percent = Math.round(100 * (1 - found.length / words.length));
      const cause = say`this is the output for another text, or repeats another file: ${percent}% of its words have no place in the corpus's text`;
      onMisfit(new InputError(path, line, cause));
    }
  }

  const mayVote = memoize(isFullyPointed);
  const toVote = buildVoteReader(gold);
  let [missing, unusable] = [0, 0];
  for (const [place, own] of gold.words.entries()) {
    const [key, answer] = [gold.keys[place], answers[place]];
    if (!key) continue;
    const vote = answer && mayVote(answer) && toVote(answer, own);
    if (vote) yield [key, vote];
    else if (answer) unusable++;
    else missing++;
  }
  if (unusable > 0)
    warnings.push(
      say`Words that the output leaves bare or half pointed, or spells otherwise, and so no vote: ${unusable}.`,
    );
  if (missing > 0) warnings.push(say`Words of the corpus that the output lacks: ${missing}.`);
  if (strays > 0) warnings.push(say`Words of the output that the corpus lacks: ${strays}.`);
}

/** Returns what gives an answer the letters of the gold's word. */
function buildVoteReader({ words }: Gold): (answer: Word, own: Word) => Word | null {
  const bySpelling = Map.groupBy(new Set(words), ({ homograph }) => homograph);
  const findPointing = (among: readonly Word[], name: string): Word | undefined =>
    among.find(({ analysis }) => toPointingKey(analysis) === toPointingKey(name));
  const carry = (answer: Word, { homograph }: Word): Word | null => {
    const analysis = carryPointing(answer.analysis, homograph);
    return analysis === null ? null : { homograph, analysis };
  };
  const carryOntoItself = memoize((answer: Word) => carry(answer, answer));
  return (answer, own) => {
    if (answer.homograph === own.homograph) return carryOntoItself(answer);
    const vote = carry(answer, own);
    if (!vote || vote.analysis === own.analysis) return vote && own;
    // The holam of a vav that the text lacks may stand for a qamats qatan, which the text has here or elsewhere.
    const [attested = [], withQatan] = [bySpelling.get(own.homograph), withQamatsQatan(vote.analysis)];
    return (
      findPointing([own], withQatan) ??
      findPointing(attested, vote.analysis) ??
      findPointing(attested, withQatan) ??
      vote
    );
  };
}

/** The words of all the documents, one after another. */
interface Gold {
  words: Word[];
  keys: (OccurrenceKey | null)[];
  openings: number[];
  /** Where each document starts. */
  starts: number[];
  /** Undefined for a name that several documents have. */
  startsByName: Map<string, number | undefined>;
}

function loadGold({ documents }: Corpus): Gold {
  const gold: Gold = { words: [], keys: [], openings: [], starts: [], startsByName: new Map() };
  for (const { id, source, file } of documents.list()) {
    const start = gold.words.length;
    for (const { text, spans, keys } of documents.loadOwnPassages(id)) {
      if (keys.every((key) => key === null)) continue;
      const opening = gold.words.length === start ? 2 : 1;
      gold.openings.push(...keys.map((_, at) => (at === 0 ? opening : 0)));
      gold.words.push(...readWords(text, spans));
      gold.keys.push(...keys);
    }
    if (gold.words.length === start) continue;
    gold.starts.push(start);
    for (const name of [file, `${source}/${file}`])
      gold.startsByName.set(name, gold.startsByName.has(name) ? undefined : start);
  }
  return gold;
}

/** By the longest end of the path that names a document. */
function findStartByName({ startsByName }: Gold, path: string): number | undefined {
  const parts = path.split(/[\\/]/);
  return parts
    .map((_, at) => startsByName.get(parts.slice(at).join('/')))
    .find((start) => start !== undefined);
}

/** True of one file that holds more texts than the corpus has. */
function coversDocument({ starts, words }: Gold, places: Int32Array): boolean {
  const counts = rollup(
    places,
    ({ length }) => length,
    (place) => bisectRight(starts, place),
  );
  return counts.entries().some(([next, count]) => {
    const length = (starts[next] ?? words.length) - (starts[next - 1] as number);
    return (
      count >= LEAST_SHARES.ofDocument * length && count >= Math.min(LEAST_DOCUMENT_WORDS, words.length / 2)
    );
  });
}
