import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { bodyLimit } from 'hono/body-limit';
import type { Api } from '../../api/api.ts';
import { MAX_REQUEST_BYTES } from '../../api/dropped-files.ts';
import type { Reply } from '../../api/types.ts';
import { say } from '../../i18n/say.ts';
import { createPageServer, RENDERER_FOLDER } from '../page.ts';

export interface BrowserHostOptions {
  api: Pick<Api, 'answer'>;
  rendererFolder?: string;
}

export interface BrowserHost {
  /** The token is in the fragment, which a browser sends to no server. */
  url: string;
  /** Stops serving, and leaves the Api to its owner. */
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';

/** Every answer under `/api/` is a Reply, refusals included, so the window has one thing to read. */
const refusal = (message: string): Reply => ({ ok: false, failure: { kind: 'user', message } });
const FOREIGN = refusal('Magiah answers only its own page, at the address that it printed.');
const NO_TOKEN = { message: refusal('Open the whole address that Magiah printed when it last started.') };
const tooLarge = () => refusal(say`That file is too large to drop. Choose it from its folder instead.`);
const NOT_JSON = refusal('The request is not JSON.');

export async function startBrowserHost(options: BrowserHostOptions): Promise<BrowserHost> {
  // Node times the arrival of a request but not its answer, so a job may take as long as it needs.
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const address = new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}`);
  const token = randomBytes(32).toString('base64url');

  const listener = getRequestListener(buildRoutes(options, address, token).fetch, {
    overrideGlobalObjects: false,
  });
  server.on('request', (request, response) => void listener(request, response));

  return {
    url: `${address.origin}/#token=${token}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function buildRoutes(
  { api, rendererFolder = RENDERER_FOLDER }: BrowserHostOptions,
  address: URL,
  token: string,
): Hono {
  // Host stops a site that points its own name at loopback; Origin stops one that posts here directly.
  const isOwn = ({ req }: Context) =>
    req.header('Host') === address.host && (req.header('Origin') ?? address.origin) === address.origin;

  const app = new Hono();
  app
    .use(async (context, next) => (isOwn(context) ? next() : context.json(FOREIGN, 403)))
    .post(
      '/api/:name',
      // Compares in constant time.
      bearerAuth({
        token,
        noAuthenticationHeader: NO_TOKEN,
        invalidAuthenticationHeader: NO_TOKEN,
        invalidToken: NO_TOKEN,
      }),
      bodyLimit({ maxSize: MAX_REQUEST_BYTES, onError: (context) => context.json(tooLarge(), 413) }),
      async (context) => {
        const input: unknown = await context.req.json().catch(() => undefined);
        if (input === undefined) return context.json(NOT_JSON, 400);
        const opening = context.req.header('Magiah-Opening');
        return Response.json(await api.answer(context.req.param('name'), input, opening));
      },
    )
    .route('/', createPageServer(rendererFolder));
  return app;
}
