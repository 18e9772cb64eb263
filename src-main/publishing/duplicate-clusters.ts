import { chunks } from '../util/chunks.ts';
import { NearDuplicateIndex } from '../hebrew/near-duplicates.ts';
import type { Context } from '../hebrew/sentence.ts';
import type { ReportProgress } from '../util/progress.ts';

const SENTENCES_PER_REPORT = 2000;

/**
 * Gives each sentence the eldest of its family: near duplicates, and the near duplicates of those. Which word is
 * the target makes no difference.
 */
export function clusterNearDuplicates(
  contexts: readonly Context[],
  report: ReportProgress,
): (context: Context) => Context {
  const elders = new Map<Context, Context>();
  const eldestOf = (context: Context): Context => {
    let eldest = context;
    for (let elder = elders.get(eldest); elder; elder = elders.get(eldest)) eldest = elder;
    return eldest;
  };
  const kinOf = searchAmong(repeatsIn(contexts, report));
  for (const context of contexts) {
    for (const kin of kinOf(context)) {
      const [own, theirs] = [eldestOf(context), eldestOf(kin)];
      if (own !== theirs) elders.set(own, theirs);
    }
  }
  return eldestOf;
}

/** Those that nearly repeat an earlier one. They are few, and every near pair has one of them. */
function repeatsIn(contexts: readonly Context[], report: ReportProgress): Context[] {
  const seen = new NearDuplicateIndex<true>();
  return contexts.filter((context, index) => {
    if (index % SENTENCES_PER_REPORT === 0) report('comparing', index, contexts.length);
    const isRepeat = seen.find(context);
    seen.add(context, true);
    return isRepeat;
  });
}

/** An index gives one match, so all of them are found by halving. */
function searchAmong(contexts: readonly Context[]): (sought: Context) => readonly Context[] {
  const index = new NearDuplicateIndex<true>();
  for (const context of contexts) index.add(context, true);
  const halves =
    contexts.length > 1 ? chunks(contexts, Math.ceil(contexts.length / 2)).map(searchAmong) : null;
  return (sought) => (index.find(sought) ? (halves?.flatMap((search) => search(sought)) ?? contexts) : []);
}
