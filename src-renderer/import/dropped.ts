import { useEffect, useRef } from 'react';
import { call } from '../host/host.ts';

/** Has the host delete its copies of whichever of these were dropped. If that fails, they go when it closes. */
export function discardDropped(paths: string[]): void {
  if (paths.length > 0) call('files.discard', { paths }).catch(() => undefined);
}

/** Keeps dropped files while their dialog is open. Returns a wrapper for a job that reads them, and may outlive it. */
export function useDroppedFiles(paths: string[]): <Result>(job: Promise<Result>) => Promise<Result> {
  const reading = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => () => void reading.current.then(() => discardDropped(paths)), [paths]);
  return (job) => {
    reading.current = job.then(
      () => discardDropped(paths),
      () => undefined,
    );
    return job;
  };
}
