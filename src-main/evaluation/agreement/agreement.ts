// Inter-annotator agreement among the taggers, and each tagger's estimated accuracy.
import { sum } from 'd3-array';
import { LARGEST_READ_BATCH, type Reading } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { isDecided, loadOccurrenceStates, type OccurrenceState } from '../../state/occurrence-state.ts';
import { computeLabel } from '../../state/review-state.ts';
import { krippendorffAlpha, pairwiseKappa, type AgreementUnit } from '../../stats/agreement.ts';
import { wilsonInterval } from '../../stats/intervals.ts';
import { chunks } from '../../util/chunks.ts';
import type { Agreement } from './views.ts';

/** The taggers' answers on one occurrence, without "unsure". Equal units share one object, to save memory. */
function toAgreementUnit({ votes }: OccurrenceState, known: Map<string, AgreementUnit>): AgreementUnit {
  const answers = votes.flatMap(({ source, answer }): [string, Reading][] =>
    source.kind === 'tagger' && answer !== 'unsure' ? [[source.name, answer]] : [],
  );
  const name = JSON.stringify(answers);
  const unit = known.get(name) ?? new Map(answers);
  known.set(name, unit);
  return unit;
}

const FEW_VOTES = 5000;

/** Whether agreement is quick to compute, judged by an upper bound from the stored counts. */
export function hasFewTaggerVotes(corpus: Corpus, only: string | undefined): boolean {
  const taggers = corpus.votes.listSources().filter(({ kind }) => kind === 'tagger');
  if (corpus.documents.findFormat() !== null) return taggers.length === 0;
  const estimateVotes = (homograph: string): number => {
    const reliability = corpus.counts.loadReliability(homograph);
    const voters = taggers.filter(({ name }) => Object.hasOwn(reliability, name));
    return voters.length * corpus.counts.loadProgress(homograph).occurrences;
  };
  return sum(only === undefined ? corpus.inventory.listForms() : [only], estimateVotes) <= FEW_VOTES;
}

export function computeAgreement(corpus: Corpus, only: string | undefined): Agreement {
  return corpus.read(() => {
    const taggers = corpus.votes.listSources().filter(({ kind }) => kind === 'tagger');
    const tallies = new Map(
      taggers.map(({ name }) => [name, { votes: 0, overruled: 0, checked: 0, right: 0 }]),
    );

    const countsWords = corpus.documents.findFormat() !== null;
    const units = new Map<string, AgreementUnit>();
    const toUnit = (state: OccurrenceState, reliability: Record<string, number> | null): AgreementUnit => {
      const unit = toAgreementUnit(state, units);
      const label = computeLabel(state.review, state.assessment.consensus);
      // A lone vote on an undecided sentence says nothing about its tagger's accuracy.
      const isChecked = reliability ? state.votes.length > 1 || isDecided(state) : label !== null;
      for (const [name, answer] of unit) {
        const tally = tallies.get(name);
        if (!tally) continue;
        tally.votes++;
        tally.overruled += Number(label !== null && label !== answer);
        tally.checked += Number(isChecked);
        tally.right +=
          Number(isChecked) * (reliability ? (reliability[name] ?? 0) : Number(label === answer));
      }
      return unit;
    };
    const listUnits = (homograph: string): AgreementUnit[] => {
      const reliability = corpus.counts.loadReliability(homograph);
      if (!taggers.some(({ name }) => Object.hasOwn(reliability, name))) return [];
      const states = corpus.occurrences.listKeys(homograph).map(loadOccurrenceStates(corpus, { homograph }));
      return states.map((state) => toUnit(state, reliability));
    };
    // A document's label rests on no tagger, so it shows a tagger's accuracy directly.
    const listWordUnits = (): AgreementUnit[] =>
      chunks(
        corpus.votes.listTaggedKeys(only && corpus.inventory.requireHomograph(only).form),
        LARGEST_READ_BATCH,
      ).flatMap((keys) =>
        keys.map(loadOccurrenceStates(corpus, { keys })).map((state) => toUnit(state, null)),
      );
    // Within a spelling that occurs once, chance would explain any agreement. So a text's words are one group,
    // whose categories are the digits: the commonest reading, the second, and so on.
    const homographs = countsWords ? [listWordUnits()] : corpus.inventory.selectForms(only).map(listUnits);

    const sizes = homographs.flat().map(({ size }) => size);
    return {
      krippendorffAlpha: krippendorffAlpha(homographs),
      sentences: {
        used: sizes.filter((size) => size > 1).length,
        leftOut: sizes.filter((size) => size === 1).length,
      },
      ...(countsWords && { countsWords }),
      pairs: pairwiseKappa(homographs),
      sources: [...tallies]
        .filter(([, { votes }]) => votes > 0)
        .map(([source, { votes, overruled, checked, right }]) => ({
          source,
          votes,
          overruled,
          accuracy:
            checked === 0 ? null : { estimate: right / checked, ...wilsonInterval(right / checked, checked) },
        })),
    };
  });
}
