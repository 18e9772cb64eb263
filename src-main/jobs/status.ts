import type { Stage } from '../util/progress.ts';

export interface JobStatus {
  id: number;
  operation: string;
  /** Null until the job's first report. */
  progress: { stage: Stage; done: number; total: number } | null;
}
