import pLimit from 'p-limit';

/**
 * Starts a task once all earlier ones have ended. Writes go through here so that they reach the log in the
 * order of their keys, and so do the reads that they could overtake, so that no reply is ever stale.
 */
export const inOrder = pLimit(1);

export const waitForEarlierTasks = (): Promise<void> => inOrder(() => undefined);
