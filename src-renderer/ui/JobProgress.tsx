import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { cancelJobs, useJobs } from '../state/jobs.ts';

/** The running jobs, or only those of one operation. */
export function JobProgress({ operation }: { operation?: string }): ReactNode {
  const { t } = useTranslation();
  const jobs = useJobs((state) => state.jobs);
  return jobs
    .filter((job) => operation === undefined || job.operation === operation)
    .map((job) => {
      const { progress } = job;
      const stage = t(`jobs.stages.${progress?.stage ?? 'starting'}`);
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
