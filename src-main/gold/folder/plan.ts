// Computes the three-way merge of each homograph of a folder, and sums them up in a preview.
import { createHash } from 'node:crypto';
import type { Corpus } from '../../corpus/corpus.ts';
import { formatMarked } from '../../hebrew/sentence.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { computeFingerprint, findCachedSummary, isInSync, type CacheEntry } from './cache.ts';
import type { LocatedFolder } from './locate.ts';
import { findStrayHomographs } from './stray-homographs.ts';
import { warnOfNewFiles, warnOfSpelling } from './match-files.ts';
import {
  addSummary,
  createEmptySummary,
  PREVIEW_LINES,
  summarizeMerge,
  type Summary,
} from '../merge/summary.ts';
import { computeThreeWayMerge, type ThreeWayMerge } from './homograph-merge.ts';
import type { LineChange, SyncPreview } from '../merge/views.ts';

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
  onMerge?: (merge: ThreeWayMerge) => void,
): Plan {
  const digest = createHash('sha256').update(located.folder.path);
  const cacheEntries: CacheEntry[] = [];
  const warnings: string[] = [];
  function summarizeHomograph(homograph: string): Summary {
    const fingerprint = computeFingerprint(corpus, located, homograph);
    const cached = fingerprint && findCachedSummary(corpus, located.folder.source, homograph, fingerprint);
    if (cached) return cached;
    const merge = computeThreeWayMerge(corpus, located, homograph);
    const summary = summarizeMerge(located.folder, merge);
    if (fingerprint !== null && isInSync(merge))
      cacheEntries.push({ homograph, fingerprint, summary: addSummary(createEmptySummary(), summary) });
    warnings.push(...warnOfNewFiles(corpus, homograph, { ...merge, matches: merge.files }));
    warnings.push(...merge.spellings.map(warnOfSpelling));
    onMerge?.(merge);
    return summary;
  }

  const total = createEmptySummary();
  for (const [index, homograph] of located.homographs.entries()) {
    report('comparing', index, located.homographs.length);
    const summary = summarizeHomograph(homograph);
    digest.update(toDigestText(summary));
    addSummary(total, summary);
  }
  const strays = findStrayHomographs(corpus, located.folder.source, located.homographs);
  total.strayCopies.push(...strays.map(({ stray }) => stray));
  digest.update(total.strayCopies.join('\n'));
  const { departures, rewrites, additions, pointedLead, comesPointed, ...shown } = total;
  return {
    preview: {
      folder: located.folder.path,
      isNew: located.isNew,
      digest: digest.digest('hex'),
      changes: [...departures, ...rewrites, ...additions].slice(0, PREVIEW_LINES),
      ...shown,
      warnings,
    },
    // New lines follow the majority of the files, or else the sentences being written.
    pointsTargets: pointedLead === 0 ? comesPointed : pointedLead > 0,
    cacheEntries,
  };
}

function toDigestText({ departures, rewrites, additions, outsideEdits }: Summary): string {
  const format = (kind: number, { id, from, to, sentence }: LineChange): string =>
    `\n${kind} ${id} ${from.join()} ${to.join()} ${formatMarked(sentence)}`;
  const lists = [departures, rewrites, additions, outsideEdits];
  return lists.flatMap((changes, kind) => changes.map((change) => format(kind, change))).join('');
}
