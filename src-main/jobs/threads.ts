import { say } from '../i18n/say.ts';
import { toFailure, type Failure } from '../util/errors.ts';

/** On a machine with much memory, V8 would let each thread's garbage pile up to hundreds of megabytes. */
export const THREAD_LIMITS = { maxYoungGenerationSizeMb: 24 };

/** What to tell the user of a thread that died without answering. */
export function toCrashFailure(error: unknown): Failure {
  if ((error as NodeJS.ErrnoException | null)?.code === 'ERR_WORKER_OUT_OF_MEMORY') {
    return {
      kind: 'user',
      message: say`The job ran out of memory. Your decisions are safe. Try one word, or fewer files, at a time.`,
    };
  }
  const failure = toFailure(error);
  if (failure.kind !== 'fault') return failure;
  return {
    kind: 'fault',
    message: say`The job stopped unexpectedly (${failure.message}). Your decisions are safe, and you can run it again.`,
  };
}
