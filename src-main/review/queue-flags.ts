// Keeps the stored queue in step with the votes and the log.
import { isDeepStrictEqual } from 'node:util';
import { chunks, chunksBySize } from '../util/chunks.ts';
import { CLASSIFIER } from '../concepts/index.ts';
import type { Marks, Stale, StoredAssessment } from '../corpus/assessments.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Key } from '../corpus/scope.ts';
import { refreshParserVotes } from '../parsers/votes.ts';
import type { ReportProgress } from '../util/progress.ts';
import { assessHomograph, type Assessment } from '../stats/assess.ts';
import { awaitsSync, conflictsOf, syncedFolders, type Folder } from '../gold/rules/placement.ts';
import { finishAudits } from '../state/audit-judging.ts';
import {
  backsLean,
  dossiersOf,
  isDeleted,
  isDisputed,
  standingsOf,
  type Dossier,
} from '../state/occurrence-state.ts';
import { settle } from '../state/prune.ts';
import { labelOf, verdictOf } from '../state/review-state.ts';

const KEYS_AT_A_TIME = 1000;
/** A deleted line has no label, whatever the taggers say, so nothing confirms or publishes it unasked. */
const DELETED: StoredAssessment = { consensus: null, suggestion: null, risk: 0, isSuspected: false };

export function marksOf(dossier: Dossier, folders: readonly Folder[]): Marks {
  const verdict = verdictOf(dossier.standing);
  return {
    label: labelOf(dossier.standing, dossier.assessment.consensus),
    decidedBy: dossier.standing.decisions.at(-1)?.who ?? null,
    decidedAt: dossier.standing.decisions.at(-1)?.position ?? null,
    noted: dossier.standing.note !== null,
    hard: dossier.standing.isHard,
    disputed: isDisputed(dossier),
    corrected:
      verdict !== null && verdict !== 'conflict' && verdict !== (dossier.assessment.consensus ?? verdict),
    flagged: dossier.standing.flagged,
    conflicted: conflictsOf(dossier).length > 0,
    deleted: verdict === null && isDeleted(dossier),
    unsynced: awaitsSync(dossier, folders),
  };
}

/** For occurrences whose log or gold lines changed. Call it in the transaction that changed them. */
export function remark(corpus: Corpus, keys: readonly Key[], homographs: Iterable<string>): void {
  const folders = syncedFolders(corpus);
  for (const some of chunks(keys, KEYS_AT_A_TIME)) {
    const dossierOf = dossiersOf(corpus, { keys: some });
    const stored = corpus.assessments.marksOf({ keys: some });
    const rows = some.map((key) => {
      const dossier = dossierOf(key);
      return { key, assessment: dossier.assessment, marks: marksOf(dossier, folders) };
    });
    // Counting votes costs the most, and a sync changes no label.
    const relabelled = rows.filter(({ key, marks }) => {
      const was = stored.get(key);
      return was?.label !== marks.label || was.decidedBy !== marks.decidedBy;
    });
    corpus.counts.keepingTallies({ keys: relabelled.map(({ key }) => key) }, () =>
      corpus.counts.keepingProgress({ keys: some }, () => {
        for (const { key, assessment, marks } of rows) corpus.assessments.save(key, assessment, marks);
      }),
    );
  }
  for (const homograph of homographs) corpus.assessments.noteChange(homograph);
}

/** Stores the learner's risks for some of a homograph's occurrences. Call it in a transaction. */
export function updateRisks(
  corpus: Corpus,
  homograph: string,
  rows: readonly (readonly [Key, StoredAssessment])[],
): void {
  const stored = corpus.assessments.of({ keys: rows.map(([key]) => key) });
  const changed = rows.filter(([key, now]) => stored.has(key) && !isDeepStrictEqual(stored.get(key), now));
  corpus.counts.keepingProgress({ keys: changed.map(([key]) => key) }, () =>
    corpus.assessments.saveRisks(changed),
  );
  const crossed = changed.filter(
    ([key, { risk }]) => backsLean(risk) !== backsLean(stored.get(key)?.risk ?? risk),
  );
  if (crossed.length > 0)
    remark(
      corpus,
      crossed.map(([key]) => key),
      [homograph],
    );
}

