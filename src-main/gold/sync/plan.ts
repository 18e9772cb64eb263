// A whole folder's merges, one at a time, and how they are shown to the expert.
import { createHash } from 'node:crypto';
import type { Corpus } from '../../corpus/corpus.ts';
import { formatMarked } from '../../hebrew/sentence.ts';
import type { ReportProgress } from '../../util/progress.ts';
import type { LocatedFolder } from './locate.ts';
import { computeThreeWayMerge, type ThreeWayMerge } from './three-way-merge.ts';
import type { SyncPreview } from './views.ts';
import { fingerprintOf, isIdle, summaryAtRest, type Rest } from './cache.ts';
import { emptySummary, joined, PREVIEW_LINES, summaryOf, type Summary } from './summary.ts';

export interface Plan {
  preview: SyncPreview;
  /** Whether lines that are new to the folder get a pointed target. */
  pointsTargets: boolean;
  /** The homographs that were merged and found at rest. */
  rests: Rest[];
}

/** A large folder's merges would not fit in memory together, so each is handed to `keep` as it is made. */
export function planSync(
  corpus: Corpus,
  located: LocatedFolder,
  report: ReportProgress,
  keep?: (merge: ThreeWayMerge) => void,
): Plan {
  const digest = createHash('sha256').update(located.folder.path);
  const rests: Rest[] = [];
  function summaryFor(homograph: string): Summary {
    const fingerprint = fingerprintOf(corpus, located, homograph);
    const known = summaryAtRest(corpus, located, homograph, fingerprint);
    if (known) return known;
    const merge = computeThreeWayMerge(corpus, located, homograph);
    const summary = summaryOf(located.folder, merge);
    if (fingerprint !== null && isIdle(merge))
      rests.push({ homograph, fingerprint, summary: joined(emptySummary(), summary) });
    keep?.(merge);
    return summary;
  }

  const total = located.homographs.reduce((sum, homograph, index) => {
    report('comparing', index, located.homographs.length);
    const summary = summaryFor(homograph);
    digest.update(gistOf(summary));
    return joined(sum, summary);
  }, emptySummary());
  const { departures, rewrites, additions, pointedLead, comesPointed, ...shown } = total;
  return {
    preview: {
      folder: located.folder.path,
      isNew: located.isNew,
      digest: digest.digest('hex'),
      changes: [...departures, ...rewrites, ...additions].slice(0, PREVIEW_LINES),
      ...shown,
    },
    // A folder with no style yet takes that of its sentences.
    pointsTargets: pointedLead === 0 ? comesPointed : pointedLead > 0,
    rests,
  };
}

function gistOf({ departures, rewrites, additions, outsideEdits }: Summary): string {
  return [departures, rewrites, additions, outsideEdits]
    .flatMap((changes, kind) =>
      changes.map(
        ({ id, from, to, sentence }) =>
          `\n${kind} ${id} ${from.join()} ${to.join()} ${formatMarked(sentence)}`,
      ),
    )
    .join('');
}
