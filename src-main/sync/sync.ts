import { mkdirSync } from 'node:fs';
import type { Corpus } from '../corpus/corpus.ts';
import { UserError } from '../errors.ts';
import type { ReportProgress } from '../progress.ts';
import { reassessStale } from '../review/marks.ts';
import { locate } from './locate.ts';
import { planSync, previewOf } from './plan.ts';
import type { SyncPreview } from './preview.ts';
import { takeInFolder, takeInMerge } from './take-in.ts';
import { HomographWriter } from './write.ts';

export function previewSync(corpus: Corpus, folder: string, report: ReportProgress): SyncPreview {
  return corpus.read(() => previewOf(planSync(corpus, locate(corpus, folder, 'sync'), report)));
}

/** Returns what it did. With a preview's `digest`, it does exactly that or nothing. */
export function sync(
  corpus: Corpus,
  request: { folder: string; digest?: string | undefined; purpose?: 'sync' | 'export' },
  report: ReportProgress,
): SyncPreview {
  return corpus.asOnlyJob(report, () => {
    reassessStale(corpus);
    const plan = planSync(corpus, locate(corpus, request.folder, request.purpose ?? 'sync'), report);
    const preview = previewOf(plan);
    if (request.digest !== undefined && request.digest !== preview.digest) {
      throw new UserError(
        'The folder or the corpus has changed since the preview. Nothing was written; preview again.',
      );
    }

    const { folder, isNew } = plan.site;
    if (isNew) mkdirSync(folder.path, { recursive: true });
    corpus.takeIn(`sync ${folder.path}`, (intake) => {
      takeInFolder(corpus, intake, folder);
      for (const merge of plan.merges) takeInMerge(corpus, intake, folder, merge);
    });
    reassessStale(corpus);

    const due = plan.merges.filter(({ writes }) => writes.length > 0);
    due.forEach((merge, index) => {
      report('writing', index, due.length);
      new HomographWriter(corpus, folder, merge, plan.pointsTargets).write();
    });
    return preview;
  });
}
