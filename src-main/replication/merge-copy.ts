// Merges another copy of the corpus into this one:
// 1. replica.ts reads the other copy one homograph at a time. jsonl/ converts an export to the same replicas, and back.
// 2. sentence-merger.ts, with link-edited-lines.ts, finds each occurrence in this copy. documents/ does so for words.
// 3. replica-merger.ts stages what this copy lacks of it, with merge-inventory.ts, merge-parses.ts and
//    gold-reconciler.ts. merge-audits.ts adds the audits.
// 4. replaced-edits.ts tells the user which of this copy's edits gave way.
// withdraw-import.ts and rename-tagger.ts make the source acts, which replicate like the log.
import { statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { backUp } from '../corpus/backups/backups.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import { ZERO_COUNTS } from '../corpus/changesets/header.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { withScratchCopy } from '../corpus/file/scratch-copy.ts';
import { say } from '../i18n/say.ts';
import { runExclusive } from '../review/reassess.ts';
import { chunks } from '../util/chunks.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import { findCorpusKind, refuseOtherKind } from './corpus-kinds.ts';
import { loadPassageReplicas, loadSpellingReplicas } from './documents/replica.ts';
import { WordMerger } from './documents/word-merger.ts';
import { mergeJsonl } from './jsonl/import.ts';
import { findAuditsToMerge, mergeAudit } from './merge-audits.ts';
import { watchReplacedEdits } from './replaced-edits.ts';
import { ReplicaMerger } from './replica-merger.ts';
import { loadInventoryReplica, loadSentenceReplicas, type MergeContext } from './replica.ts';
import { SentenceMerger } from './sentence-merger.ts';
import type { Copies, MergeReport } from './views.ts';

const OCCURRENCES_PER_CHUNK = 2000;
const NOTHING_MERGED = { ...ZERO_COUNTS, rulings: 0, audits: 0, isUnrelated: false, warnings: [] };

type StagedCounts = Pick<MergeReport, 'rulings' | 'audits' | 'isUnrelated' | 'warnings'>;

/** Adds all of another copy's work, or none of it. The other copy is a corpus or its JSONL, and is only read. */
export function mergeCopy(
  corpus: Corpus,
  given: string,
  report: ReportProgress,
  { backsUp = true } = {},
): MergeReport {
  const path = resolve(given);
  const [ours, theirs] = [corpus.path, path].map((file) =>
    statSync(file, { bigint: true, throwIfNoEntry: false }),
  );
  if (!theirs) throw new UserError(say`There is no corpus at ${path}.`);
  if (theirs.isDirectory()) throw new UserError(say`${path} is a folder, not a Magiah corpus.`);
  if (ours?.dev === theirs.dev && ours.ino === theirs.ino)
    return { ...NOTHING_MERGED, conflicts: countConflicts(corpus), backup: null };

  return runExclusive(corpus, report, (reassess) => {
    const stageAndPublish = (fill: (changeset: Changeset) => StagedCounts) => {
      report('copying', 0, 1);
      const backup = backsUp ? backUp(corpus.path, 'merge').path : null;
      return corpus.stageAndPublish(`merge ${path}`, (changeset) => {
        const counts = fill(changeset);
        // The last chance to cancel.
        report('assessing', 0, 1);
        return { ...changeset.counts, ...counts, backup };
      });
    };
    report('reading', 0, 1);
    const findReplaced = watchReplacedEdits(corpus);
    const result =
      extname(path).toLowerCase() === '.jsonl'
        ? stageAndPublish((changeset) => {
            const { rulings, isUnrelated, warnings } = mergeJsonl(corpus, changeset, path, report);
            return { rulings, isUnrelated, warnings, audits: 0 };
          })
        : withScratchCopy(path, corpus.path, (other) => {
            refuseOtherKind(corpus, findCorpusKind(other), path);
            return stageAndPublish((changeset) => stageCorpus(corpus, changeset, other, report));
          });
    reassess();
    const warnings = [
      ...(result.isUnrelated ? [describeUnrelated(path)] : []),
      ...result.warnings,
      ...findReplaced(),
      ...describeIdleOutputs(corpus),
    ];
    const countsWords = corpus.documents.findFormat() !== null;
    return { ...result, ...(countsWords && { countsWords }), conflicts: countConflicts(corpus), warnings };
  });
}

export function describeUnrelated(path: string): string {
  return say`${path} is no copy of this corpus: they share no import, and few sentences or none.`;
}

const countConflicts = (corpus: Corpus): number =>
  corpus.assessments.listQueue({ only: 'conflicted' }, []).length;

export function describeCopies(corpus: Corpus): Copies {
  const merges = corpus.imports.listChangesets().filter(({ kind }) => kind === 'merge');
  const latest = new Map(merges.map((changeset) => [changeset.origin, changeset]));
  return {
    conflicts: countConflicts(corpus),
    merges: merges
      .filter((changeset) => latest.get(changeset.origin) === changeset)
      .reverse()
      .map(({ stamp, origin, who, at }) => ({ id: stamp, other: origin.slice('merge '.length), who, at })),
  };
}

function stageCorpus(
  corpus: Corpus,
  changeset: Changeset,
  other: Corpus,
  report: ReportProgress,
): StagedCounts {
  const { imports } = other;
  const format = other.documents.findFormat();
  const [changesets, sourceActs] = [imports.listChangesets(), imports.listSourceActs()];
  const merger = new ReplicaMerger(corpus, changeset, { format, changesets, sourceActs });
  (format === null ? stageSentences : stageWords)(merger, other, report);
  stageKeptOutputs(merger.context, other);
  const { rulings, isUnrelated, warnings } = merger.finish(other.parses.listAllRuns());
  const audits = findAuditsToMerge(corpus, other);
  for (const audit of audits) changeset.onPublish(() => mergeAudit(corpus, audit));
  return { rulings, audits: audits.length, isUnrelated, warnings };
}

/** They vote on the gold that this copy imports from now on. */
function stageKeptOutputs({ corpus, changeset, foreignChangesets }: MergeContext, other: Corpus): void {
  const known = new Set(corpus.keptOutputs.list().map(({ stamp }) => stamp));
  for (const { stamp, source, files } of other.keptOutputs.list()) {
    const foreign = foreignChangesets.get(stamp);
    if (!foreign || known.has(stamp)) continue;
    changeset.stage(files, ({ path, readText }) =>
      corpus.keptOutputs.add(changeset.addForeignChangeset(foreign), source, path, readText()),
    );
  }
}

/** A merge aligns no output, so one that was kept in a copy without gold has no votes afterwards either. */
function describeIdleOutputs(corpus: Corpus): string[] {
  const kept = corpus.keptOutputs.list().filter(({ isWithdrawn }) => !isWithdrawn);
  if (kept.length === 0 || !corpus.inventory.hasHomographsWithWithdrawn()) return [];
  const voters = new Set(corpus.votes.listSources().map(({ name }) => name));
  return kept
    .filter(({ source }) => !voters.has(source.name))
    .map(
      ({ source }) =>
        say`The output of ${source.name} came before this gold, and has not voted on it. Import it again.`,
    );
}

function stageSentences(merger: ReplicaMerger, other: Corpus, report: ReportProgress): void {
  const sentences = new SentenceMerger(merger);
  const homographs = other.inventory.listHomographsWithWithdrawn();
  const keysByHomograph = homographs.values().map(({ form }, index) => {
    report('merging', index, homographs.length);
    return { homograph: form, keys: [...other.occurrences.loadKeysByOwnId(form).values()] };
  });
  merger.context.changeset.stageEach(
    keysByHomograph,
    ({ keys }) => keys.length,
    ({ homograph, keys }) => {
      const occurrences = chunks(keys, OCCURRENCES_PER_CHUNK)
        .values()
        .map((chunk) => loadSentenceReplicas(other, { keys: chunk }));
      sentences.add({ homograph, inventory: loadInventoryReplica(other, homograph), occurrences });
    },
  );
  sentences.finish();
}

/** Reads only the words of which the other copy may know more, since two experts' copies differ in few. */
function stageWords(merger: ReplicaMerger, other: Corpus, report: ReportProgress): void {
  const { corpus, foreignChangesets } = merger.context;
  // This copy may have only part of a changeset: from a JSONL of some words, or since a kept output has voted again.
  const [ours, theirs] = [corpus.wordReplicas.countVotes(), other.wordReplicas.countVotes()];
  const incomplete = [...foreignChangesets.values()].filter(
    ({ stamp, brought }) =>
      (ours.get(stamp) ?? -1) < Math.max(theirs.get(stamp) ?? 0, brought.votes + brought.repeats),
  );
  const stamps = incomplete.map(({ stamp }) => stamp);
  const changed = other.wordReplicas.listChanged(stamps);
  const listed = new Set(changed.map(([homograph]) => homograph));
  for (const homograph of other.log.listEditedHomographs())
    if (!listed.has(homograph)) changed.push([homograph, []]);

  const words = new WordMerger(merger, other.documents.list());
  const grown = new Set(other.wordReplicas.listDocumentsAddedTo(stamps).map(({ file }) => file));
  words.matchVariants((isWanted) =>
    loadPassageReplicas(other, (name, id) => grown.has(name.file) && isWanted(name, id)),
  );
  for (const some of loadSpellingReplicas(other, changed, (done, total) => report('merging', done, total)))
    words.add(some);
  words.finish((isWanted) => loadPassageReplicas(other, isWanted));
}
