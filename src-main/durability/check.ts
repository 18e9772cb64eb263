// Checks the file, then the references between its rows, then all that is derived against the votes and the log.
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Corpus } from '../corpus/corpus.ts';
import { isCorruptionError } from '../corpus/file/integrity.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { identifyOccurrence } from '../corpus/occurrence-ids.ts';
import { listSyncTargets } from '../gold/rules/placement.ts';
import { say } from '../i18n/say.ts';
import { computeQueueFlags, KEYS_AT_A_TIME } from '../review/queue-flags.ts';
import { runExclusive } from '../review/reassess.ts';
import { applyInventoryEdits, applyTextEdits, computeInventory } from '../state/apply-edits.ts';
import { findDuplicates } from '../state/duplicates.ts';
import { computeEditHistory, computeMappings } from '../state/edits.ts';
import { isDeleted, loadOccurrenceStates, type OccurrenceState } from '../state/occurrence-state.ts';
import { applySourceActs, computeTaggerSuccessors, computeWithdrawals } from '../state/source-acts.ts';
import { isEmptiedStray } from '../state/stray-homographs.ts';
import { chunksBySize } from '../util/chunks.ts';
import type { ReportProgress } from '../util/progress.ts';
import { findBrokenPassages } from './check-passages.ts';
import type { CheckReport, Problem } from './views.ts';

/** One fault may show in each of a text's many spellings. */
const MOST_LISTED = 100;

/** With `mend`, derived data is recomputed, unless the data that it derives from is damaged. */
export function check({ path, mend }: { path: string; mend: boolean }, report: ReportProgress): CheckReport {
  let corpus: Corpus | undefined;
  try {
    const opened = (corpus = new Corpus(path));
    const damage = opened.withJobLock(report, () => findDamage(opened, report));
    if (damage.length > 0) return { path: opened.path, problems: abridge(damage), mended: [] };
    return runExclusive(opened, report, (reassess) => checkDerived(opened, mend, report, reassess));
  } catch (error) {
    if (!isCorruptionError(error)) throw error;
    const message = say`The file is damaged: ${(error as Error).message}`;
    return { path: resolve(path), problems: [{ kind: 'file', message }], mended: [] };
  } finally {
    corpus?.close();
  }
}

function abridge(problems: Problem[]): Problem[] {
  const next = problems[MOST_LISTED];
  if (!next) return problems;
  const message = say`More problems, which are not listed: ${problems.length - MOST_LISTED}.`;
  return [...problems.slice(0, MOST_LISTED), { kind: next.kind, message }];
}

function checkDerived(
  corpus: Corpus,
  mend: boolean,
  report: ReportProgress,
  reassess: () => void,
): CheckReport {
  // What a killed job left to be reassessed is no damage.
  reassess();
  const forms = corpus.inventory.listHomographsWithWithdrawn().map(({ form }) => form);
  const findProblems = (): Problem[] =>
    [
      ...(followsSourceActs(corpus)
        ? []
        : [say`The withdrawn imports or renamed taggers are not those that were ruled.`]),
      ...corpus.integrity
        .listUnindexedPassages()
        .map(({ file, line }) => say`${file}, line ${line}: a search cannot find this sentence.`),
      ...chunksBySize(
        forms.entries(),
        ([, form]) => corpus.occurrences.countRows(form),
        KEYS_AT_A_TIME,
      ).flatMap((some) => {
        report('checking', some[0]?.[0] ?? 0, forms.length);
        return corpus.read(() =>
          findInconsistencies(
            corpus,
            some.map(([, form]) => form),
          ),
        );
      }),
    ].map((message) => ({ kind: 'derived', message }));
  const initial = findProblems();
  if (!mend || initial.length === 0) return { path: corpus.path, problems: abridge(initial), mended: [] };

  corpus.write(() => applySourceActs(corpus));
  corpus.writeInChunks(corpus.integrity.listUnindexedPassages(), ({ id }) => {
    for (const passage of corpus.documents.loadPassagesById([id]).values())
      corpus.documents.indexPassage(passage);
  });
  corpus.writeEach(
    forms,
    (form) => corpus.occurrences.countRows(form),
    (form) => corpus.write(() => rederive(corpus, form)),
  );
  reassess();
  const problems = findProblems();
  const remaining = new Set(problems.map(({ message }) => message));
  const mended = initial.filter(({ message }) => !remaining.has(message));
  return { path: corpus.path, problems: abridge(problems), mended: abridge(mended) };
}

function findDamage(corpus: Corpus, report: ReportProgress): Problem[] {
  const { integrity } = corpus;
  report('checking', 0, 1);
  const faults = integrity.listFaults();
  if (faults.length > 0)
    return faults.map((fault) => ({ kind: 'file', message: say`The file is damaged: ${fault}` }));
  const references = integrity
    .listBrokenReferences()
    .map(
      ({ table, parent, count }) =>
        say`Rows of "${table}" that refer to a missing row of "${parent}": ${count}.`,
    );
  return [...references, ...findBrokenPassages(corpus, report)].map((message) => ({
    kind: 'reference',
    message,
  }));
}

