// Prodigy's JSONL: one line for each time that a tagger saw a task.
import { z } from 'zod';
import { isPointed } from '../../hebrew/points.ts';
import { offset, scalar, type ToolFormat, type ToolAnswer } from './tasks.ts';

const text = z.string().nullish();
const option = z.object({ id: scalar, text });
const span = z.object({ start: offset, end: offset, label: scalar.nullish(), text, answer: text });

/** Prefers an option's text to its id, which is often a number unrelated to Magiah's digits. */
function toLabel({ id, text }: z.output<typeof option>): string {
  if (!text || /\p{L}_\p{L}/u.test(id)) return id;
  if (!isPointed(id)) return text;
  return isPointed(text) ? id : `${id} — ${text}`;
}

export const prodigy: ToolFormat = {
  recognizes: (record) =>
    ['accept', 'reject', 'ignore'].includes(record.answer as string) ||
    ['_input_hash', '_session_id', 'spans', 'accept'].some((key) => key in record),
  units: ['code point', 'utf-16'],
  task: z
    .looseObject({
      spans: z.array(span).nullish(),
      options: z.array(option).nullish(),
      accept: z.array(scalar).nullish(),
      label: scalar.nullish(),
      answer: text,
      meta: z.record(z.string(), z.unknown()).nullish(),
      _annotator_id: scalar.nullish(),
      _session_id: scalar.nullish(),
    })
    .transform(({ spans, options, accept, label, answer, meta, _annotator_id, _session_id, ...fields }) => {
      const voter = { who: _annotator_id ?? _session_id ?? null, kind: 'tagger' } as const;
      // A rejection says what the answer is not, which is no vote.
      const ifAccepted = (labels: string[]) => (answer === 'accept' ? labels : []);
      const chosen = accept?.map((id) => toLabel(options?.find((one) => one.id === id) ?? { id }));
      // Where the tagger chooses, a span only shows which word is meant.
      const taskLabels = chosen ?? (options ? [] : label ? [label] : null);
      const answers: ToolAnswer[] = (spans ?? []).map(({ label: spanLabel, answer: verdict, ...span }) => ({
        ...voter,
        span,
        labels: taskLabels || !spanLabel || (verdict ?? 'accept') !== 'accept' ? [] : ifAccepted([spanLabel]),
      }));
      if (taskLabels) answers.push({ ...voter, labels: ifAccepted(taskLabels) });
      return { fields: { ...meta, ...fields }, answers };
    }),
};
