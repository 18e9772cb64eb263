// Keeps other work out of the way of a key's frame.
import { inOrder } from './in-order.ts';

/** A gap between keys that ends a burst. */
const PAUSE_MS = 200;
/** Work is put off for no longer, however long the burst. */
const LONGEST_WAIT_MS = 2000;

let lastKeyAt = -Infinity;

const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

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
