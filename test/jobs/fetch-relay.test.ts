// A real job's thread downloads from a local server, through a main thread's `fetch` that fails as Electron's does.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Jobs } from '../../src-main/jobs/jobs.ts';
import { Cancelled } from '../../src-main/util/errors.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { scratchFile } from '../support/files.ts';

const CONTENT = randomBytes(300_000);
const PART = 1000;
const source = (path) => pathToFileURL(bundledPath('src-main', path));

const WORKER = `
  import { serveJob } from '${source('jobs/jobs.ts')}';
  import { download } from '${source('models/pretrained/download.ts')}';
  delete globalThis.fetch;
  await serveJob(({ input }, report) => download(input.file, input.path, (bytes) => report('downloading', bytes, 1)));`;

async function setUp(answer, fetchOnHost = fetch) {
  const server = createServer((request, response) =>
    request.url === '/a'
      ? response.writeHead(302, { location: '/store/a' }).end()
      : answer(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const file = { name: 'a', url: `http://127.0.0.1:${server.address().port}/a`, bytes: CONTENT.length };
  const path = scratchFile('a', '');
  const jobs = new Jobs(pathToFileURL(scratchFile('worker.mjs', WORKER)), fetchOnHost);
  const receivedPart = () => vi.waitUntil(() => statSync(path).size === PART, { timeout: 20_000 });
  return {
    jobs,
    path,
    receivedPart,
    download: () => jobs.run({ operation: 'install', input: { file, path } }),
  };
}

test('a broken download is named, and goes on from where it stopped, past a redirect', async () => {
  const ranges = [];
  const { path, receivedPart, download } = await setUp(({ headers }, response) => {
    if (ranges.push(headers.range) > 1) return response.writeHead(206).end(CONTENT.subarray(PART));
    response.write(CONTENT.subarray(0, PART));
    void receivedPart().then(() => response.destroy());
  });
  await expect(download()).rejects.toThrow('a could not be downloaded from 127.0.0.1');
  await download();
  expect(ranges).toEqual(['bytes=0-', `bytes=${PART}-`]);
  expect(readFileSync(path).equals(CONTENT)).toBe(true);
});

test.each([
  ['before its headers', () => {}],
  ['in mid-file', (response) => response.write(CONTENT.subarray(0, PART))],
])('cancelling hangs up on a server that is silent %s', async (_, start) => {
  const asked = Promise.withResolvers();
  const { jobs, download } = await setUp((_request, response) => {
    start(response);
    asked.resolve({ hungUp: once(response, 'close') });
  });
  const result = download().catch((error) => error);
  const { hungUp } = await asked.promise;
  await jobs.cancelAll();
  expect(await result).toBeInstanceOf(Cancelled);
  await hungUp;
});

test.each([
  ['it answered 407', async () => new Response('', { status: 407 })],
  ['it answered 204', async () => new Response(null, { status: 204 })],
  ['it sent a web page', async () => new Response('Sign in', { headers: { 'content-type': 'text/html' } })],
  ['net::ERR_CERT_AUTHORITY_INVALID', () => Promise.reject(new Error('net::ERR_CERT_AUTHORITY_INVALID'))],
])('the user is told "%s"', async (cause, fetchOnHost) => {
  const { download } = await setUp(() => {}, fetchOnHost);
  await expect(download()).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringContaining(cause),
  });
});
