import { mergeJsonl } from '../../replication/jsonl/import.ts';
import { describeUnrelated } from '../../replication/merge-copy.ts';
import type { ImportContext } from '../context.ts';

/** Magiah's own JSONL holds another copy's work, so it is merged. */
export function importJsonl(context: ImportContext, path: string): void {
  const { corpus, changeset, report, warnings } = context;
  context.beforeMergingCopy();
  const { sources, rulings, isUnrelated, ...merged } = mergeJsonl(corpus, changeset, path, report);
  for (const name of sources) context.sources.add(name);
  context.sourceActs += rulings;
  if (isUnrelated) warnings.push(describeUnrelated(path));
  warnings.push(...merged.warnings);
}
