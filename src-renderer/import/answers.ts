// The answers to a preview's questions. Each is a few overrides, which join those of the request.
import type { Input, Question } from '../../src-main/api/types.ts';

export type ImportRequest = Input<'import'>;

/** The values of the choices that the user has picked, by the question's id. */
export type Picks = Readonly<Record<string, string>>;

type Choice = Question['choices'][number];

export const findChosen = ({ id, choices }: Question, picks: Picks): Choice =>
  choices.find(({ value }) => value === picks[id]) ?? (choices[0] as Choice);

/** A remembered answer holds without being sent. */
export const needsAnswer = ({ id, isRemembered }: Question, picks: Picks): boolean =>
  !isRemembered || id in picks;

/** The request's own overrides come last, and so win. */
export function withAnswers(
  request: ImportRequest,
  questions: readonly Question[],
  picks: Picks,
): ImportRequest {
  const answers = questions.flatMap((one) =>
    needsAnswer(one, picks) ? findChosen(one, picks).overrides : [],
  );
  const all = [...answers, request];
  return {
    ...request,
    columns: all.flatMap(({ columns = [] }) => columns),
    labels: all.flatMap(({ labels = [] }) => labels),
    taggers: all.flatMap(({ taggers = [] }) => taggers),
    keep: all.flatMap(({ keep = [] }) => keep),
  };
}
