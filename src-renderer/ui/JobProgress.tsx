import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { cancelJobs, useJobs } from '../state/jobs.ts';
import { Button } from './Button.tsx';

const STAGE_NAMES = {
  starting: () => say`Working`,
  waiting: () => say`Waiting for another job`,
  reading: () => say`Reading`,
  scanning: () => say`Scanning`,
  storing: () => say`Storing`,
  training: () => say`Training`,
  merging: () => say`Merging`,
  copying: () => say`Making a backup`,
  downloading: () => say`Downloading`,
  preparing: () => say`Preparing the model`,
  classifying: () => say`Classifying`,
  diacritizing: () => say`Diacritizing`,
  voting: () => say`Running the models`,
  checking: () => say`Checking`,
  assessing: () => say`Assessing risk`,
  comparing: () => say`Comparing`,
  writing: () => say`Writing`,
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
            {say`Cancel`}
          </Button>
        </span>
      );
    });
}
