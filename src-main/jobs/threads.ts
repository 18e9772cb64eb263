import { extname } from 'node:path';

/** A worker's entry beside a module: `.ts` when running from source, `.js` in the compiled copy. */
export function workerBeside(moduleUrl: string, name: string): URL {
  return new URL(name + extname(moduleUrl), moduleUrl);
}

/** On a machine with much memory, V8 would let each thread's garbage pile up to hundreds of megabytes. */
export const THREAD_LIMITS = { maxYoungGenerationSizeMb: 24 };
