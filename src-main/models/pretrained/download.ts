import { createWriteStream, existsSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { say } from '../../i18n/say.ts';
import { fetchThroughRelay } from '../../jobs/fetch-relay.ts';
import { findFetchRelay } from '../../jobs/jobs.ts';
import { UserError } from '../../util/errors.ts';

const HUB = 'https://huggingface.co';
const TICK_MS = 200;
const PARTIAL_CONTENT = 206;

/** A file as its makers published it. */
export interface Download {
  name: string;
  /** Absolute, or relative to the model hub. */
  url: string;
  bytes: number;
  checksum: string;
}

/** Downloads a file, resuming from what `path` has. `progress` is given the bytes so far, and may throw to stop. */
export async function download(
  file: Download,
  path: string,
  progress: (bytes: number) => void,
): Promise<void> {
  let bytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  progress(bytes);
  if (bytes >= file.bytes && existsSync(path)) return;

  const tick = (): void => progress(bytes);
  await request(file, { range: `bytes=${bytes}-` }, tick, async (response, toFailure) => {
    if (!response.ok || !response.body) throw toFailure(say`it answered ${response.status}`);
    if (response.status !== PARTIAL_CONTENT) bytes = 0;
    const countBytes = async function* (chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        bytes += chunk.length;
        if (bytes > file.bytes) throw toFailure(say`it sent a larger file`);
        yield chunk;
      }
    };
    await pipeline(response.body, countBytes, createWriteStream(path, { flags: bytes > 0 ? 'a' : 'w' }));
    if (bytes < file.bytes) throw toFailure(say`it sent only a part`);
  });
  progress(bytes);
}

/**
 * The app's only way to the network: a GET request, through the host's own `fetch` where it has one. A network fault
 * becomes a `UserError`. `tick` is called at intervals, also while the server is silent, and may throw to stop.
 */
export async function request<Result>(
  { name, url: address }: Pick<Download, 'name' | 'url'>,
  headers: Record<string, string>,
  tick: () => void,
  receive: (response: Response, toFailure: (cause: string) => UserError) => Promise<Result>,
): Promise<Result> {
  const url = resolveAddress(address);
  const toFailure = (cause: string): UserError =>
    new UserError(
      say`${name} could not be downloaded from ${url.host} (${cause}). Try again to go on from where it stopped, or install from a folder.`,
    );
  const stop = new AbortController();
  const ticks = setInterval(() => {
    try {
      tick();
    } catch (error) {
      stop.abort(error);
    }
  }, TICK_MS);
  try {
    const [relay, options] = [findFetchRelay(), { headers, signal: stop.signal }];
    // A relayed response has only a status, headers and a body.
    const response = await (relay ? fetchThroughRelay(relay, url.href, options) : fetch(url, options));
    // A network's sign-in page must not be kept as the start of the file.
    if (response.ok && response.headers.get('content-type')?.includes('html'))
      throw toFailure(say`it sent a web page`);
    return await receive(response, toFailure);
  } catch (error) {
    stop.signal.throwIfAborted();
    // Fetch reports every fault of the network as a TypeError with a cause.
    if (!(error instanceof TypeError && error.cause instanceof Error)) throw error;
    throw toFailure(error.cause.message || error.message);
  } finally {
    clearInterval(ticks);
    stop.abort();
  }
}

function resolveAddress(address: string): URL {
  const hub = process.env.HF_ENDPOINT?.trim() || HUB;
  const url = URL.parse(address) ?? URL.parse(`${hub.replace(/\/+$/, '')}/${address}`);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new UserError(
    say`HF_ENDPOINT must be an address that starts with https:// or http://, not "${hub}".`,
  );
}
