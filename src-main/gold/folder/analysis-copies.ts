// Merges an analysis that only repeats another, since its gold file is a stray copy or another spelling.
import { randomUUID } from 'node:crypto';
import { subjectOf } from '../../concepts/acts.ts';
import type { Changeset } from '../../corpus/changesets/changeset.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { FROM_GOLD_FOLDER } from '../../corpus/stores/gold-lines.ts';
import type { AnalysisRecord } from '../../corpus/stores/inventory.ts';
import { toFields } from '../../review/inventory.ts';
import { applyInventoryEdits } from '../../state/apply-edits.ts';
import { findStandingEntries } from '../../state/review-state.ts';

export interface AnalysisCopy {
  copy: AnalysisRecord;
  original: AnalysisRecord;
}

/** The expert may have merged the two already, either way round. */
export const awaitsMerge = ({ copy, original }: AnalysisCopy): boolean =>
  copy.mergedInto === null && original.standsFor !== copy.digit;

/** Logs each merge in the folder's name, so that other copies of the corpus get it too. */
export function stageCopyMerges(
  corpus: Corpus,
  changeset: Changeset,
  { source, homograph }: { source: string; homograph: string },
  copies: readonly AnalysisCopy[],
): void {
  if (!copies.some(awaitsMerge)) return;
  const standing = findStandingEntries(corpus.log.loadInventoryEntries(homograph));
  const signature = { who: source, how: FROM_GOLD_FOLDER, batch: randomUUID(), at: new Date().toISOString() };
  changeset.stage(copies.filter(awaitsMerge), ({ copy, original }) => {
    const was = toFields(copy);
    const mergedInto = changeset.inventory.addAnalysis(homograph, original);
    const act = { kind: 'analysis', digit: copy.digit, was, value: { ...was, mergedInto } } as const;
    const supersedes = standing
      .filter((entry) => subjectOf(entry.act) === subjectOf(act))
      .map(({ id }) => id);
    changeset.addEntry({ ...signature, id: randomUUID(), homograph, key: null, act, supersedes });
  });
  changeset.onPublish(() => applyInventoryEdits(corpus, homograph));
}
