// What one source's several answers to a sentence come to: those given in turn, and those given at once.
import { nameRival } from '../../concepts/index.ts';
import { formatMarked, type Sentence } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { quoteCell, toExcerpt } from '../cells.ts';
import type { PortableVote } from './annotated-sentence.ts';
import type { ImportOverrides } from './interpretation.ts';
import { findKeptAnswers, offerKeeping } from './kept-answers.ts';
import { formatMeaning } from './label-meanings.ts';
import type { Questions } from './questions.ts';

export interface TimedVote {
  vote: PortableVote;
  file: string;
  line: number;
  time: number | undefined;
  /** The other labels that were given at once. */
  additional?: PortableVote[];
}

export interface AnswerContext {
  path: string;
  isInOrder?: boolean | undefined;
  overrides: ImportOverrides;
  questions: Questions;
}

/** Of one source's two answers to a sentence, the latest counts. `first` stands first in the file. */
export function chooseAnswer(
  first: TimedVote,
  second: TimedVote,
  sentence: Sentence,
  { path, isInOrder, overrides, questions }: AnswerContext,
): TimedVote {
  if (first.time && second.time && first.time !== second.time)
    return first.time > second.time ? first : second;
  const isSame = formatMeaning(first.vote.answer) === formatMeaning(second.vote.answer);
  if (isSame || isInOrder) return second;
  const describe = ({ file, line, vote }: TimedVote) => [
    toExcerpt(formatMarked(sentence)),
    formatMeaning(vote.answer),
    first.file === second.file ? say`line ${line}` : say`${file}, line ${line}`,
  ];
  const answer = questions.ask({
    subject: ['answered twice', path],
    file: path,
    text: say`${quoteCell(second.vote.source.name)} answers a sentence twice, differently. Which of such answers count?`,
    reason: say`If several people answered, say instead which column names them.`,
    examples: [first, second].map(describe),
    given: findKeptAnswers(overrides, path),
    choices: offerKeeping(path, [say`Those lower in the file`, say`Those higher in the file`]),
    isOneOff: true,
  });
  return answer === 'old' ? first : second;
}

/**
 * Of readings that were given at once, each gets a source of its own, and the tagger counts as unsure. Those sources
 * always object to each other, so the sentence waits for the expert, or for the tagger's next answer.
 */
export function toDispute(first: PortableVote, additional: readonly PortableVote[]): PortableVote[] {
  const answers = new Map([first, ...additional].map(({ answer }) => [formatMeaning(answer), answer]));
  if (answers.size === 1) return [first];
  const { name, kind } = first.source;
  const rivals = [...answers]
    .filter(([meaning]) => meaning !== 'unsure')
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, answer], index) => ({ source: { name: nameRival(name, index + 1), kind }, answer }));
  return [{ ...first, answer: 'unsure' }, ...(rivals.length > 1 ? rivals : [])];
}
