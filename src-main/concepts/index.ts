/** An analysis's key within its homograph, from 1. It never changes, and is local to one corpus. */
export type Digit = number;

/** What a target can be: a listed analysis, or a reading that is not listed. */
export type Reading = Digit | 'other';

export type Answer = Reading | 'unsure';

export interface Analysis {
  digit: Digit;
  /** In NFC. */
  pointed: string;
  gloss: string | null;
}

/** A word as a parser cut and tagged it. */
export interface Parse {
  /** The particles before the stem, with the article that ב, כ and ל swallow: ב and ה for בַּבַּיִת. */
  prefixes: string[];
  /** The word's other letters, with those of its suffix. */
  stem: string;
  /** Empty where the parser gives none, and pointed where it points it. */
  lemma: string;
  partOfSpeech: string;
  /** Sorted, with one value each. A suffix's are like `Person[psor]=3`. */
  features: string[];
  hasSuffix: boolean;
}

/** In characters. */
export const LONGEST_TEXTS = { gloss: 500, guideline: 10_000 };

/** The most that one neighbouring word may make up of an analysis's published sentences. */
export interface Cap {
  side: 'before' | 'after';
  word: string;
  share: number;
}

/** What else is known of an analysis. An empty list says nothing. */
export interface Traits {
  lemmas: string[];
  partsOfSpeech: string[];
  /** As Universal Dependencies writes them: `Gender=Fem`. */
  features: string[];
  /** Its unpointed morphemes: ה and קפה. */
  segments: string[];
  /** Unpointed spellings that fit this reading alone, or nearly so. */
  telltales: string[];
  caps: Cap[];
}

export const NO_TRAITS: Traits = {
  lemmas: [],
  partsOfSpeech: [],
  features: [],
  segments: [],
  telltales: [],
  caps: [],
};

/** What the expert can edit of an analysis. */
export interface AnalysisFields extends Omit<Analysis, 'digit'> {
  /** Its share of the homograph's occurrences in natural text. */
  naturalShare: number | null;
  traits: Traits;
  mergedInto: Digit | null;
}

/** The analyses of each homograph, by its unpointed form. */
export type Inventory = ReadonlyMap<string, readonly KnownAnalysis[]>;

export interface KnownAnalysis extends Analysis {
  /** Its earlier pointed forms, which files may still use. */
  formerly?: readonly string[];
  formerGlosses?: readonly string[];
  /** The analysis that it was merged into, or else its own digit. */
  standsFor?: Digit;
}

export const SOURCE_KINDS = ['gold', 'tagger', 'classifier', 'diacritizer', 'parser'] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

/** A model's probability for each analysis, by digit. */
export type Probabilities = Readonly<Record<Digit, number>>;

export interface Source {
  name: string;
  kind: SourceKind;
}

/** A file of a diacritizer's or a parser's output. It is read when needed, from the disk or from the corpus. */
export interface OutputFile {
  path: string;
  readText: () => string;
}

export interface ModelOutput {
  source: Source;
  files: readonly OutputFile[];
}

/** The source that `classify` votes as, unless it is given another name. */
export const CLASSIFIER = { name: 'classifier', kind: 'classifier' } as const satisfies Source;

/** The source that `classify` votes as in a treebank, on the tokens whose spelling has one parse. */
export const PARSE_CHECK = { name: 'parse check', kind: 'classifier' } as const satisfies Source;

/** The source that `diacritize` votes as. */
export const DIACRITIZER = { name: 'diacritizer', kind: 'diacritizer' } as const satisfies Source;

/** The tagger that an exported sheet's labels vote as. They repeat what others said, so they second no one. */
export const EXPORTED_LABELS = 'Magiah export';

/** The source of one of several labels that a tagger gave at once. */
export const nameRival = (tagger: string, number: number): string => `${tagger} (label ${number})`;

/** The tagger behind a source that `nameRival` named. Any other source stands for itself. */
export const toTaggerOfRival = (name: string): string => name.replace(/ \(label \d+\)$/, '');

export interface Vote {
  source: Source;
  answer: Answer;
  probabilities: Probabilities | null;
}

/** A line of a gold folder: its file's path within the folder, and its number from 1. */
export interface GoldPosition {
  file: string;
  line: number;
}

export const EXCLUSION_REASONS = [
  'ambiguous',
  'typo',
  'not-hebrew',
  'fragment',
  'duplicate',
  'offensive',
] as const;
export type ExclusionReason = (typeof EXCLUSION_REASONS)[number];

export type Decision =
  { kind: 'choose' | 'confirm'; reading: Reading } | { kind: 'exclude'; reason: ExclusionReason };

/** An answer's name, which means the same in every corpus: its pointed form, "other" or "unsure". */
export function nameAnswer(answer: Answer, analyses: readonly Analysis[]): string {
  return analyses.find(({ digit }) => digit === answer)?.pointed ?? String(answer);
}

export interface NamedVote {
  source: string;
  kind: SourceKind;
  answer: string;
  probabilities?: Record<string, number> | undefined;
}

export function toNamedVote(
  { source, answer, probabilities }: Vote,
  analyses: readonly Analysis[],
): NamedVote {
  const spelled = Object.entries(probabilities ?? {}).map(
    ([digit, p]) => [nameAnswer(Number(digit), analyses), p] as const,
  );
  return {
    source: source.name,
    kind: source.kind,
    answer: nameAnswer(answer, analyses),
    probabilities: probabilities ? Object.fromEntries(spelled) : undefined,
  };
}

/** What a concordance can be filtered by. `disputed` means that the dispute is still open. */
export const STATES = [
  'disputed',
  'decided',
  'undecided',
  'corrected',
  'flagged',
  'noted',
  'hard',
  'unsynced',
] as const;
export type State = (typeof STATES)[number];

/** The most sentences that one act, or one audit, may hold. */
export const BULK_LIMIT = 10_000;

/** How many of the latest decisions the hit rate counts. */
export const RECENT_DECISIONS = 20;

/** From this risk up, a label joins the default queue although no vote objects to it. */
export const SUSPECT_RISK = 0.03;

/** When this many "other" decisions look alike, the window offers to make them an analysis. */
export const ENOUGH_OTHERS = 3;

/** An act on more occurrences than a family page holds was probably not read one by one, as with imported errata. */
export const LARGEST_READ_BATCH = 16;

/** To three decimals, and upwards, since no p-value may be shown smaller than its resamples support. */
export function roundPValue(p: number): { value: number; isBound: boolean } {
  const value = Math.ceil(1000 * p - 1e-9) / 1000;
  return { value, isBound: value <= 0.001 };
}