/** Computes consensus and risk anew wherever votes have changed. Only for use inside `asOnlyJob`. */
export function reassessStale(corpus: Corpus): void {
  refreshParserVotes(corpus);
  const homographs = corpus.assessments.stale().map(({ homograph }) => homograph);
  for (const some of chunksBySize(homographs, (form) => corpus.occurrences.countRows(form), KEYS_AT_A_TIME))
    reassess(corpus, some);
  finishAudits(corpus);
}

/** Brings parsers' votes up to date, and then the queue. */
export function revote(corpus: Corpus, report: ReportProgress): void {
  if (corpus.parses.stale().length === 0) return;
  corpus.asOnlyJob(report, () => reassessStale(corpus));
}

/** Small homographs come several at a time, so that they share queries and commits. */
function reassess(corpus: Corpus, homographs: readonly string[]): void {
  settle(corpus, homographs);
  const [stales, keysByHomograph] = corpus.read(() => [
    homographs.map((homograph) => corpus.assessments.findStale(homograph) as Stale),
    homographs.map((homograph) => corpus.occurrences.keysOf(homograph)),
  ]);
  const keys = keysByHomograph.flat();
  const dossierOf = dossiersOf(corpus, { keys });
  const results = corpus.read(() =>
    stales.map((stale, index) => {
      const dossiers = (keysByHomograph[index] as Key[]).map(dossierOf);
      return { stale, dossiers, ...assessByVotes(corpus, stale.homograph, dossiers) };
    }),
  );

  const dossiers = results.flatMap((result) => result.dossiers);
  const folders = syncedFolders(corpus);
  corpus.writeInChunks(chunks(keys, KEYS_AT_A_TIME).entries(), ([index, chunk]) => {
    // The expert may have gone on deciding since the log was read.
    const standingNow = standingsOf(corpus, { keys: chunk });
    chunk.forEach((key, offset) => {
      const dossier = dossiers[index * KEYS_AT_A_TIME + offset] as Dossier;
      dossier.standing = standingNow(key);
      corpus.assessments.save(key, dossier.assessment, marksOf(dossier, folders));
    });
  });

  corpus.write(() => {
    for (const { stale, dossiers: own, reliability, wasLearnt } of results) {
      const { homograph } = stale;
      const canLearn =
        own.some(({ standing }) => standing.decisions.length > 0) || reliability.has(CLASSIFIER.name);
      const learnt = wasLearnt ? corpus.counts.reliabilityOn(homograph) : {};
      for (const [name, accuracy] of Object.entries(learnt))
        if (reliability.has(name)) reliability.set(name, accuracy);
      corpus.counts.saveReliability(homograph, reliability);
      if (canLearn || corpus.learning.has(homograph)) corpus.learning.noteChange(homograph, 'inputs');
      corpus.assessments.markFresh(stale);
    }
    corpus.counts.recount(homographs, keys);
  });
}

/** Gives each of the homograph's dossiers its new assessment. */
function assessByVotes(
  corpus: Corpus,
  homograph: string,
  dossiers: readonly Dossier[],
): { reliability: Map<string, number>; wasLearnt: boolean } {
  const digits = corpus.inventory.analysesOf(homograph).map(({ digit }) => digit);
  const { readings, assessments, reliability } = assessHomograph(digits, dossiers);

  // Until the learner has caught up, what it said is nearer the truth than the votes alone, and moves the queue less.
  const wasLearnt = corpus.learning.has(homograph);
  const stillHolds = ({ consensus, suggestion }: Assessment, byVotes: Assessment): boolean =>
    wasLearnt && consensus === byVotes.consensus && suggestion !== null && readings.includes(suggestion);
  dossiers.forEach((dossier, index) => {
    const byVotes = assessments[index] as Assessment;
    if (isDeleted(dossier)) dossier.assessment = DELETED;
    else if (!stillHolds(dossier.assessment, byVotes))
      dossier.assessment = { ...byVotes, isSuspected: false };
  });
  return { reliability, wasLearnt };
}
