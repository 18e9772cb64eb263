import type { Corpus } from '../corpus/corpus.ts';
import { UserError } from '../errors.ts';
import { scoreAnalyses } from '../stats/f1.ts';
import { dossiersOf } from './dossier.ts';
import { labelOf } from './standing.ts';
import type { Evaluation } from './views.ts';

/** Scores a source's votes against the labels. Homographs with no labelled analysis are left out. */
export function evaluate(corpus: Corpus, source: string): Evaluation {
  return corpus.read(() => {
    const names = corpus.votes.sources().map(({ name }) => name);
    if (!names.includes(source)) {
      throw new UserError(
        `The corpus has no source "${source}". Its sources: ${names.join(', ') || 'none'}.`,
      );
    }
    const homographs = corpus.inventory.forms().flatMap((homograph) => evaluateOn(corpus, source, homograph));
    if (homographs.length === 0) throw new UserError('The corpus has no labels to score against.');
    return {
      source,
      macroF1: homographs.reduce((sum, { macroF1 }) => sum + macroF1, 0) / homographs.length,
      homographs,
    };
  });
}

function evaluateOn(corpus: Corpus, source: string, homograph: string): Evaluation['homographs'] {
  const dossiers = corpus.occurrences.keysOf(homograph).map(dossiersOf(corpus, { homograph }));
  const pairs = dossiers.flatMap(({ standing, assessment, votes }) => {
    const label = labelOf(standing, assessment.consensus);
    return label === null
      ? []
      : [{ label, answer: votes.find((vote) => vote.source.name === source)?.answer ?? null }];
  });
  if (pairs.every(({ label }) => label === 'other')) return [];
  const pointedForms = new Map(
    corpus.inventory.analysesOf(homograph).map(({ digit, pointed }) => [digit, pointed]),
  );
  const { macroF1, analyses } = scoreAnalyses([...pointedForms.keys()], pairs);
  return [
    {
      homograph,
      macroF1,
      analyses: analyses.map(({ digit, ...score }) => ({
        pointed: pointedForms.get(digit) as string,
        ...score,
      })),
    },
  ];
}
