import { NearDuplicateIndex } from '../hebrew/near-duplicates.ts';
import type { Context } from '../hebrew/sentence.ts';
import { chunks } from '../util/chunks.ts';
import type { ReportProgress } from '../util/progress.ts';

const SENTENCES_PER_REPORT = 2000;

/**
 * Clusters near duplicates transitively, by union-find, whichever word is the target. Returns the function that gives a
 * sentence's representative, which is the same for all of a cluster.
 */
export function clusterNearDuplicates(
  contexts: readonly Context[],
  report: ReportProgress,
): (context: Context) => Context {
  const parents = new Map<Context, Context>();
  const findRoot = (context: Context): Context => {
    let root = context;
    for (let parent = parents.get(root); parent; parent = parents.get(root)) root = parent;
    return root;
  };
  const findDuplicates = buildSearchTree(findRepeats(contexts, report));
  for (const context of contexts) {
    for (const duplicate of findDuplicates(context)) {
      const [own, theirs] = [findRoot(context), findRoot(duplicate)];
      if (own !== theirs) parents.set(own, theirs);
    }
  }
  return findRoot;
}

/** The sentences that nearly repeat an earlier one. They are few, and every pair of near duplicates includes one. */
function findRepeats(contexts: readonly Context[], report: ReportProgress): Context[] {
  const seen = new NearDuplicateIndex<true>();
  return contexts.filter((context, index) => {
    if (index % SENTENCES_PER_REPORT === 0) report('comparing', index, contexts.length);
    const isRepeat = seen.find(context);
    seen.add(context, true);
    return isRepeat;
  });
}

/** Finds all of a sentence's near duplicates in a binary tree of indexes, since one index yields only one. */
function buildSearchTree(contexts: readonly Context[]): (sought: Context) => readonly Context[] {
  const index = new NearDuplicateIndex<true>();
  for (const context of contexts) index.add(context, true);
  const halves =
    contexts.length > 1 ? chunks(contexts, Math.ceil(contexts.length / 2)).map(buildSearchTree) : null;
  return (sought) => (index.find(sought) ? (halves?.flatMap((search) => search(sought)) ?? contexts) : []);
}
