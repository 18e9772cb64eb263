// Label Studio's JSON: a list of tasks, each with its data, annotations and predictions.
import { z } from 'zod';
import { embeddedDecisionSchema } from '../annotations/annotated-sentence.ts';
import {
  isOwnTask,
  nameUser,
  ownVoter,
  resultValue,
  showOptions,
  toAnnotations,
  toResult,
  UNITS,
  type SignedResult,
} from './label-studio-results.ts';
import { parseRecord, parseTime, scalar, type Task, type ToolFormat } from './tasks.ts';

const text = z.string().nullish();

const results = z
  .array(
    z.object({
      from_name: text,
      origin: text,
      // A relation has no value.
      value: resultValue.default({}),
      magiah: ownVoter.optional(),
    }),
  )
  .nullish();

const user = z.union([
  z.object({ id: scalar.nullish(), email: text, username: text, first_name: text, last_name: text }),
  scalar,
]);

const annotation = z.object({
  id: z.unknown().optional(),
  completed_by: user.nullish(),
  was_cancelled: z.boolean().nullish(),
  skipped: z.boolean().nullish(),
  created_at: z.unknown().optional(),
  updated_at: z.unknown().optional(),
  lead_time: z.unknown().optional(),
  parent_prediction: z.unknown().optional(),
  result: results,
});
type Annotation = z.output<typeof annotation>;

const task = z.object({
  data: z.record(z.string(), z.unknown()).default({}),
  annotations: z.array(annotation).nullish(),
  completions: z.array(annotation).nullish(),
  // An export may hold only the ids of predictions.
  predictions: z
    .array(
      z.union([z.object({ model_version: scalar.nullish(), result: results }), scalar.transform(() => null)]),
    )
    .nullish(),
  drafts: z.array(z.unknown()).nullish(),
  meta: z.object({ decisions_in_magiah: z.array(embeddedDecisionSchema).optional() }).nullish(),
});

function nameAnnotator({ completed_by: user }: Annotation): string | null {
  if (typeof user !== 'object' || user === null) return nameUser(user);
  const { id, email, username, first_name, last_name } = user;
  return nameUser(email || username || [first_name, last_name].join(' ').trim() || id);
}

function toResults(all: Annotation['result']): SignedResult[] {
  let lists = 0;
  // A list has one result for a task, so two of them are two controls.
  const nameControl = ({ labels, text, start }: z.output<typeof resultValue>): string => {
    if (labels) return 'labels';
    if (Array.isArray(text)) return 'textarea';
    return start === undefined && ++lists > 1 ? `choices ${lists}` : 'choices';
  };
  return (all ?? []).map(({ from_name, value, magiah }) =>
    toResult(from_name ?? nameControl(value), value, magiah),
  );
}

/**
 * Whether the annotation is a copy that nobody worked on. Label Studio credits a copy of a prediction, or an imported
 * annotation, to whoever gave the command. Only work in its editor has a lead time.
 */
function isCopy({ lead_time, parent_prediction, result }: Annotation, isOwn: boolean): boolean {
  if (lead_time || !result?.length) return false;
  if (result.some(({ origin }) => origin === 'manual' || origin === 'prediction-changed')) return false;
  if (result.some(({ magiah, value }) => magiah ?? value.magiah)) return false;
  return isOwn || Boolean(parent_prediction) || result.every(({ origin }) => origin === 'prediction');
}

function readTask(record: Record<string, unknown>): Task {
  const { data, annotations, completions, predictions, drafts, meta } = parseRecord(task, record);
  const completed = (annotations ?? completions ?? []).filter((one) => !one.was_cancelled && !one.skipped);
  const submitted = completed.filter((one) => !isCopy(one, isOwnTask(data)));
  // Where the times are missing, the ids still show which annotation came later.
  submitted.sort((a, b) => Number(a.id) - Number(b.id) || 0);
  const all = submitted.flatMap((one) =>
    toAnnotations(
      { who: nameAnnotator(one), kind: 'tagger', time: parseTime(one.updated_at ?? one.created_at) },
      toResults(one.result),
    ),
  );
  for (const { model_version, result } of predictions?.filter((one) => one !== null) ?? [])
    all.push(
      ...toAnnotations({ who: model_version || 'Label Studio model', kind: 'classifier' }, toResults(result)),
    );
  showOptions(data, all);
  return {
    fields: data,
    annotations: all,
    unsubmitted: completed.length - submitted.length + (drafts?.length ?? 0),
    decisions: meta?.decisions_in_magiah,
  };
}

const hasData: ToolFormat['resembles'] = ({ data }) => typeof data === 'object' && data !== null;

export const labelStudio: ToolFormat = {
  format: 'label-studio',
  isSignedBy: (record) =>
    hasData(record) && ['annotations', 'completions', 'predictions'].some((key) => key in record),
  resembles: hasData,
  createReader: () => readTask,
  units: UNITS,
  hasAliases: true,
};
