import { useEffect, useRef } from 'react';
import { call } from '../host/host.ts';

/** Deletes the host's temporary copies of dropped files. If that fails, the host deletes them on exit. */
export function discardDropped(paths: string[]): void {
  if (paths.length > 0) call('files.discard', { paths }).catch(() => undefined);
}

/** Discards dropped files when their dialog closes. Wrap a job that reads them, to wait for its end. */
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
