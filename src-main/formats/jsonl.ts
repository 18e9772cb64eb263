// Magiah's own export: one occurrence a line, with every vote and every log entry.
import { z } from 'zod';
import { EXCLUSION_REASONS, SOURCE_KINDS } from '../concepts.ts';
import { InputError } from '../errors.ts';
import { fitsHomograph } from '../hebrew/pointing.ts';
import { isPointed, isWord, unpoint, withoutInvisibles } from '../hebrew/points.ts';
import { formatMarked, MARK, parseMarked, type Sentence } from '../hebrew/sentence.ts';
import { readTextFile } from './text.ts';

const isPointedWord = (text: string): boolean => isWord(text) && isPointed(text);
const name = z.string().min(1);
const pointed = z.string().normalize().refine(isPointedWord, 'must be a pointed word');
const reading = z
  .string()
  .normalize()
  .refine((text) => text === 'other' || isPointedWord(text), 'must be a pointed word or "other"');

const act = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['choose', 'confirm']), reading }),
  z.object({ kind: z.literal('exclude'), reason: z.enum(EXCLUSION_REASONS) }),
  z.object({ kind: z.literal('note'), text: z.string() }),
  z.object({ kind: z.enum(['flag', 'unflag', 'undo', 'redo']) }),
]);

const record = z
  .object({
    homograph: z
      .string()
      .refine((text) => isWord(text) && text === unpoint(text), 'must be an unpointed word'),
    sentence: z
      .string()
      .transform(parseMarked)
      .pipe(
        z.custom<Sentence>((sentence) => sentence !== null, {
          error: `must have its target between two ${MARK} marks`,
        }),
      ),
    votes: z.array(
      z.object({
        source: name,
        kind: z.enum(SOURCE_KINDS),
        answer: z.union([z.literal('unsure'), reading]),
        probabilities: z.record(pointed, z.number().min(0).max(1)).optional(),
      }),
    ),
    log: z
      .array(
        z.object({
          id: name,
          position: z.int(),
          batch: name,
          who: name,
          at: z.iso.datetime(),
          how: name,
          act,
          supersedes: z.array(name),
        }),
      )
      .default([]),
    // These two are on each homograph's first line only.
    analyses: z
      .array(z.object({ digit: z.int().min(1).max(99), pointed, gloss: z.string().nullable().default(null) }))
      .optional(),
    guideline: z.string().nullable().optional(),
  })
  .refine(({ homograph, sentence }) => fitsHomograph(withoutInvisibles(sentence.target).trim(), homograph), {
    path: ['sentence'],
    error: 'the marked word is not the homograph',
  });

export type JsonlRecord = z.output<typeof record>;

/** For other programs. An import works these out again from the votes and the log. */
export interface JsonlSummary {
  id: string;
  label: string | null;
  reviewed: boolean;
  decisions: { decision: z.output<typeof act>; who: string; at: string }[];
  risk: number;
}

export function readJsonl(path: string): JsonlRecord[] {
  return readTextFile(path)
    .text.split(/\r\n|\n|\r/)
    .flatMap((line, index) => (line.trim() === '' ? [] : [parseLine(line, path, index + 1)]));
}

function parseLine(line: string, path: string, number: number): JsonlRecord {
  try {
    return record.parse(JSON.parse(line));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const cause = issue
      ? `${z.core.toDotPath(issue.path) || 'the line'}: ${issue.message}`
      : 'this is not valid JSON';
    throw new InputError(path, number, cause);
  }
}

export function jsonlLine({ id, homograph, sentence, ...rest }: JsonlSummary & JsonlRecord): string {
  const json = JSON.stringify({ id, homograph, sentence: formatMarked(sentence), ...rest });
  // Legal in JSON, but many readers take these for line ends.
  return (
    json.replace(
      /[\u0085\u2028\u2029]/g,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ) + '\n'
  );
}
