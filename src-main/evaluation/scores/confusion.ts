// How each source's votes stand against the labels.
import type { Digit, Source } from '../../concepts/index.ts';
import type { TallyCell } from '../../corpus/stores/counts.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { UserError } from '../../util/errors.ts';
import { computeNaturalRatio } from '../../mining/natural-ratio/natural-ratio.ts';
import { scoreAnalyses } from '../../stats/f1.ts';
import { sum } from '../../stats/vectors.ts';
import { say } from '../../i18n/say.ts';
import type { ScoreSummary, Confusion, Evaluation, Scores, VoteCoverage } from './views.ts';

const labelCounts = (tally: readonly TallyCell[]): ScoreSummary['labels'] =>
  tally.filter(({ source }) => source === null).map(({ label, count }) => ({ label, count }));

export function listConfusionCells(tally: readonly TallyCell[], name: string): Confusion['cells'] {
  const cast = tally
    .filter(({ source }) => source === name)
    .map(({ label, answer, count }) => ({ label, answer, count }));
  const silent = labelCounts(tally).map(({ label, count }) => ({
    label,
    answer: null,
    count: count - sum(cast.filter((cell) => cell.label === label).map((cell) => cell.count)),
  }));
  return [...cast, ...silent.filter(({ count }) => count > 0)];
}

const digitsOf = (analyses: readonly { digit: Digit }[]): Digit[] => analyses.map(({ digit }) => digit);

/** A source's votes. None where they are just the labels: a gold folder's, or a tagger's that no one has checked. */
function scoredCells(tally: readonly TallyCell[], { name, kind }: Source): TallyCell[] {
  const cast = tally.filter(({ source }) => source === name);
  return kind !== 'gold' && cast.some(({ count, unchecked }) => count > unchecked) ? cast : [];
}

/** Null where none of the cells is labelled with an analysis. */
function score(digits: readonly Digit[], cells: Confusion['cells']): Scores | null {
  const scores = scoreAnalyses(digits, cells);
  return scores.analyses.some(({ support }) => support > 0) ? scores : null;
}

const coverageOf = (cells: readonly TallyCell[]): VoteCoverage => ({
  scored: sum(cells.map(({ count }) => count)),
  unchecked: sum(cells.map(({ unchecked }) => unchecked)),
});

export function listScoreSummaries(corpus: Corpus): ScoreSummary[] {
  return corpus.read(() => {
    const sources = corpus.votes.listSources();
    const analyses = corpus.inventory.loadAllAnalyses();
    return corpus.inventory.listForms().map((homograph) => {
      const tally = corpus.counts.loadTally(homograph);
      const digits = digitsOf(analyses.get(homograph) ?? []);
      const scores = sources.flatMap((source) => {
        const cells = scoredCells(tally, source);
        const macroF1 = score(digits, cells)?.macroF1;
        return macroF1 === undefined ? [] : [{ source: source.name, macroF1, ...coverageOf(cells) }];
      });
      return { homograph, labels: labelCounts(tally), scores };
    });
  });
}

export function computeConfusion(corpus: Corpus, homograph: string, name: string): Confusion {
  const digits = digitsOf(corpus.inventory.listAnalyses(homograph));
  const tally = corpus.counts.loadTally(homograph);
  const source = corpus.votes.listSources().find((each) => each.name === name);
  const scored = source ? scoredCells(tally, source) : [];
  const scores = score(digits, scored);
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
    ...coverageOf(scored),
    scores,
    natural: score(digits, reweighted ?? []),
  };
}

/** As in the papers, no vote is a miss. Homographs with no labelled analysis are left out. */
export function evaluate(corpus: Corpus, source: string, only?: string): Evaluation {
  return corpus.read(() => {
    const names = corpus.votes.listSources().map(({ name }) => name);
    if (!names.includes(source)) {
      throw new UserError(
        say`The corpus has no source "${source}". Its sources: ${names.join(', ') || say`none`}.`,
      );
    }
    const chosen =
      only === undefined ? corpus.inventory.listForms() : [corpus.inventory.requireHomograph(only).form];
    const homographs = chosen.flatMap((homograph) => {
      const listed = corpus.inventory.listAnalyses(homograph);
      const cells = listConfusionCells(corpus.counts.loadTally(homograph), source);
      const { macroF1, analyses } = scoreAnalyses(digitsOf(listed), cells);
      const rows = analyses.map(({ precision, recall, f1, support }, index) => ({
        pointed: listed[index]?.pointed ?? '',
        precision,
        recall,
        f1,
        support,
      }));
      return rows.some(({ support }) => support > 0) ? [{ homograph, macroF1, analyses: rows }] : [];
    });
    if (homographs.length === 0) throw new UserError(say`The corpus has no labels to score against.`);
    return { source, macroF1: sum(homographs.map(({ macroF1 }) => macroF1)) / homographs.length, homographs };
  });
}
