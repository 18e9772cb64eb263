// A source's confusion matrix against the labels, read from the stored tallies, and the scores that follow from it.
import { sum } from 'd3-array';
import type { Digit, Source } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { TallyCell } from '../../corpus/stores/counts.ts';
import { computeNaturalRatio } from '../../mining/natural-ratio/natural-ratio.ts';
import { scoreAnalyses } from '../../stats/f1.ts';
import type { ScoreSummary, Confusion, Scores, VoteCoverage } from './views.ts';

const listLabelCounts = (tally: readonly TallyCell[]): ScoreSummary['labels'] =>
  tally.filter(({ source }) => source === null).map(({ label, count }) => ({ label, count }));

/** Labelled sentences that the source did not vote on are in cells with a null answer. */
export function listConfusionCells(tally: readonly TallyCell[], name: string): Confusion['cells'] {
  const voted = tally
    .filter(({ source }) => source === name)
    .map(({ label, answer, count }) => ({ label, answer, count }));
  const unvoted = listLabelCounts(tally).map(({ label, count }) => ({
    label,
    answer: null,
    count: count - sum(voted.filter((cell) => cell.label === label).map((cell) => cell.count)),
  }));
  return [...voted, ...unvoted.filter(({ count }) => count > 0)];
}

/** Empty where the votes are the labels themselves: a gold folder's, or those of a tagger whom no one has checked. */
function listScorableCells(tally: readonly TallyCell[], { name, kind }: Source): TallyCell[] {
  const voted = tally.filter(({ source }) => source === name);
  return kind !== 'gold' && voted.some(({ count, unchecked }) => count > unchecked) ? voted : [];
}

/** Null where no cell is labelled with an analysis, since macro F1 is then undefined. */
export function scoreCells(analyses: readonly { digit: Digit }[], cells: Confusion['cells']): Scores | null {
  const digits = analyses.map(({ digit }) => digit);
  const scores = scoreAnalyses(digits, cells);
  return scores.analyses.some(({ support }) => support > 0) ? scores : null;
}

const computeCoverage = (cells: readonly TallyCell[]): VoteCoverage => ({
  scored: sum(cells, ({ count }) => count),
  unchecked: sum(cells, ({ unchecked }) => unchecked),
});

export function listScoreSummaries(corpus: Corpus, only?: string): ScoreSummary[] {
  if (only === undefined) corpus.documents.requireSentences();
  return corpus.read(() => {
    const sources = corpus.votes.listSources();
    const inventory = only === undefined ? corpus.inventory.loadAllAnalyses() : undefined;
    return corpus.inventory.selectForms(only).map((homograph) => {
      const tally = corpus.counts.loadTally(homograph);
      const analyses = inventory?.get(homograph) ?? corpus.inventory.listAnalyses(homograph);
      const scores = sources.flatMap((source) => {
        const cells = listScorableCells(tally, source);
        const macroF1 = scoreCells(analyses, cells)?.macroF1;
        return macroF1 === undefined ? [] : [{ source: source.name, macroF1, ...computeCoverage(cells) }];
      });
      return { homograph, labels: listLabelCounts(tally), scores };
    });
  });
}

export function computeConfusion(corpus: Corpus, homograph: string, name: string): Confusion {
  const analyses = corpus.inventory.listAnalyses(homograph);
  const tally = corpus.counts.loadTally(homograph);
  const source = corpus.votes.listSources().find((each) => each.name === name);
  const scored = source ? listScorableCells(tally, source) : [];
  const scores = scoreCells(analyses, scored);
  const reweighted =
    scores &&
    computeNaturalRatio(corpus, homograph)?.shares.flatMap(({ digit, share }, index) => {
      const weight = share / (scores.analyses[index]?.support ?? 1);
      return scored
        .filter(({ label }) => label === digit)
        .map((cell) => ({ ...cell, count: cell.count * weight }));
    });
  return {
    cells: listConfusionCells(tally, name),
    ...computeCoverage(scored),
    scores,
    natural: scoreCells(analyses, reweighted ?? []),
  };
}
