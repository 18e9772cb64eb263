// Writes a pointing over a word as its file would have it, and changes as little of the word as it can.
import { greatest, sum } from 'd3-array';
import { toPointingKey, toPointingName } from '../../hebrew/pointing-key.ts';
import { moveVowelsOntoVavs } from '../../hebrew/plene-pointing.ts';
import { DAGESH, HOLAM, QAMATS, QUBUTS } from '../../hebrew/letters.ts';
import {
  copyQamatsQatan,
  hasQamatsQatanInOpenSyllable,
  learnQamatsQatan,
  QAMATS_QATAN,
} from '../../hebrew/qamats-qatan.ts';
import { learnTypography } from './typography.ts';
import { LETTER, MARK, toWord } from './words.ts';

/** How often a file has each way of writing each of its words. */
export type WordCounts = ReadonlyMap<string, number>;

/** Two ways of pointing one thing, each as a pattern in a name and the replacement that gives the other way. */
type Choice = [first: Rewrite, second: Rewrite];
type Rewrite = [pattern: RegExp, replacement: string];

const CHOICES: Choice[] = [
  // Which letter of a doubled yod or vav has the points. In חַיִּים the second yod is a vowel letter.
  [
    [/(?<=.)([וי])([\u05B0-\u05B3\u05B5-\u05B8]\u05BC?)\1(?!\p{M})/gu, '$1$1$2'],
    [/(?<=.)([וי])\1([\u05B0-\u05B3\u05B5-\u05B8]\u05BC?)/gu, '$1$2$1'],
  ],
  // The sheva of a final kaf.
  [
    [/(?<=\p{M}.*)ך$/gu, 'ךְ'],
    [/ך\u05B0$/gu, 'ך'],
  ],
  // Whether a holam is on its vav, or on the letter before.
  [
    [/(?<=[^\p{M}וי])([\u05BC\u05C1\u05C2]*)ו\u05B9/gu, `${HOLAM}$1ו`],
    [/(?<!ו)\u05B9(\p{M}*)ו(?!\p{M})/gu, `$1ו${HOLAM}`],
  ],
  // The same for a shuruq.
  [
    [/(?<=[^\p{M}וי])([\u05BC\u05C1\u05C2]*)ו\u05BC(?!\p{M})/gu, `${QUBUTS}$1ו`],
    [/\u05BB(\p{M}*)ו(?!\p{M})/gu, `$1ו${DAGESH}`],
  ],
];

const HOLAM_HASER = '\u05BA';
/** A vav after a letter with a vowel of its own is a consonant. */
const CONSONANT_VAV_WITH_HOLAM = /(?<=[\u05B0-\u05B8]\p{M}*ו)\u05B9/gu;

/** A letter with all that follows it up to the next. */
const CLUSTER = new RegExp(`${LETTER}(?:(?!${LETTER}).)*`, 'gu');
const MARKS = new RegExp(MARK, 'g');
const CANTILLATION = /[\u0591-\u05AF\u05C4\u05C5]/g;
const METEG = '\u05BD';
const RAFE = /\u05BF|\uFB1E/g;
const FULL_VOWEL = /[\u05B4-\u05BB\u05C7]/;
/** The most letters that one convention spans: a consonant and a doubled vav. */
const LONGEST_CONVENTION = 3;

const splitClusters = (word: string): string[] => word.match(CLUSTER) ?? [];