function followsSourceActs({ imports }: Corpus): boolean {
  const sourceActs = imports.listSourceActs();
  const [withdrawals, successors] = [computeWithdrawals(sourceActs), computeTaggerSuccessors(sourceActs)];
  return (
    imports.listWithdrawnFlags().every(([stamp, isWithdrawn]) => isWithdrawn === withdrawals.has(stamp)) &&
    imports.findWrongSuccessors(successors).length === 0
  );
}

/** Small homographs are checked several at a time, so that they share queries. */
function findInconsistencies(corpus: Corpus, homographs: readonly string[]): string[] {
  const keysByHomograph = homographs.map(
    (homograph) => [homograph, corpus.occurrences.listKeys(homograph)] as const,
  );
  const scope = { keys: keysByHomograph.flatMap(([, keys]) => keys) };
  const [folders, stateOf] = [listSyncTargets(corpus), loadOccurrenceStates(corpus, scope)];
  const stored = corpus.assessments.loadQueueFlags(scope);
  const isWronglyFlagged = (key: OccurrenceKey): boolean => {
    const state = stateOf(key);
    return (
      !isConsensusPossible(state) || !isDeepStrictEqual(stored.get(key), computeQueueFlags(state, folders))
    );
  };
  return keysByHomograph.flatMap(([homograph, keys]) =>
    checkHomograph(corpus, homograph, keys.filter(isWronglyFlagged)),
  );
}

function checkHomograph(
  corpus: Corpus,
  homograph: string,
  wronglyFlagged: readonly OccurrenceKey[],
): string[] {
  const { inventory, provenance } = corpus;
  const entries = corpus.log.loadInventoryEntries(homograph);
  const guideline = computeEditHistory(entries, 'guideline').now;
  const isInventoryRight =
    isDeepStrictEqual(computeInventory(corpus, homograph, entries), inventory.listRecords(homograph)) &&
    isDeepStrictEqual(computeMappings(entries), corpus.parses.loadStoredMappings(homograph)) &&
    (guideline === undefined || guideline === inventory.requireHomograph(homograph).guideline);

  const duplicates = [...findDuplicates(corpus, homograph).keys()];
  const wronglyPruned = isEmptiedStray(corpus, homograph)
    ? 0
    : provenance.countPruneChanges(homograph, duplicates);
  const staleTexts = findStaleTexts(corpus, homograph);
  const unindexed = corpus.integrity.listUnindexed(homograph);
  return [
    !isInventoryRight && say`${homograph}: the analyses or the guideline do not follow from the log.`,
    wronglyFlagged.length > 0 &&
      say`${homograph}: labels or marks that do not follow from the votes and the log: ${wronglyFlagged.length}.`,
    !corpus.counts.areConsistent(homograph) && say`${homograph}: the stored counts are wrong.`,
    wronglyPruned > 0 && say`${homograph}: sentences that are wrongly shown or hidden: ${wronglyPruned}.`,
    staleTexts.length > 0 &&
      say`${homograph}: sentences that lack an edit of their text: ${staleTexts.length}.`,
    unindexed.length > 0 && say`${homograph}: sentences that a search cannot find: ${unindexed.length}.`,
  ].filter((message) => message !== false);
}

/** Where people differ, the consensus also depends on the decisions at the time, so any of their answers passes. */
function isConsensusPossible(state: OccurrenceState): boolean {
  const { votes, assessment } = state;
  const { consensus, risk } = assessment;
  if (isDeleted(state)) return consensus === null;
  const listAnswers = (kind: string): unknown[] =>
    votes.flatMap(({ source, answer }) => (source.kind === kind ? [answer] : []));
  const gold = listAnswers('gold');
  const answers = new Set(
    gold.length > 0 ? gold : listAnswers('tagger').filter((answer) => answer !== 'unsure'),
  );
  if (!(risk >= 0 && risk <= 1)) return false;
  if (answers.has('unsure')) return true;
  return consensus === null ? answers.size !== 1 : answers.has(consensus);
}

function findStaleTexts(corpus: Corpus, homograph: string): OccurrenceKey[] {
  const texts = new Map(
    [...corpus.log.load({ homograph })].flatMap(([key, entries]) => {
      const { now } = computeEditHistory(entries, 'text');
      return now ? [[key, now] as const] : [];
    }),
  );
  return corpus.occurrences
    .load({ keys: [...texts.keys()] })
    .flatMap(({ key, sentence }) => (isDeepStrictEqual(sentence, texts.get(key)) ? [] : [key]));
}

function rederive(corpus: Corpus, homograph: string): void {
  const unindexed = corpus.integrity.listUnindexed(homograph);
  for (const { key, sentence } of corpus.occurrences.load({ keys: unindexed }))
    corpus.occurrences.indexText(key, identifyOccurrence(homograph, sentence).context);
  applyTextEdits(corpus, findStaleTexts(corpus, homograph));
  applyInventoryEdits(corpus, homograph);
  const duplicates = [...findDuplicates(corpus, homograph).keys()];
  corpus.provenance.pruneOccurrences(corpus.occurrences.listWithdrawnKeys(homograph), duplicates);
  corpus.provenance.pruneHomograph(homograph);
  corpus.assessments.markStale(homograph);
}
