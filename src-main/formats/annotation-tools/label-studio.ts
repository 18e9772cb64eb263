// Label Studio's JSON: a list of tasks, each with its data, annotations and predictions.
import { z } from 'zod';
import { SOURCE_KINDS, type Analysis, type SourceKind, type NamedVote } from '../../concepts/index.ts';
import { formatMarked, type Sentence } from '../../hebrew/sentence.ts';
import { embeddedDecisionSchema, type EmbeddedDecision } from '../annotations/annotated-sentence.ts';
import { offset, scalar, spanKeyOf, type ToolFormat, type ToolAnswer } from './tasks.ts';

const names = z.array(scalar);
const text = z.string().nullish();

const result = z.object({
  value: z
    .object({
      choices: names.optional(),
      labels: names.optional(),
      taxonomy: z.array(names).optional(),
      start: offset.optional(),
      end: offset.optional(),
      // For a text area this is a list of notes, which is ignored.
      text: text.catch(null),
    })
    .default({})
    // A taxonomy's choice is the end of a path.
    .transform(({ taxonomy, ...value }) => ({
      ...value,
      choices: value.choices ?? taxonomy?.flatMap((path) => path.slice(-1)),
    })),
  // Label Studio rejects unknown annotators, so Magiah names the source here.
  magiah: z
    .union([z.object({ source: z.string(), kind: z.enum(SOURCE_KINDS) }), z.literal('decision')])
    .optional(),
});
type Result = z.output<typeof result>;

const user = z.union([
  z.number().transform((id) => `annotator ${id}`),
  z.string(),
  z
    .object({ id: scalar.nullish(), email: text, username: text, first_name: text, last_name: text })
    .transform(
      ({ id, email, username, first_name, last_name }) =>
        [email, username, [first_name, last_name].join(' ').trim(), id && `annotator ${id}`].find(Boolean) ??
        null,
    ),
]);

const results = z.array(result).nullish();
const annotation = z.object({
  completed_by: user.nullish(),
  was_cancelled: z.boolean().nullish(),
  skipped: z.boolean().nullish(),
  result: results,
});
/** An export may hold only the ids of predictions. */
const prediction = z.union([
  scalar.transform(() => null),
  z.object({ model_version: scalar.nullish(), result: results }),
]);

function spanOf({ value: { start, end, text } }: Result): ToolAnswer['span'] {
  return start === undefined || end === undefined ? undefined : { start, end, text };
}

/** One answer for each span of an annotation or a prediction. */
function toAnswers(all: Result[] | null | undefined, who: string | null, kind: SourceKind): ToolAnswer[] {
  const votes = (all ?? []).filter(({ magiah }) => magiah !== 'decision');
  const choices = votes.filter(({ value }) => value.choices?.length);
  // Beside a choice, a span only shows which word was meant.
  const spans = votes.filter(({ value }) => value.labels && !value.choices);
  const answered = choices.length > 0 ? choices : spans;
  // Most annotations have one result, and grouping is slow.
  const groups =
    answered.length === 1 ? [answered] : [...Map.groupBy(answered, (one) => spanKeyOf(spanOf(one))).values()];
  const [onlySpan, another] = spans;
  return groups.map((group) => {
    const [first] = group as [Result];
    const voter = typeof first.magiah === 'object' ? first.magiah : { source: who, kind };
    const labels = group.flatMap(({ value }) => value.choices ?? value.labels ?? []);
    return {
      who: voter.source,
      kind: voter.kind,
      labels: labels.length > 1 ? [...new Set(labels)] : labels,
      span: spanOf(first) ?? (onlySpan && !another ? spanOf(onlySpan) : undefined),
    };
  });
}

export const labelStudio: ToolFormat = {
  recognizes: ({ data }) => typeof data === 'object' && data !== null,
  // Old versions count in UTF-16.
  units: ['code point', 'utf-16'],
  task: z
    .object({
      data: z.record(z.string(), z.unknown()),
      annotations: z.array(annotation).nullish(),
      completions: z.array(annotation).nullish(),
      predictions: z.array(prediction).nullish(),
      meta: z.object({ decisions_in_magiah: z.array(embeddedDecisionSchema).optional() }).nullish(),
    })
    .transform(({ data, annotations, completions, predictions, meta }) => ({
      fields: data,
      answers: [
        ...(annotations ?? completions ?? []).flatMap(({ completed_by, was_cancelled, skipped, result }) =>
          was_cancelled || skipped ? [] : toAnswers(result, completed_by ?? null, 'tagger'),
        ),
        ...(predictions ?? []).flatMap((predicted) =>
          predicted
            ? toAnswers(predicted.result, predicted.model_version || 'Label Studio model', 'classifier')
            : [],
        ),
      ],
      decisions: meta?.decisions_in_magiah,
    })),
};

interface TaskOutput {
  id: string;
  homograph: string;
  sentence: Sentence;
  analyses: readonly Analysis[];
  label: string | null;
  votes: NamedVote[];
  decisions: EmbeddedDecision[];
}

/** People's votes are annotations, a decision is the ground truth, and models' votes are predictions. */
export function formatLabelStudioTask(task: TaskOutput): string {
  const { id, homograph, sentence, analyses, label, votes, decisions } = task;
  const { before, target, after } = sentence;
  const start = Array.from(before).length;
  const span = { start, end: start + Array.from(target).length, text: target };
  const toResult = (answer: string, magiah: Result['magiah']) => [
    { from_name: 'label', to_name: 'text', type: 'labels', value: { ...span, labels: [answer] }, magiah },
  ];
  const isPerson = ({ kind }: NamedVote) => kind === 'gold' || kind === 'tagger';
  return JSON.stringify({
    data: {
      id,
      homograph,
      text: before + target + after,
      sentence: formatMarked(sentence),
      label,
      reviewed: decisions.length > 0,
      options: [
        ...analyses.map(({ pointed, gloss }) => ({ value: pointed, hint: gloss ?? undefined })),
        { value: 'other' },
        { value: 'unsure' },
      ],
    },
    annotations: [
      ...decisions.flatMap(({ act }) =>
        'reading' in act ? [{ ground_truth: true, result: toResult(act.reading, 'decision') }] : [],
      ),
      ...votes
        .filter(isPerson)
        .map(({ source, kind, answer }) => ({ result: toResult(answer, { source, kind }) })),
    ],
    predictions: votes
      .filter((vote) => !isPerson(vote))
      .map(({ source, kind, answer, probabilities }) => ({
        model_version: source,
        score: probabilities?.[answer],
        result: toResult(answer, { source, kind }),
      })),
    meta: decisions.length > 0 ? { decisions_in_magiah: decisions } : undefined,
  });
}