/** Returns what writes an analysis over one of the file's words. */
export function learnPointingConventions(counts: WordCounts): (old: string, analysis: string) => string {
  const names = Array.from(counts.keys(), (source) => toWord(source).analysis);
  const pointLikeFile = learnPointing(names);
  const markQamatsQatan = learnQamatsQatan(names);
  const typeLetter = learnTypography(counts);
  const bySpelling = Map.groupBy(counts.keys(), (source) => toWord(source).homograph);
  // Beside cantillation, a meteg belongs to the verse and not to the word.
  const isCantillated = counts.keys().some((source) => /[\u0591-\u05AF]/.test(source));

  function findUsualSpelling(analysis: string): string | undefined {
    const key = toPointingKey(analysis);
    const same = bySpelling.get(toWord(analysis).homograph)?.filter((other) => toPointingKey(other) === key);
    const usual = greatest(same ?? [], (source) => counts.get(source));
    return isCantillated ? usual?.replace(CANTILLATION, '').replaceAll(METEG, '') : usual;
  }

  function spell(analysis: string, usual: string | undefined): string {
    if (!markQamatsQatan) return usual ?? pointLikeFile(analysis).replaceAll(QAMATS_QATAN, QAMATS);
    return usual === undefined
      ? markQamatsQatan(pointLikeFile(analysis))
      : copyQamatsQatan(analysis, usual.normalize());
  }

  return (old, analysis) => {
    if (toPointingKey(old) === toPointingKey(analysis)) return old;
    const usual = findUsualSpelling(analysis);
    const olds = splitClusters(old);
    const written = splitClusters(spell(analysis, usual)).map((cluster, at) => {
      const own = olds[at] ?? cluster;
      if (toPointingName(own) === toPointingName(cluster)) return own;
      const marks = listMarks(cluster).join('');
      return typeLetter(own, marks + keepOrnaments(listMarks(own).join(''), marks));
    });
    return usual === undefined ? keepOldLetters(olds, written) : written.join('');
  };
}

const listMarks = (cluster: string): string[] => cluster.normalize('NFD').match(MARKS) ?? [];

function learnPointing(names: readonly string[]): (analysis: string) => string {
  const count = ([pattern]: Rewrite): number => sum(names, (name) => Number(name.search(pattern) >= 0));
  const rewrites = CHOICES.flatMap(([first, second]) => {
    const lead = count(first) - count(second);
    return lead === 0 ? [] : [lead > 0 ? second : first];
  });
  const hasHolamHaser = names.some((name) => name.includes(HOLAM_HASER));
  rewrites.push(hasHolamHaser ? [CONSONANT_VAV_WITH_HOLAM, HOLAM_HASER] : [/\u05BA/g, HOLAM]);
  return (analysis) =>
    rewrites.reduce((name, [pattern, replacement]) => {
      const rewritten = name.replace(pattern, replacement).normalize();
      return toPointingKey(rewritten) === toPointingKey(analysis) ? rewritten : name;
    }, moveVowelsOntoVavs(analysis));
}

/** A letter's accents stay. So does its meteg, beside a full vowel, and its rafe, unless it gets a dagesh. */
function keepOrnaments(old: string, marks: string): string {
  const kept = [
    ...(old.match(CANTILLATION) ?? []),
    ...(old.includes(METEG) && FULL_VOWEL.test(marks) ? [METEG] : []),
    ...(marks.includes(DAGESH) ? [] : (old.match(RAFE) ?? [])),
  ];
  return kept.filter((mark) => !marks.includes(mark)).join('');
}

/** A new qamats qatan must not be lost, and an old one must not stay in a syllable that has opened. */
function spoilsQamatsQatan(before: string, after: string): boolean {
  const [from, to] = [toPointingName(before), toPointingName(after)];
  return (
    copyQamatsQatan(from, to) !== to ||
    (hasQamatsQatanInOpenSyllable(to) && !hasQamatsQatanInOpenSyllable(from))
  );
}

/** Leaves as they were all the letters that differ from the old word's only by convention. */
function keepOldLetters(olds: readonly string[], written: readonly string[]): string {
  const key = toPointingKey(written.join(''));
  let best = written;
  for (let start = 0; start < olds.length; start++) {
    for (let end = start + 1; end <= start + LONGEST_CONVENTION; end++) {
      const tried = best.toSpliced(start, end - start, ...olds.slice(start, end));
      const word = tried.join('');
      if (toPointingKey(word) === key && !spoilsQamatsQatan(best.join(''), word)) best = tried;
    }
  }
  return best.join('');
}
