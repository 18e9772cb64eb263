// Defers background work until a key's frame has been painted, or a burst of keys has ended.
import { inOrder } from './in-order.ts';
import { sleep } from './sleep.ts';

/** A gap between keys that ends a burst. */
const PAUSE_MS = 200;
/** The longest that work is deferred, however long the burst. */
const LONGEST_WAIT_MS = 2000;

let lastKeyAt = -Infinity;

/**
 * Call it before a key's command runs, so that the command's requests go out after its frame. Chromium runs no timer
 * between an input and its frame, and a timer, unlike an animation frame, still fires if the window is hidden.
 */
export function recordKeyPress(): void {
  lastKeyAt = performance.now();
  void inOrder(() => sleep(0));
}

export async function waitForKeyPause(): Promise<void> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  const timeLeft = (): number => Math.min(lastKeyAt + PAUSE_MS, deadline) - performance.now();
  while (timeLeft() > 0) await sleep(timeLeft());
}
