import { z } from 'zod';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { estimateBytes, Spool, type Grouped } from '../../util/spool.ts';
import { ROWS_PER_STEP } from '../annotations/collector.ts';
import { openInput } from '../input.ts';
import { readJsonRecords } from '../json-records.ts';
import { checkLimit } from '../limits.ts';
import { recordSchema, type JsonlRecord } from './schema.ts';

type CorpusFields = Required<Pick<JsonlRecord, 'emptyHomographs' | 'intakes' | 'rulings' | 'parserRuns'>>;

export const VOTE_BYTES = 200;

/** A file's records by homograph, and the fields that concern the whole corpus. */
export function readJsonl(
  path: string,
  onProgress: () => void,
): CorpusFields & { homographs: Grouped<JsonlRecord> } {
  const records = new Spool<JsonlRecord>();
  const fields: CorpusFields = { emptyHomographs: [], intakes: [], rulings: [], parserRuns: [] };
  let count = 0;
  for (const { line, value } of readJsonRecords(openInput(path))) {
    if (++count % ROWS_PER_STEP === 0) onProgress();
    const { emptyHomographs, intakes, rulings, parserRuns, ...record } = parseLine(
      recordSchema,
      value,
      path,
      line,
    );
    if (emptyHomographs) fields.emptyHomographs.push(...emptyHomographs);
    if (intakes) fields.intakes.push(...intakes);
    if (rulings) fields.rulings.push(...rulings);
    if (parserRuns) fields.parserRuns.push(...parserRuns);
    const bytes = estimateBytes(record.sentence) + VOTE_BYTES * record.votes.length;
    checkLimit('homographLines', records.add(record.homograph, record, bytes), path, line);
  }
  if (count === 0) throw new InputError(path, null, say`the file is empty`);
  return { ...fields, homographs: records.drain() };
}

export function parseLine<Parsed extends object>(
  schema: z.ZodType<Parsed>,
  value: unknown,
  path: string,
  line: number,
): Parsed {
  const { data, error } = schema.safeParse(value, { error: describeIssue });
  if (data) return data;
  const issue = error?.issues[0];
  const field = z.core.toDotPath(issue?.path ?? []) || say`the line`;
  throw new InputError(path, line, `${field}: ${issue?.message ?? ''}`);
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
