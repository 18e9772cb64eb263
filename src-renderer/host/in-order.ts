let last: Promise<unknown> = Promise.resolve();

/**
 * Starts a task once all earlier ones have ended. Writes go through here so that they reach the log in the
 * order of their keys, and so do the reads that they could overtake, so that no reply is ever stale.
 */
export function inOrder<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = last.then(task);
  last = result.catch(() => undefined);
  return result;
}

export async function earlierTasks(): Promise<void> {
  await last;
}
