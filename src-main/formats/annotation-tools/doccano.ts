// doccano's JSON and JSONL: a file for each member of a project, or one for all if they share their annotations.
import { z } from 'zod';
import type { InputFile } from '../input.ts';
import type { JsonRecord } from '../json-records.ts';
import { readToolCsv, toRecords } from './csv.ts';
import { roleOfField } from './fields.ts';
import { offset, parseRecord, scalar, type Task, type ToolFormat, type ToolResult } from './tasks.ts';

type Label = Pick<ToolResult, 'labels' | 'span'>;

const label = z.union([
  scalar.transform((name): Label => ({ labels: [name] })),
  z
    .tuple([offset, offset, scalar], z.unknown())
    .transform(([start, end, name]): Label => ({ labels: [name], span: { start, end } })),
  z
    .object({ start_offset: offset, end_offset: offset, label: z.string() })
    .transform(({ start_offset: start, end_offset: end, label }): Label => ({
      labels: [label],
      span: { start, end },
    })),
]);
const labels = z.union([z.array(label), label.transform((one) => [one])]).nullish();

const CONTROLS = { label: labels, labels, cats: labels, entities: labels };
type Control = keyof typeof CONTROLS;
const isControl = (key: string): key is Control => Object.hasOwn(CONTROLS, key);

const task = z.looseObject({
  ...CONTROLS,
  // The text, in some versions.
  data: z.string().optional().catch(undefined),
  meta: z.record(z.string(), z.unknown()).nullish().catch(null),
});

const isSignedBy: ToolFormat['isSignedBy'] = (record) =>
  Array.isArray(record.Comments) && Object.keys(record).some(isControl);

function readTask(record: Record<string, unknown>): Task {
  const { label, labels, cats, entities, data, meta, ...fields } = parseRecord(task, record);
  const values = { label, labels, cats, entities };
  const controls = Object.keys(record).filter(isControl);
  const isSigned = isSignedBy(record);
  // doccano writes its own control, or its pair of `entities` and `cats`, after the fields that were uploaded.
  const last = controls.at(-1) ?? '';
  const own = last.startsWith('label') ? [last] : ['entities', 'cats'];
  const results = controls.flatMap((control) => {
    const origin = isSigned && !own.includes(control) ? 'uploaded' : 'picked';
    return (values[control] ?? []).map((one): ToolResult => ({ control, origin, ...one }));
  });
  return {
    fields: { text: data, ...meta, ...fields },
    // doccano itself names nobody in a record, so there a name was uploaded too.
    annotations: [{ who: isSigned ? null : findTagger(fields), kind: 'tagger', results }],
  };
}

function findTagger(fields: Task['fields']): string | null {
  const named = Object.keys(fields).filter((name) => roleOfField(name) === 'tagger');
  for (const name of ['tagger', 'username', 'annotator', ...named]) {
    const value = fields[name];
    if (typeof value === 'number') return name === 'annotator' ? `annotator ${value}` : String(value);
    if (typeof value === 'string') return value;
  }
  return null;
}

export const doccano: ToolFormat = {
  format: 'doccano',
  isSignedBy,
  resembles: (record) => Object.keys(record).some(isControl),
  createReader: () => readTask,
  units: ['utf-16', 'grapheme', 'code point', 'code point or CRLF'],
};

/** doccano's CSV is an ordinary sheet, unless it has two labels in a cell, which it joins with "#". */
export const hasJoinedLabels = (input: InputFile, headings: readonly string[]): boolean =>
  /^id,text,(.*,)?label,Comments$/.test(headings.join()) &&
  toRecords(readToolCsv(input)).some(({ value }) => /.#./.test(String(value.label)));

export const readDoccanoCsv = (input: InputFile): IteratorObject<JsonRecord> =>
  toRecords(readToolCsv(input)).map(({ line, value }) => ({
    line,
    value: { ...value, label: String(value.label).split('#').filter(Boolean), Comments: [] },
  }));
