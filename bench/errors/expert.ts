// A simulated expert, who takes the head of the queue over all homographs in rounds, and lets it learn between them.
import type { Api } from '../../src-main/api/api.ts';
import type { HomographView, OccurrenceView, Reading } from '../../src-main/api/types.ts';
import { nameAnswer } from '../../src-main/concepts/index.ts';
import type { Outcome } from '../accuracy/measures.ts';
import { seededRandom } from '../accuracy/random.ts';
import type { ReadLine } from './data.ts';

/** Of all sentences. */
const ROUND = 0.005;

/** The corpus once the expert has confirmed this share of all sentences. Corrections do not count against it. */
export interface Checkpoint {
  confirmed: number;
  homographs: HomographView[];
  /** The undecided sentences that have a label, by falling risk. */
  undecided: (Outcome & { homograph: string })[];
}

export interface Plan {
  /** Rising. */
  checkpoints: readonly number[];
  /** The share of the expert's answers that are another analysis than the true one. */
  mistakes: number;
}

export async function proofread(api: Api, lines: readonly ReadLine[], plan: Plan): Promise<Checkpoint[]> {
  const truths = new Map(lines.map(({ id, truth }) => [id, truth]));
  const { homographs } = await api.call('corpus.overview', {});
  const analyses = new Map(homographs.map((homograph) => [homograph.form, homograph.analyses]));
  const truthOf = ({ id, homograph }: OccurrenceView): Reading =>
    analyses.get(homograph)?.find(({ pointed }) => pointed === truths.get(id))?.digit ?? 'other';
  const random = seededRandom(1);
  const answerTo = (occurrence: OccurrenceView): Reading => {
    const truth = truthOf(occurrence);
    const others = analyses.get(occurrence.homograph)?.filter(({ digit }) => digit !== truth) ?? [];
    return random() < plan.mistakes ? (others[Math.floor(random() * others.length)]?.digit ?? truth) : truth;
  };

  const reached: Checkpoint[] = [];
  let confirmed = 0;
  for (const share of plan.checkpoints) {
    await api.call('review.learn', {});
    while (confirmed < share * truths.size) {
      const head = await api.call('review.queue', { limit: Math.ceil(ROUND * truths.size) });
      if (head.length === 0) break;
      const answers = head.flatMap((occurrence) => {
        if (confirmed >= share * truths.size) return [];
        const reading = answerTo(occurrence);
        confirmed += Number(reading === occurrence.label);
        return [{ id: occurrence.id, reading }];
      });
      await api.call('review.decideEach', { readings: answers });
      await api.call('review.learn', {});
    }
    reached.push({
      confirmed: share,
      homographs: (await api.call('corpus.overview', {})).homographs,
      undecided: (await api.call('review.queue', {})).flatMap(({ id, homograph, label, risk }) =>
        label === null
          ? []
          : [{ homograph, risk, wrong: nameAnswer(label, analyses.get(homograph) ?? []) !== truths.get(id) }],
      ),
    });
  }
  return reached;
}
