import { z } from 'zod';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { describeExceededLimit, LIMITS } from '../limits.ts';
import { estimateBytes, Spool, type Grouped } from '../../util/spool.ts';
import { ROWS_PER_STEP } from '../annotations/collector.ts';
import { openInput } from '../input.ts';
import { readJsonRecords } from '../json-records.ts';
import { recordSchema, type JsonlRecord } from './schema.ts';

/** A file's records by homograph, and the fields that concern the whole corpus. */
interface JsonlFile {
  homographs: Grouped<JsonlRecord>;
  emptyHomographs: NonNullable<JsonlRecord['emptyHomographs']>;
  intakes: NonNullable<JsonlRecord['intakes']>;
  rulings: NonNullable<JsonlRecord['rulings']>;
  parserRuns: NonNullable<JsonlRecord['parserRuns']>;
}

const VOTE_BYTES = 200;

export function readJsonl(path: string, onProgress: () => void): JsonlFile {
  const lines = new Spool<JsonlRecord>();
  const file: Omit<JsonlFile, 'homographs'> = {
    emptyHomographs: [],
    intakes: [],
    rulings: [],
    parserRuns: [],
  };
  let count = 0;
  for (const { line, value } of readJsonRecords(openInput(path))) {
    if (++count % ROWS_PER_STEP === 0) onProgress();
    const {
      emptyHomographs = [],
      intakes = [],
      rulings = [],
      parserRuns = [],
      ...record
    } = parseLine(value, path, line);
    file.emptyHomographs.push(...emptyHomographs);
    file.intakes.push(...intakes);
    file.rulings.push(...rulings);
    file.parserRuns.push(...parserRuns);
    if (
      lines.add(record.homograph, record, estimateBytes(record.sentence) + VOTE_BYTES * record.votes.length) >
      LIMITS.homographLines
    )
      throw new InputError(path, line, describeExceededLimit('homographLines'));
  }
  if (count === 0) throw new InputError(path, null, say`the file is empty`);
  return { ...file, homographs: lines.drain() };
}

function parseLine(value: unknown, path: string, line: number): JsonlRecord {
  const { data, error } = recordSchema.safeParse(value, { error: describeIssue });
  if (data) return data;
  const [issue] = error.issues;
  throw new InputError(
    path,
    line,
    `${z.core.toDotPath(issue?.path ?? []) || say`the line`}: ${issue?.message ?? ''}`,
  );
}

function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return say`is missing`;
  switch (issue.code) {
    case 'invalid_type':
      return say`must be of the type ${issue.expected}`;
    case 'invalid_value':
      return say`must be one of: ${issue.values.map(String).join(', ')}`;
    case 'too_small':
    case 'too_big':
      return say`is too small or too large`;
    default:
      return say`is not a value that this field can have`;
  }
}
