import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inOrder } from '../../../src-renderer/host/in-order.ts';
import { recordKeyPress, waitForKeyPause } from '../../../src-renderer/host/key-timing.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.runAllTimersAsync().then(() => vi.useRealTimers()));

async function pressKeys(count) {
  for (let n = 0; n < count; n++) {
    recordKeyPress();
    await vi.advanceTimersByTimeAsync(100);
  }
}

test("a key's requests leave the key's own task, and wait for no animation frame", async () => {
  const send = vi.fn(async () => undefined);
  recordKeyPress();
  void inOrder(send);
  for (let turn = 0; turn < 10; turn++) await Promise.resolve();
  expect(send).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(send).toHaveBeenCalledOnce();
});

test('background work waits for a burst of keys to end', async () => {
  const work = vi.fn();
  recordKeyPress();
  void waitForKeyPause().then(work);
  await pressKeys(10);
  expect(work).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(200);
  expect(work).toHaveBeenCalledOnce();
});

test('keys that never pause do not starve it', async () => {
  const work = vi.fn();
  recordKeyPress();
  void waitForKeyPause().then(work);
  await pressKeys(25);
  expect(work).toHaveBeenCalledOnce();
});
