// doccano's JSONL, a file for each tagger. Label Studio's JSON-MIN has much the same shape.
import { z } from 'zod';
import { offset, roleOfField, scalar, type ToolFormat, type ToolAnswer } from './tasks.ts';

type Annotation = Pick<ToolAnswer, 'labels' | 'span'>;

const annotation = z.union([
  scalar.transform((name): Annotation => ({ labels: [name] })),
  z
    .tuple([offset, offset, scalar], z.unknown())
    .transform(([start, end, name]): Annotation => ({ labels: [name], span: { start, end } })),
  z
    .object({ start_offset: offset, end_offset: offset, label: z.string() })
    .transform(({ start_offset: start, end_offset: end, label }): Annotation => ({
      labels: [label],
      span: { start, end },
    })),
  z
    .object({ start: offset, end: offset, text: z.string().nullish(), labels: z.array(scalar) })
    .transform(({ labels, ...span }): Annotation => ({ labels, span })),
]);
const annotations = z.union([z.array(annotation), annotation.transform((one) => [one])]).nullish();

export const doccano: ToolFormat = {
  recognizes: (record) => ['label', 'labels', 'cats', 'entities'].some((key) => key in record),
  units: ['utf-16', 'grapheme', 'code point'],
  task: z
    .looseObject({
      label: annotations,
      labels: annotations,
      cats: annotations,
      entities: annotations,
      // The text, in some versions.
      data: z.string().optional(),
      meta: z.record(z.string(), z.unknown()).nullish(),
      tagger: scalar.nullish(),
      username: scalar.nullish(),
      annotator: z.union([z.number().transform((id) => `annotator ${id}`), z.string()]).nullish(),
    })
    .transform(({ label, labels, cats, entities, data, meta, tagger, username, annotator, ...fields }) => {
      // A field called "name" usually names the document, not the tagger.
      const [otherTagger] = Object.entries(fields).flatMap(([key, value]) =>
        key !== 'name' && roleOfField(key) === 'tagger' ? (scalar.safeParse(value).data ?? []) : [],
      );
      const voter = { who: tagger ?? username ?? annotator ?? otherTagger ?? null, kind: 'tagger' } as const;
      const all = [label, labels, cats, entities].flatMap((some) => some ?? []);
      const categories = all.flatMap(({ labels, span }) => (span ? [] : labels));
      // Beside a category, a span only shows which word is meant.
      const spans = all.flatMap(({ labels, span }) =>
        span ? [{ ...voter, span, labels: categories.length > 0 ? [] : labels }] : [],
      );
      return {
        fields: { text: data, ...meta, ...fields },
        answers: [...spans, { ...voter, labels: categories }],
      };
    }),
};
