// How a file's columns and labels were read, for the import preview, and how the user may override that.
import { isSameWord } from '../../hebrew/words.ts';
import { say } from '../../i18n/say.ts';
import { quoteCell, normalizeCell } from '../cells.ts';

export type Role = Exclude<ColumnUse, 'votes' | 'ignore'>;

/** `votes` is a column of one tagger's labels, headed by that tagger's name. */
export const COLUMN_USES = [
  'sentence',
  'word',
  'start',
  'end',
  'label',
  'tagger',
  'time',
  'votes',
  'ignore',
] as const;
export type ColumnUse = (typeof COLUMN_USES)[number];

export const KEPT_ANSWERS = ['new', 'old'] as const;
export type KeptAnswers = (typeof KEPT_ANSWERS)[number];

export interface ImportOverrides {
  /** `column` is a heading, or a number from 1. Without `file`, the override applies to every sheet. */
  columns?: readonly { file?: string | undefined; column: string; use: ColumnUse }[] | undefined;
  /** `meaning` is an analysis, `other`, `unsure` or `ignore`. Without `homograph`, it applies to all. */
  labels?: readonly { homograph?: string | undefined; label: string; meaning: string }[] | undefined;
  /** The answers that come under `name` are `tagger`'s. Without `file`, that holds in every file. */
  taggers?: readonly { file?: string | undefined; name: string; tagger: string }[] | undefined;
  /** Which answers count where a tagger has given two. Without `file`, that holds for every file. */
  keep?: readonly { file?: string | undefined; answers: KeptAnswers }[] | undefined;
}

export interface ColumnInterpretation {
  /** The name for this column in an override. */
  column: string;
  heading: string;
  use: ColumnUse;
  examples: string[];
}

export interface SheetInterpretation {
  file: string;
  /** Null outside a workbook. */
  name: string | null;
  /** Null for a sheet that is passed over. */
  headerLine: number | null;
  columns: ColumnInterpretation[];
}

export interface LabelInterpretation {
  homograph: string;
  label: string;
  count: number;
  /** An analysis, `other`, `unsure` or `ignore`. Null where there is a problem. */
  meaning: string | null;
  /** The corpus does not have that analysis yet. */
  isNew: boolean;
  problem: string | null;
  /** The homograph's analyses, with those that the file brings. */
  analyses: { pointed: string; gloss: string | null }[];
}

/** A reader fills this in as it goes, so that a failed read still shows how far it got. */
export interface Interpretation {
  sheets: SheetInterpretation[];
  labels: LabelInterpretation[];
  warnings: string[];
}

export const createInterpretation = (): Interpretation => ({ sheets: [], labels: [], warnings: [] });

/** The analyses that a file's labels bring, in the order that gives them their digits. */
export function listNewAnalyses(
  labels: readonly LabelInterpretation[],
): { homograph: string; pointed: string; gloss: string | null }[] {
  return labels.flatMap(({ homograph, meaning: pointed, isNew, analyses }) =>
    isNew && pointed !== null
      ? [{ homograph, pointed, gloss: analyses.find((one) => one.pointed === pointed)?.gloss ?? null }]
      : [],
  );
}

/** Warnings about overrides that matched nothing, and so may be misspelled. */
export function listUnusedOverrides(
  { columns = [], labels = [] }: ImportOverrides,
  interpretations: readonly Omit<Interpretation, 'warnings'>[],
): string[] {
  const headings = interpretations.flatMap(({ sheets }) =>
    sheets.flatMap(({ columns }) => columns.map(({ heading }) => heading.toLowerCase())),
  );
  const seen = interpretations.flatMap(({ labels }) => labels);
  return [
    ...columns
      .filter(
        ({ column }) => !/^\d+$/.test(column) && !headings.includes(normalizeCell(column).toLowerCase()),
      )
      .map(({ column }) => say`No sheet has a column ${quoteCell(column)}.`),
    ...labels
      .filter(
        ({ homograph, label }) =>
          !seen.some(
            (one) =>
              one.label === normalizeCell(label) && isSameWord(one.homograph, homograph ?? one.homograph),
          ),
      )
      .map(({ label }) => say`No answer has the label ${quoteCell(label)}.`),
  ];
}
