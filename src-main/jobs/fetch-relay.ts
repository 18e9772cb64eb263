// Lets a job's thread use a `fetch` that only the main thread has, as Electron's is.
import { on } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { toFailure } from '../util/errors.ts';

export interface FetchOptions {
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export type Fetch = (url: string, options: FetchOptions) => Promise<Response>;

/** Each request has a port of its own. Closing that, as a thread's end does too, cancels the request. */
interface RelayedRequest {
  url: string;
  headers: Record<string, string>;
  port: MessagePort;
}

interface Head {
  status: number;
  headers: [string, string][];
  hasBody: boolean;
}

/** Null ends the body. */
type Chunk = Uint8Array | null;
type Answer<Value> = { value: Value } | { fault: string };

/** The main thread's side. Gives the port to hand to one thread. */
export function openFetchRelay(fetch: Fetch): MessagePort {
  const { port1, port2 } = new MessageChannel();
  port1.on('message', (request: RelayedRequest) => void serve(fetch, request));
  return port2;
}

async function serve(fetch: Fetch, { url, headers, port }: RelayedRequest): Promise<void> {
  const stop = new AbortController();
  port.on('close', () => stop.abort());
  const answer = (message: Answer<Head | Chunk>): void => port.postMessage(message);
  // A chunk is read only when the thread asks, so that a slow disk does not fill the memory.
  const pulls = on(port, 'message', { signal: stop.signal });
  try {
    const response = await fetch(url, { headers, signal: stop.signal });
    answer({ value: { status: response.status, headers: [...response.headers], hasBody: !!response.body } });
    for await (const chunk of response.body ?? []) {
      await pulls.next();
      answer({ value: chunk as Uint8Array });
    }
    answer({ value: null });
  } catch (error) {
    answer({ fault: toFailure(error).message });
  }
}

/** The thread's side. As with Node's `fetch`, a fault of the network is a TypeError with a cause. */
export async function fetchThroughRelay(
  relay: MessagePort,
  url: string,
  { headers = {}, signal }: FetchOptions,
): Promise<Response> {
  signal?.throwIfAborted();
  const { port1: port, port2 } = new MessageChannel();
  const answers = on(port, 'message', signal && { signal });
  const close = (): void => port.close();
  signal?.addEventListener('abort', close);
  relay.postMessage({ url, headers, port: port2 } satisfies RelayedRequest, [port2]);

  async function receive<Value>(): Promise<Value> {
    const [answer] = (await answers.next()).value as [Answer<Value>];
    if ('value' in answer) return answer.value;
    close();
    throw new TypeError('fetch failed', { cause: new Error(answer.fault) });
  }

  const { hasBody, ...head } = await receive<Head>();
  if (!hasBody) {
    close();
    return new Response(null, head);
  }
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      port.postMessage(null);
      const chunk = await receive<Chunk>();
      if (chunk) {
        controller.enqueue(chunk);
      } else {
        close();
        controller.close();
      }
    },
    cancel: close,
  });
  return new Response(body, head);
}
