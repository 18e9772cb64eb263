// Keeps the stored queue in step with the votes and the log.
import type { Marks } from '../corpus/assessments.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Key } from '../corpus/scope.ts';
import { assessHomograph, type Assessment } from '../stats/assess.ts';
import { awaitsSync, conflictsOf, syncedFolders, type Folder } from '../sync/placement.ts';
import { dossiersOf, isDisputed, NO_TRACES, type Dossier } from './dossier.ts';
import { labelOf, standingOf, verdictOf } from './standing.ts';

const KEYS_PER_TRANSACTION = 1000;

function marksOf(dossier: Dossier, folders: readonly Folder[]): Marks {
  const verdict = verdictOf(dossier.standing);
  return {
    disputed: isDisputed(dossier),
    decided: verdict !== null,
    corrected: verdict !== null && verdict !== dossier.assessment.consensus,
    flagged: dossier.standing.flagged,
    conflicted: conflictsOf(dossier).length > 0,
    unsynced: awaitsSync(dossier, folders),
  };
}

/** For occurrences whose log or gold lines changed. Call it in the transaction that changed them. */
export function remark(corpus: Corpus, keys: readonly Key[], homographs: Iterable<string>): void {
  const folders = syncedFolders(corpus);
  const dossierOf = dossiersOf(corpus, { keys });
  for (const key of keys) {
    const dossier = dossierOf(key);
    corpus.assessments.save(key, dossier.assessment, marksOf(dossier, folders));
  }
  for (const homograph of homographs) corpus.assessments.recount(homograph);
}

/** Computes consensus and risk anew wherever votes have changed. Only for use inside `asOnlyJob`. */
export function reassessStale(corpus: Corpus): void {
  for (const homograph of corpus.assessments.staleHomographs()) reassess(corpus, homograph);
}

function reassess(corpus: Corpus, homograph: string): void {
  const keys = corpus.occurrences.keysOf(homograph);
  const votes = corpus.votes.of({ homograph });
  const traces = corpus.gold.tracesOf({ homograph });
  const entries = corpus.log.of({ homograph });
  const evidence = keys.map((key) => ({
    votes: votes.get(key) ?? [],
    decided: labelOf(standingOf(entries.get(key)), null),
  }));
  const digits = corpus.inventory.analysesOf(homograph).map(({ digit }) => digit);
  const { assessments, reliability } = assessHomograph(digits, evidence);

  const folders = syncedFolders(corpus);
  const starts = Array.from(
    { length: Math.ceil(keys.length / KEYS_PER_TRANSACTION) },
    (_, n) => n * KEYS_PER_TRANSACTION,
  );
  corpus.writeInChunks(starts, (start) => {
    const chunk = keys.slice(start, start + KEYS_PER_TRANSACTION);
    // The expert may have gone on deciding since the log was read.
    const latest = corpus.log.of({ keys: chunk });
    chunk.forEach((key, offset) => {
      const dossier = {
        votes: votes.get(key) ?? [],
        assessment: assessments[start + offset] as Assessment,
        standing: standingOf(latest.get(key)),
        traces: traces.get(key) ?? NO_TRACES,
      };
      corpus.assessments.save(key, dossier.assessment, marksOf(dossier, folders));
    });
  });
  corpus.assessments.markFresh(homograph, reliability);
}
