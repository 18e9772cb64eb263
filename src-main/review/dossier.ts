import type { Vote } from '../concepts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Trace } from '../corpus/gold.ts';
import type { Occurrence } from '../corpus/occurrences.ts';
import type { Key, Scope } from '../corpus/scope.ts';
import type { Assessment } from '../stats/assess.ts';
import { standingOf, type Standing } from './standing.ts';

/** All that has been said and done about one occurrence. */
export interface Dossier {
  votes: readonly Vote[];
  assessment: Assessment;
  standing: Standing;
  /** By the gold folder's source name. */
  traces: ReadonlyMap<string, Trace>;
}

export type Case = Occurrence & Dossier;

export const NO_TRACES: Dossier['traces'] = new Map();
const UNASSESSED: Assessment = { consensus: null, suggestion: null, risk: 1 };

/** Loads the scope's dossiers at once, and returns the function that looks one up. */
export function dossiersOf(corpus: Corpus, scope: Scope): (key: Key) => Dossier {
  return corpus.read(() => {
    const votes = corpus.votes.of(scope);
    const assessments = corpus.assessments.of(scope);
    const entries = corpus.log.of(scope);
    const traces = corpus.gold.tracesOf(scope);
    return (key) => ({
      votes: votes.get(key) ?? [],
      assessment: assessments.get(key) ?? UNASSESSED,
      standing: standingOf(entries.get(key)),
      traces: traces.get(key) ?? NO_TRACES,
    });
  });
}

/** The scope's occurrences with their dossiers, in the order of their arrival. */
export function casesOf(corpus: Corpus, scope: Scope): Case[] {
  return corpus.read(() => {
    const dossierOf = dossiersOf(corpus, scope);
    return corpus.occurrences
      .of(scope)
      .map((occurrence) => Object.assign(dossierOf(occurrence.key), occurrence));
  });
}

export function isDisputed({ votes, assessment: { consensus } }: Dossier): boolean {
  return consensus === null || votes.some(({ answer }) => answer !== consensus && answer !== 'unsure');
}
