import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startBrowserHost } from '../../../src-main/hosts/browser/server.ts';
import { writeTree } from '../../support/files.ts';

async function host(answer = vi.fn(async (name, input) => ({ ok: true, value: { name, input } }))) {
  const folder = writeTree({
    'page/index.html': '<p>page</p>',
    'page/assets/a.js': '1',
    'beside.txt': 'private',
  });
  const { url, close } = await startBrowserHost({ api: { answer }, rendererFolder: join(folder, 'page') });
  onTestFinished(close);
  const { hostname, port, origin, hash } = new URL(url);

  /** Through node:http, since `fetch` would tidy the path and the Host. */
  async function send(method, path, headers = {}, body = '') {
    const [response] = await once(
      request({ hostname, port, method, path, headers, agent: false }).end(body),
      'response',
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const authorization = `Bearer ${hash.replace('#token=', '')}`;
  const post = (headers = {}, body = '{}') =>
    send('POST', '/api/review.note', { authorization, ...headers }, body);
  return { url, origin, answer, close, send, post };
}

test('each launch is on loopback with a token of its own', async () => {
  const [first, second] = [await host(), await host()];
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{43}$/);
  expect(new URL(first.url).hash).not.toBe(new URL(second.url).hash);
});

test('an operation gets its input, and the window gets the Reply', async () => {
  const { post, origin } = await host();
  const { status, body } = await post({ origin }, JSON.stringify({ text: 'אֶפְשָׁר' }));
  expect(status).toBe(200);
  expect(JSON.parse(body)).toEqual({ ok: true, value: { name: 'review.note', input: { text: 'אֶפְשָׁר' } } });
});

test.each([
  ['no token', { authorization: '' }, '{}', 401],
  ["an earlier launch's token", { authorization: `Bearer ${'a'.repeat(43)}` }, '{}', 401],
  ['a token that is none', { authorization: 'Bearer' }, '{}', 400],
  ['another Host', { host: 'site.example' }, '{}', 403],
  ['another Origin', { origin: 'http://site.example' }, '{}', 403],
  ['a hidden Origin', { origin: 'null' }, '{}', 403],
  ['over 100 MB', { 'content-length': '100000001' }, '{}', 413],
  ['broken JSON', {}, '{', 400],
])('a request with %s is refused with a Reply, and runs nothing', async (_, headers, body, status) => {
  const { post, answer } = await host();
  const response = await post(headers, body);
  expect(response.status).toBe(status);
  expect(JSON.parse(response.body)).toEqual({
    ok: false,
    failure: { kind: 'user', message: expect.any(String) },
  });
  expect(answer).not.toHaveBeenCalled();
});

test('the page and its assets are served under the policy, to our own Host only', async () => {
  const { send } = await host();
  const page = await send('GET', '/');
  expect(page.body).toBe('<p>page</p>');
  expect(page.headers['content-security-policy']).toContain("default-src 'none'");
  expect((await send('GET', '/assets/a.js')).headers['content-type']).toContain('javascript');
  expect((await send('GET', '/', { host: 'site.example' })).status).toBe(403);
});

test.each(['/../beside.txt', '/%2e%2e/beside.txt', '/..%2fbeside.txt', '/api/app.state'])(
  'GET %s finds nothing',
  async (path) => {
    expect((await (await host()).send('GET', path)).status).toBeOneOf([400, 404]);
  },
);

test('a running job holds up neither other requests nor closing', async () => {
  const answer = vi.fn(async () => ({ ok: true, value: null })).mockReturnValueOnce(new Promise(() => {}));
  const { post, close } = await host(answer);
  const job = post().catch((error) => error.code);
  await vi.waitUntil(() => answer.mock.calls.length > 0, 30_000);
  expect((await post()).status).toBe(200);
  await close();
  expect(await job).toBe('ECONNRESET');
});
