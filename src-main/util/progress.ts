export type Stage =
  | 'waiting'
  | 'reading'
  | 'scanning'
  | 'storing'
  | 'training'
  | 'merging'
  | 'copying'
  | 'downloading'
  | 'preparing'
  | 'classifying'
  | 'diacritizing'
  | 'voting'
  | 'checking'
  | 'assessing'
  | 'comparing'
  | 'writing';

/**
 * Long work calls this between its steps. It throws `Cancelled` once the user has cancelled, so call it
 * only where stopping is safe.
 */
export type ReportProgress = (stage: Stage, done: number, total: number) => void;
