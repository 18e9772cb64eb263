// An occurrence as a task for Label Studio.
import type { WordPosition } from '../../concepts/documents.ts';
import type { Analysis, NamedVote } from '../../concepts/index.ts';
import { formatMarked, type Sentence } from '../../hebrew/sentence.ts';
import type { EmbeddedDecision } from '../annotations/annotated-sentence.ts';
import type { OwnVoter } from './label-studio-results.ts';

interface TaskOutput {
  id: string;
  homograph: string;
  sentence: Sentence;
  position?: WordPosition | undefined;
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
  const toResult = (answer: string, voter: OwnVoter) => {
    // Label Studio's CSV and JSON-MIN keep only a result's value.
    const value = { ...span, labels: [answer], magiah: { voter, answer } };
    return [{ from_name: 'label', to_name: 'text', type: 'labels', value, magiah: voter }];
  };
  const isPerson = ({ kind }: NamedVote) => kind === 'gold' || kind === 'tagger';
  return JSON.stringify({
    data: {
      id,
      homograph,
      text: before + target + after,
      sentence: formatMarked(sentence),
      ...task.position,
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
