import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { cancelJobs, useJobs } from '../state/jobs.ts';
import { t } from '../i18n/i18n.ts';

const STAGE_NAMES = {
  starting: () => t('jobs.stages.starting'),
  waiting: () => t('jobs.stages.waiting'),
  reading: () => t('jobs.stages.reading'),
  scanning: () => t('jobs.stages.scanning'),
  storing: () => t('jobs.stages.storing'),
  training: () => t('jobs.stages.training'),
  merging: () => t('jobs.stages.merging'),
  copying: () => t('jobs.stages.copying'),
  downloading: () => t('jobs.stages.downloading'),
  preparing: () => t('jobs.stages.preparing'),
  classifying: () => t('jobs.stages.classifying'),
  diacritizing: () => t('jobs.stages.diacritizing'),
  checking: () => t('jobs.stages.checking'),
  assessing: () => t('jobs.stages.assessing'),
  comparing: () => t('jobs.stages.comparing'),
  writing: () => t('jobs.stages.writing'),
};

/** The running jobs, or only those of one operation. */
export function JobProgress({ operation }: { operation?: string }): ReactNode {
  const jobs = useJobs((state) => state.jobs);
  return jobs
    .filter((job) => operation === undefined || job.operation === operation)
    .map((job) => {
      const { progress } = job;
      const stage = STAGE_NAMES[progress?.stage ?? 'starting']();
      return (
        <span key={job.id} className="job">
          {stage}
          <progress aria-label={stage} value={progress?.total ? progress.done / progress.total : undefined} />
          <Button look="quiet" onClick={() => cancelJobs([job])}>
            {t('app.cancel')}
          </Button>
        </span>
      );
    });
}
