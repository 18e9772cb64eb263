// Prodigy's JSONL: one line for each time that a tagger saw a task.
import { z } from 'zod';
import { isPointed } from '../../hebrew/points.ts';
import { roleOfField } from './fields.ts';
import { toOptionLabel } from './options.ts';
import {
  offset,
  parseRecord,
  parseTime,
  scalar,
  type Origin,
  type Task,
  type ToolFormat,
  type ToolResult,
} from './tasks.ts';

const text = z.string().nullish();
const task = z.object({
  spans: z
    .array(z.object({ start: offset, end: offset, label: scalar.nullish(), text, answer: text }))
    .nullish(),
  options: z.array(z.object({ id: scalar, text: scalar.nullish(), html: text })).nullish(),
  accept: z.array(scalar).nullish(),
  user_input: scalar.nullish(),
  label: scalar.nullish(),
  answer: text,
  meta: z.record(z.string(), z.unknown()).nullish(),
  _view_id: text,
  view_id: text,
  _annotator_id: scalar.nullish(),
  _session_id: scalar.nullish(),
});

/** A session that was opened with no name gets the time at which the server started, or else "default". */
const UNNAMED_SESSION = /(?:^|-)(?:\d{4}-\d\d-\d\d[_T ][\d:.+-]+Z?|default|None)$|^$/;
const isUsersField = (name: string): boolean =>
  !Object.hasOwn(task.shape, name) && !/^(?:_|field_|html$)/.test(name);

/** The interface of a record that a script wrote or trimmed. */
function inferView(record: Record<string, unknown>, options: z.output<typeof task>['options']): string {
  if (options?.some(({ id, text, html }) => isPointed(html ?? text ?? id))) return 'choice';
  return 'field_id' in record && !options && !record.spans ? 'text_input' : 'blocks';
}

/** The user's own texts, as results. */
function listFields(record: Record<string, unknown>, findOrigin: (name: string) => Origin): ToolResult[] {
  return Object.entries(record).flatMap(([control, value]) =>
    typeof value === 'string' && value && isUsersField(control)
      ? { control, origin: findOrigin(control), labels: [value], isField: true }
      : [],
  );
}

function readTask(record: Record<string, unknown>): Task {
  const {
    spans,
    options,
    accept,
    user_input,
    label,
    answer,
    meta,
    _view_id,
    view_id,
    _annotator_id,
    _session_id,
  } = parseRecord(task, record);
  // A review is made in the interface of the tasks that it reviews.
  const view = (_view_id === 'review' ? view_id : _view_id) ?? inferView(record, options);
  const hasChoice = Boolean(options ?? accept);

  // Each interface asks for one thing, and only shows the rest. `blocks` may combine any of them.
  const asksForSpans = view === 'blocks' || /^(?:ner|spans|pos|relations)/.test(view);
  const results = (spans ?? []).map(({ label, answer: verdict, ...span }): ToolResult => ({
    control: 'spans',
    origin: 'picked',
    labels: asksForSpans && label && (verdict ?? 'accept') === 'accept' ? [label] : [],
    span,
  }));
  if (accept) {
    const labels = accept.map((id) =>
      toOptionLabel(options?.find((one) => one.id === id) ?? { id }, record.text),
    );
    results.push({ control: 'accept', origin: 'picked', labels });
  }
  if (user_input) results.push({ control: 'user_input', origin: 'typed', labels: [user_input] });
  if (label && !hasChoice && view !== 'text_input' && !view.endsWith('_manual'))
    results.push({
      control: 'label',
      origin: view === 'classification' ? 'picked' : 'unknown',
      labels: [label],
    });
  if (_view_id === 'blocks' || view === 'text_input') {
    // A text box may save under any name.
    const origin = hasChoice || 'user_input' in record ? 'uploaded' : 'unknown';
    results.push(...listFields(record, (name) => (name === record.field_id ? 'typed' : origin)));
  } else if (!_view_id && !hasChoice && !spans && results.length === 0) {
    // Nothing shows that there was a text box, so a reading in an oddly named field is only asked about.
    const fields = listFields(record, (name) => (roleOfField(name) === 'label' ? 'unknown' : 'uploaded'));
    results.push(...fields.filter(({ labels }) => labels.some(isPointed)));
  }

  const who = [_annotator_id, _session_id].find((id) => !UNNAMED_SESSION.test(id ?? '')) ?? null;
  // A rejection says what the answer is not, which is no vote.
  const given = answer === 'accept' ? results : results.map((result) => ({ ...result, labels: [] }));
  return {
    fields: meta ? { ...meta, ...record } : record,
    annotations: [{ who, kind: 'tagger', time: parseTime(record._timestamp), results: given }],
    unsubmitted: Number(!answer && results.some(({ labels }) => labels.length > 0)),
  };
}

export const prodigy: ToolFormat = {
  format: 'prodigy',
  isSignedBy: (record) =>
    ['_input_hash', '_task_hash', '_session_id', '_view_id'].some((key) => key in record),
  resembles: (record) =>
    ['accept', 'reject', 'ignore'].includes(record.answer as string) ||
    'spans' in record ||
    'accept' in record,
  createReader: () => readTask,
  units: ['code point', 'utf-16', 'code point or CRLF'],
  hasSessions: true,
};
