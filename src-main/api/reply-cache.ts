import { z } from 'zod';

/** A window sends its writes one at a time, so few can be waiting for a retry. */
const KEPT_REPLIES = 4;

const identified = z.object({ requestId: z.string() });

/** Makes a request with a `requestId` idempotent: sent again, it gets its first answer and does nothing more. */
export class ReplyCache {
  readonly #byRequest = new Map<string, Promise<unknown>>();

  /** A request that failed has changed nothing, and is run again. */
  async once(input: unknown, run: () => Promise<unknown>): Promise<unknown> {
    const id = identified.safeParse(input).data?.requestId;
    if (id === undefined) return run();
    const pending = this.#byRequest.get(id) ?? run();
    this.#byRequest.set(id, pending);
    for (const old of [...this.#byRequest.keys()].slice(0, -KEPT_REPLIES)) this.#byRequest.delete(old);
    try {
      return await pending;
    } catch (error) {
      this.#byRequest.delete(id);
      throw error;
    }
  }
}
