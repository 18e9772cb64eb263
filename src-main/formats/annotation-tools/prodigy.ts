// Prodigy's JSONL: one line for each time that a tagger saw a task.
import { z } from 'zod';
import { isPointed } from '../../hebrew/points.ts';
import { offset, scalar, type ToolFormat, type ToolAnswer } from './tasks.ts';

const option = z.object({ id: scalar, text: z.string().nullish() });

/** An option's id is often a number, which is no digit of Magiah's. */
function labelOf({ id, text }: z.output<typeof option>): string {
  if (!text || /\p{L}_\p{L}/u.test(id)) return id;
  return isPointed(id) ? (isPointed(text) ? id : `${id} — ${text}`) : text;
}

export const prodigy: ToolFormat = {
  recognizes: (record) =>
    ['accept', 'reject', 'ignore'].includes(record.answer as string) ||
    ['_input_hash', '_session_id', 'spans', 'accept'].some((key) => key in record),
  units: ['code point', 'utf-16'],
  task: z
    .looseObject({
      spans: z
        .array(
          z.object({
            start: offset,
            end: offset,
            label: scalar.nullish(),
            text: z.string().nullish(),
            answer: z.string().nullish(),
          }),
        )
        .nullish(),
      options: z.array(option).nullish(),
      accept: z.array(scalar).nullish(),
      label: scalar.nullish(),
      answer: z.string().nullish(),
      meta: z.record(z.string(), z.unknown()).nullish(),
      _annotator_id: scalar.nullish(),
      _session_id: scalar.nullish(),
    })
    .transform(({ spans, options, accept, label, answer, meta, _annotator_id, _session_id, ...fields }) => {
      const by = { who: _annotator_id ?? _session_id ?? null, kind: 'tagger' } as const;
      // A rejection says what the answer is not, which is no vote.
      const ifAccepted = (labels: string[]) => (answer === 'accept' ? labels : []);
      const chosen = accept?.map((id) => labelOf(options?.find((one) => one.id === id) ?? { id }));
      // Where the tagger chooses, a span only shows which word is meant.
      const whole = chosen ?? (options ? [] : label ? [label] : null);
      const answers: ToolAnswer[] = (spans ?? []).map(({ label: own, answer: verdict, ...span }) => ({
        ...by,
        span,
        labels: whole || !own || (verdict ?? 'accept') !== 'accept' ? [] : ifAccepted([own]),
      }));
      if (whole) answers.push({ ...by, labels: ifAccepted(whole) });
      return { fields: { ...meta, ...fields }, answers };
    }),
};
