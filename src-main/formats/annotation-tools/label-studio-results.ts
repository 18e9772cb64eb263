// What all of Label Studio's exports have in common: its users, and the values of its controls.
import { z } from 'zod';
import { SOURCE_KINDS } from '../../concepts/index.ts';
import { isPointed } from '../../hebrew/points.ts';
import type { OffsetUnit } from '../annotations/offsets.ts';
import { parseWholeNumber } from '../cells.ts';
import { toOptionLabel } from './options.ts';
import { offset, scalar, type Task, type ToolAnnotation, type ToolResult } from './tasks.ts';

/** Old versions count in UTF-16, and a browser shows CRLF as one character. */
export const UNITS: readonly OffsetUnit[] = ['code point', 'utf-16', 'code point or CRLF'];

const names = z.array(scalar);
const text = z.string().nullish();

/** Label Studio rejects unknown annotators, so Magiah's own export names each source in its result. */
export const ownVoter = z.union([
  z.object({ source: z.string(), kind: z.enum(SOURCE_KINDS) }),
  z.literal('decision'),
]);
export type OwnVoter = z.output<typeof ownVoter>;

export const resultValue = z.object({
  choices: names.optional(),
  labels: names.optional(),
  taxonomy: z.array(names).optional(),
  number: scalar.nullish(),
  rating: scalar.nullish(),
  start: offset.optional(),
  end: offset.optional(),
  // A span's text, or a text area's lines.
  text: z.union([z.string(), names]).nullish().catch(null),
  magiah: z.object({ voter: ownVoter, answer: z.string() }).optional(),
});

export interface SignedResult extends ToolResult {
  voter?: OwnVoter | undefined;
}

export function toResult(
  control: string,
  value: z.output<typeof resultValue>,
  voter?: OwnVoter,
): SignedResult {
  const { choices, labels, taxonomy, number, rating, start, end, text, magiah } = value;
  // A taxonomy's choice is the end of a path.
  const picked = choices ?? labels ?? taxonomy?.flatMap((path) => path.slice(-1));
  const isOnSpan = start !== undefined && end !== undefined;
  const typed = Array.isArray(text) ? text : (number ?? (isOnSpan ? null : text));
  // Stars are seldom an answer, and never certainly one.
  const origin = picked ? 'picked' : rating ? 'unknown' : 'typed';
  const result: SignedResult = { control, origin, labels: picked ?? [rating ?? typed ?? []].flat() };
  if (isOnSpan) result.span = { start, end, text: typeof text === 'string' ? text : null };
  // A label that was changed in Label Studio is no longer its first source's.
  const signer = magiah ? result.labels.join() === magiah.answer && magiah.voter : voter;
  if (signer) result.voter = signer;
  return result;
}

/** Every export names a user by address if it has one, and by number otherwise. */
export function nameUser(user: string | null | undefined): string | null {
  if (!user || user === 'None' || user === '{}') return null;
  const id = parseWholeNumber(user);
  return id === null ? user : `annotator ${id}`;
}

/** The data of a task that Magiah exported. */
export const OWN_FIELDS = ['reviewed', 'homograph', 'text', 'sentence', 'options', 'label'];

/** A flat export may have put a control's result in the place of `label`. */
export const isOwnTask = (data: Task['fields']): boolean =>
  OWN_FIELDS.every((name) => name in data || name === 'label');

/** An exported vote is older than any answer that was given in Label Studio. */
const BEFORE_ANY_ANSWER = 1;

/** Gives a result that Magiah exported back to its source. A decision is no vote. */
export function toAnnotations(
  by: Omit<ToolAnnotation, 'results'>,
  results: SignedResult[],
): ToolAnnotation[] {
  if (!results.some(({ voter }) => voter)) return [{ who: by.who, kind: by.kind, time: by.time, results }];
  return [
    { ...by, results: results.filter(({ voter }) => !voter) },
    ...results.flatMap(({ voter, ...result }) =>
      typeof voter === 'object'
        ? [
            {
              who: voter.source,
              kind: voter.kind,
              isExported: true,
              time: BEFORE_ANY_ANSWER,
              results: [result],
            },
          ]
        : [],
    ),
  ];
}

const optionList = z.array(z.object({ value: scalar, alias: scalar.nullish(), html: text }));

/** Where a task's data holds its list of options, a result holds an option's alias or value, and not what it shows. */
export function showOptions(data: Task['fields'], annotations: readonly ToolAnnotation[]): void {
  const lists: unknown[] = [];
  for (const name in data) if (Array.isArray(data[name])) lists.push(data[name]);
  if (lists.length === 0) return;
  let options: z.output<typeof optionList> | undefined;
  const show = (label: string): string => {
    if (isPointed(label)) return label;
    options ??= lists.flatMap((list) => optionList.safeParse(list).data ?? []);
    const [option, rival] = options.filter(({ value, alias }) => (alias ?? value) === label);
    return option && !rival
      ? toOptionLabel({ id: label, text: option.value, html: option.html }, data.text)
      : label;
  };
  for (const { results } of annotations)
    for (const result of results) if (result.origin !== 'typed') result.labels = result.labels.map(show);
}
