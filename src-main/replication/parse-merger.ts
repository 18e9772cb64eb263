// Merges another copy's parser output.
import type { Source } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { ChangesetRecord } from '../corpus/stores/imports.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import type { StampedRun, StagingIds } from '../corpus/stores/parses.ts';
import { formatParse } from '../parsers/parse.ts';
import type { OccurrenceReplica, ForeignChangesets, LocalReplica } from './replica.ts';

export class ParseMerger {
  readonly #corpus: Corpus;
  readonly #changeset: Changeset;
  readonly #foreignChangesets: ForeignChangesets;
  readonly #addSource: (source: Source) => string;
  readonly #changedHomographs = new Set<string>();

  /** `addSource` stages a source, and returns its name in this copy. */
  constructor(
    corpus: Corpus,
    changeset: Changeset,
    foreignChangesets: ForeignChangesets,
    addSource: (source: Source) => string,
  ) {
    this.#corpus = corpus;
    this.#changeset = changeset;
    this.#foreignChangesets = foreignChangesets;
    this.#addSource = addSource;
  }

  mergeOccurrence(homograph: string, ours: LocalReplica, theirs: OccurrenceReplica): void {
    const { parses } = this.#corpus;
    for (const parsing of theirs.parsings) {
      const { source, intake: stamp, parse, fault = null } = parsing;
      const foreign = this.#foreignChangesets.get(stamp);
      if (!foreign || ours.parsings.some((own) => own.source === source && own.intake === stamp)) continue;
      const id = parse ? parses.intern(homograph, formatParse(parse), parse) : null;
      parses.add(this.#stageIds(source, foreign, homograph), ours.key, id, fault);
      ours.parsings.push(parsing);
      this.noteChanged(homograph);
    }
  }

  /** A run records what one import of a parser's output could not align. */
  addRuns(runs: readonly StampedRun[]): void {
    const known = this.#corpus.parses.listAllRuns();
    this.#changeset.stage(runs, (run) => {
      const source = this.#addSource({ name: run.source, kind: 'parser' });
      const foreign = this.#foreignChangesets.get(run.intake);
      if (!foreign || known.some((own) => own.source === source && own.intake === run.intake)) return;
      this.#corpus.parses.addRun(this.#stageIds(source, foreign), run);
      known.push({ ...run, source });
    });
  }

  noteChanged(homograph: string): void {
    this.#changedHomographs.add(homograph);
  }

  /** The parsers' votes on the changed homographs must be derived again, by this copy's mappings. */
  markStale(): void {
    for (const homograph of this.#changedHomographs) this.#corpus.parses.markStale(homograph);
  }

  #stageIds(name: string, foreign: ChangesetRecord, homograph?: string): StagingIds {
    const source = this.#changeset.addSource({ name, kind: 'parser' });
    return { source, changeset: this.#changeset.addForeignChangeset(foreign, homograph) };
  }
}
