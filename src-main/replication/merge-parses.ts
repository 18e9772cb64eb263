// Merges another copy's parser output.
import type { ChangesetRecord } from '../corpus/stores/imports.ts';
import type { StagingIds, StampedRun } from '../corpus/stores/parses.ts';
import { formatParse } from '../parsers/parse.ts';
import type { LocalReplica, MergeContext, OccurrenceReplica } from './replica.ts';

/** Returns whether any parse was new. */
export function mergeParsings(
  context: MergeContext,
  homograph: string,
  ours: LocalReplica,
  theirs: OccurrenceReplica,
): boolean {
  const { parses } = context.corpus;
  const knownCount = ours.parsings.length;
  for (const parsing of theirs.parsings) {
    const { source, intake: stamp, parse, fault = null } = parsing;
    const foreign = context.foreignChangesets.get(stamp);
    if (!foreign || ours.parsings.some((own) => own.source === source && own.intake === stamp)) continue;
    const id = parse ? parses.intern(homograph, formatParse(parse), parse) : null;
    parses.add(stageIds(context, source, foreign, homograph), ours.key, id, fault);
    ours.parsings.push(parsing);
  }
  return ours.parsings.length > knownCount;
}

/** A run records what one import of a parser's output could not align. */
export function mergeParserRuns(context: MergeContext, runs: readonly StampedRun[]): void {
  const { corpus, changeset, foreignChangesets, addSource } = context;
  const known = corpus.parses.listAllRuns();
  changeset.stage(runs, (run) => {
    const source = addSource({ name: run.source, kind: 'parser' });
    const foreign = foreignChangesets.get(run.intake);
    if (!foreign || known.some((own) => own.source === source && own.intake === run.intake)) return;
    corpus.parses.addRun(stageIds(context, source, foreign), run);
    known.push({ ...run, source });
  });
}

function stageIds(
  { changeset }: MergeContext,
  name: string,
  foreign: ChangesetRecord,
  homograph?: string,
): StagingIds {
  const source = changeset.addSource({ name, kind: 'parser' });
  return { source, changeset: changeset.addForeignChangeset(foreign, homograph) };
}
