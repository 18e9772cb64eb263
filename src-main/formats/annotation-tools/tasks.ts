// What the annotation tools' exports have in common: a task has fields and annotations, and an annotation has a
// result for each control that was filled in.
import { z } from 'zod';
import type { SourceKind } from '../../concepts/index.ts';
import { say } from '../../i18n/say.ts';
import type { EmbeddedDecision } from '../annotations/annotated-sentence.ts';
import type { ColumnUse } from '../annotations/interpretation.ts';
import type { OffsetUnit } from '../annotations/offsets.ts';
import type { TaggerNames } from '../annotations/tagger-names.ts';
import { RowError } from '../cells.ts';

export const offset = z.int().nonnegative();
/** A text or a number, as a text. A union with a transform takes several times as long. */
export const scalar = z.union([z.string(), z.number().transform(String)]);

export interface ToolSpan {
  start: number;
  end: number;
  text?: string | null | undefined;
}

/**
 * How a result came into the export: a person `picked` it from a list or `typed` it, or it was `uploaded` with the
 * task. Some exports mix the three, and then it is `unknown`.
 */
export type Origin = 'picked' | 'typed' | 'uploaded' | 'unknown';

export interface ToolResult {
  /** The name of the list, text box or field. */
  control: string;
  origin: Origin;
  /** Empty for a span that only shows the target. */
  labels: readonly string[];
  span?: ToolSpan | undefined;
  /** It is also one of the task's fields, so it may be the sentence or the word. */
  isField?: boolean;
}

/** What one person or model gave for a task at one time. */
export interface ToolAnnotation {
  /** Null where the file does not say. */
  who: string | null;
  kind: SourceKind;
  /** In milliseconds. */
  time?: number | undefined;
  /** It is a vote that Magiah itself exported. */
  isExported?: boolean;
  results: ToolResult[];
}

export interface Task {
  /** The user's own fields, which are recognized by the same names as a sheet's columns. */
  fields: Record<string, unknown>;
  annotations: ToolAnnotation[];
  /** The fields that this task shows to be uploaded, in an export that mixes fields and controls. */
  uploaded?: readonly string[];
  /** How many answers were left out because no person submitted them. */
  unsubmitted?: number;
  decisions?: EmbeddedDecision[] | undefined;
}

export interface ToolFormat {
  format: 'label-studio' | 'prodigy' | 'doccano';
  /** Whether the record has fields that only this tool writes. */
  isSignedBy(record: Record<string, unknown>): boolean;
  /** Whether the record has this tool's shape, as one that a script wrote or trimmed may have. */
  resembles(record: Record<string, unknown>): boolean;
  /** Returns the reader of one file's records, which must be given them in order. */
  createReader(): (record: Record<string, unknown>) => Task;
  units: readonly OffsetUnit[];
  /** The export may hold an option's code in place of the text that the tagger saw. */
  hasAliases?: boolean;
  /** A tagger has another name in each dataset. */
  hasSessions?: boolean;
  /** A later record need not hold a later answer. */
  isUnordered?: boolean;
}

/** What the steps of reading one export share. */
export interface ToolContext {
  file: string;
  tool: ToolFormat;
  taggers: TaggerNames;
  isLabel: (text: string) => boolean;
  /** Normalizes a label. One that says there is no value, such as `NA`, becomes empty. */
  readLabel: (text: string) => string;
  /** The use that the request gives a field or a control. */
  findOverride: (name: string) => ColumnUse | null;
}

export function parseRecord<Output>(schema: z.ZodType<Output>, record: unknown): Output {
  const { data, error } = schema.safeParse(record);
  if (!error) return data;
  throw new RowError(
    say`${z.core.toDotPath(error.issues[0]?.path ?? [])} is missing, or not as this tool writes it`,
  );
}

/** Reads seconds since 1970, or an ISO date. A spreadsheet's dates are not read, since day and month may be swapped. */
export function parseTime(time: unknown): number | undefined {
  if (typeof time === 'number') return time * 1000;
  if (typeof time !== 'string') return undefined;
  return (/^\d{4}-/.test(time) ? Date.parse(time) : Number(time) * 1000) || undefined;
}
