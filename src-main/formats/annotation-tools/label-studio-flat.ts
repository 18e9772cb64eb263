// Label Studio's JSON-MIN, CSV and TSV: a record for each annotation, with the task's data and the controls mixed.
import { z } from 'zod';
import { memoize } from '../../util/memoize.ts';
import { roleOfField, toText } from './fields.ts';
import {
  isOwnTask,
  nameUser,
  OWN_FIELDS,
  resultValue,
  showOptions,
  toAnnotations,
  toResult,
  UNITS,
  type SignedResult,
} from './label-studio-results.ts';
import { parseRecord, parseTime, scalar, type Task, type ToolFormat } from './tasks.ts';

type FlatRecord = Record<string, unknown>;

/** What Label Studio adds to a task's data and results. */
const BOOKKEEPING = new Set(
  'id annotation_id annotator created_at updated_at lead_time agreement history'.split(' '),
);
/** In a CSV, a field of the data gets this prefix if a control has its name. */
const DATA_PREFIX = '_data_';
const hasPrefix = (name: string): boolean => name[0] === '_' && name.startsWith(DATA_PREFIX);

function isValue(item: unknown): boolean {
  if (typeof item !== 'object' || item === null) return false;
  const { choices, labels, taxonomy, text } = item as FlatRecord;
  return (
    Array.isArray(choices ?? labels ?? taxonomy ?? text) || /^(number|rating)$/.test(Object.keys(item).join())
  );
}

/** One choice or one line of text is written bare. Anything else is a value as in the full export, or a list of them. */
const holdsValues = (cell: unknown): boolean => (Array.isArray(cell) ? cell.some(isValue) : isValue(cell));

const values = z.record(
  z.string(),
  z.array(z.union([resultValue, scalar.transform((choice) => ({ choices: [choice] }))])),
);

/** A CSV's cell holds a list or an object as JSON. */
function parseCell(cell: unknown): unknown {
  if (typeof cell !== 'string' || (cell[0] !== '[' && cell[0] !== '{')) return cell;
  try {
    return JSON.parse(cell);
  } catch {
    return cell;
  }
}

function listTexts(cell: unknown): string[] {
  if (Array.isArray(cell)) return cell.flatMap(listTexts);
  return typeof cell === 'string' && cell ? [cell] : [];
}

/** Tells the data from the controls as far as the record shows it. A bare text that may be either is both. */
function splitRecord(record: FlatRecord, previous: FlatRecord | undefined) {
  const fields: Task['fields'] = {};
  const results: SignedResult[] = [];
  const names = Object.keys(record);
  // JSON-MIN has the data, then `id`, then the controls, then `annotator`. A CSV's columns are sorted by name.
  const [id, annotator] = [names.indexOf('id'), names.indexOf('annotator')];
  const hasPrefixes = names.some(hasPrefix);
  const sameTask = id >= 0 && previous?.id === record.id ? previous : undefined;
  for (let index = 0; index < names.length; index++) {
    const name = names[index] as string;
    if (BOOKKEEPING.has(name)) continue;
    const cell = parseCell(record[name]);
    if (hasPrefixes && hasPrefix(name)) fields[name.slice(DATA_PREFIX.length)] = cell;
    else if (holdsValues(cell)) {
      const { [name]: parsed = [] } = parseRecord(values, { [name]: [cell].flat() });
      results.push(...parsed.map((value) => toResult(name, value)));
    } else if (hasPrefixes && DATA_PREFIX + name in record) {
      results.push({ control: name, origin: 'picked', labels: listTexts(cell) });
    } else {
      fields[name] = cell;
      // Data is the same in all of a task's records.
      const varies = sameTask && typeof cell === 'string' && sameTask[name] !== cell;
      const origin = varies || (id > 0 && id < index && index < annotator) ? 'picked' : 'unknown';
      const labels = listTexts(cell);
      if (labels.length > 0) results.push({ control: name, origin, labels, isField: true });
    }
  }
  return { fields, results };
}

const nameAnnotator = memoize(nameUser, 1000);

function readTask(record: FlatRecord, previous: FlatRecord | undefined): Task {
  const { fields, results } = splitRecord(record, previous);
  const who = nameAnnotator(toText(record.annotator));
  const mayBeTrimmed =
    !('annotation_id' in record) && (record.lead_time || results.some(({ isField }) => !isField));
  // Nobody has answered this task, so all that it holds was uploaded.
  if (who === null && !record.annotation_id && !mayBeTrimmed)
    return {
      fields,
      annotations: [],
      unsubmitted: Number(results.some(({ control }) => roleOfField(control) === 'label')),
      uploaded: results.flatMap(({ control, isField }) => (isField ? control : [])),
    };

  // Label Studio credits an imported annotation to whoever imported it. Only work in its editor has a lead time.
  const isNew = ({ control, isField }: SignedResult) =>
    Number(record.lead_time) > 0 && !(isField && OWN_FIELDS.includes(control));
  const isOwn = isOwnTask(fields);
  const submitted = isOwn ? results.filter((result) => result.voter ?? isNew(result)) : results;
  const time = parseTime(record.updated_at || record.created_at);
  const annotations = toAnnotations({ who, kind: 'tagger', time }, submitted);
  showOptions(fields, annotations);
  return { fields, annotations, unsubmitted: Number(isOwn && submitted.length === 0) };
}

export const labelStudioFlat: ToolFormat = {
  format: 'label-studio',
  isSignedBy: (record) => 'annotation_id' in record && 'annotator' in record,
  resembles: (record) =>
    'lead_time' in record || Object.values(record).some((cell) => Array.isArray(cell) && cell.some(isValue)),
  createReader() {
    let previous: FlatRecord | undefined;
    return (record) => {
      const task = readTask(record, previous);
      previous = record;
      return task;
    };
  },
  units: UNITS,
  hasAliases: true,
  isUnordered: true,
};
