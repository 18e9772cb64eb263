// The classifier's first run against its latest, each scored on the labels as imported and as corrected.
import { mean, sum } from 'd3-array';
import type { Answer } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { resolveMerged } from '../../state/analysis-merges.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { scoreCells } from './confusion.ts';
import type { RunComparison, RunScore, RunScores } from './views.ts';

type Run = keyof RunScores;
type Labels = keyof RunScores[Run];

const buildRunScores = (score: (run: Run, labels: Labels) => RunScore): RunScores => ({
  first: { imported: score('first', 'imported'), corrected: score('first', 'corrected') },
  latest: { imported: score('latest', 'imported'), corrected: score('latest', 'corrected') },
});

/** Null where the classifier has voted on no labelled sentence. */
export function compareRuns(
  corpus: Corpus,
  only: string | undefined,
  report: ReportProgress,
): RunComparison | null {
  const forms = corpus.inventory.selectForms(only);
  const homographs = forms.flatMap((homograph, index) => {
    report('comparing', index, forms.length);
    const { first, latest } = corpus.read(() => scoreRuns(corpus, homograph));
    const isScored = first.imported.macroF1 !== null || first.corrected.macroF1 !== null;
    return isScored ? [{ homograph, first, latest }] : [];
  });
  if (homographs.length === 0) return null;
  const overall = buildRunScores((run, labels) => {
    const scores = homographs.map((each) => each[run][labels]);
    return {
      macroF1: mean(scores, ({ macroF1 }) => macroF1) ?? null,
      misses: sum(scores, ({ misses }) => misses),
      sentences: sum(scores, ({ sentences }) => sentences),
    };
  });
  return { ...overall, homographs };
}

function scoreRuns(corpus: Corpus, homograph: string): RunScores {
  const analyses = corpus.inventory.listAnalyses(homograph);
  const records = corpus.inventory.listRecords(homograph);
  const merges = new Map(records.map(({ digit, standsFor }) => [digit, standsFor]));
  const cells = corpus.firstVotes.crossTabulate(homograph);
  return buildRunScores((run, labels) => {
    const pairs = cells.flatMap((cell) => {
      const label = cell[labels];
      if (label === null) return [];
      return { label, answer: resolveMerged<Answer>(cell[run], merges), count: cell.count };
    });
    return {
      macroF1: scoreCells(analyses, pairs)?.macroF1 ?? null,
      misses: sum(pairs, ({ label, answer, count }) => (answer === label ? 0 : count)),
      sentences: sum(pairs, ({ count }) => count),
    };
  });
}
