// Computes the three-way merge of each homograph of a folder, and sums them up in a preview.
import type { Corpus } from '../../corpus/corpus.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { computeFingerprint, findCachedSummary, isInSync, type CacheEntry } from './cache.ts';
import type { LocatedFolder } from './locate.ts';
import { findStrayHomographs } from './stray-homographs.ts';
import { warnOfNewFiles, warnOfSpelling } from './match-files.ts';
import { addSummary, PreviewBuilder, summarize } from '../merge/summary.ts';
import { summarizeMerge, type HomographSummary } from './summary.ts';
import { mergeHomograph, type HomographMerge } from './homograph-merge.ts';
import type { SyncPreview } from '../merge/views.ts';

interface Plan {
  preview: SyncPreview;
  /** Whether lines that are new to the folder get a pointed target. */
  pointsTargets: boolean;
  /** The homographs that were compared and had nothing to sync. */
  cacheEntries: CacheEntry[];
}

/** A large folder's merges do not fit in memory together, so each is passed to `onMerge` as it is computed. */
export function planSync(
  corpus: Corpus,
  located: LocatedFolder,
  report: ReportProgress,
  onMerge?: (merge: HomographMerge) => void,
): Plan {
  const cacheEntries: CacheEntry[] = [];
  const warnings: string[] = [];
  function summarizeHomograph(homograph: string): HomographSummary {
    const fingerprint = computeFingerprint(corpus, located, homograph);
    const cached = fingerprint && findCachedSummary(corpus, located.folder.source, homograph, fingerprint);
    if (cached) return cached;
    const merge = mergeHomograph(corpus, located, homograph);
    const summary = summarizeMerge(located.folder, merge);
    if (fingerprint !== null && isInSync(merge))
      cacheEntries.push({
        homograph,
        fingerprint,
        summary: { ...summary, ...addSummary(summarize(), summary) },
      });
    warnings.push(...warnOfNewFiles(corpus, homograph, { ...merge, matches: merge.files }));
    warnings.push(...merge.spellings.map(warnOfSpelling));
    onMerge?.(merge);
    return summary;
  }

  const preview = new PreviewBuilder(located);
  let [pointedLead, comesPointed] = [0, true];
  for (const [index, homograph] of located.homographs.entries()) {
    report('comparing', index, located.homographs.length);
    const summary = summarizeHomograph(homograph);
    preview.add(summary);
    pointedLead += summary.pointedLead;
    comesPointed &&= summary.comesPointed;
  }
  const strays = findStrayHomographs(corpus, located.folder.source, located.homographs);
  preview.add(summarize({ strayCopies: strays.map(({ stray }) => stray) }));
  return {
    preview: preview.build(null, warnings),
    // New lines follow the majority of the files, or else the sentences being written.
    pointsTargets: pointedLead === 0 ? comesPointed : pointedLead > 0,
    cacheEntries,
  };
}
