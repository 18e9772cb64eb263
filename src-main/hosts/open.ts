import { once } from 'node:events';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import open from 'open';
import { Api } from '../api/api.ts';
import { clearDroppedFiles } from '../api/dropped-files.ts';
import { bundledPath } from '../util/paths.ts';
import { startBrowserHost } from './browser/server.ts';
import { buildBundle, ensureRendererBuilt, isBundleStale } from './builds.ts';
import {
  ensureElectronBinary,
  findElectronPackage,
  ElectronUnavailable,
  requireDisplay,
  runElectron,
} from './electron-process.ts';
import { stopSignal } from './stop.ts';

export interface OpenRequest {
  corpus?: string | undefined;
  browser: boolean;
}

/** Shows the app, and resolves once it has ended and its corpus is closed. */
export async function openApp({ corpus, browser }: OpenRequest): Promise<void> {
  const stop = stopSignal();
  const path = corpus === undefined ? undefined : resolve(corpus);
  // A crash may have left some.
  clearDroppedFiles();
  try {
    if (!browser && (await showOnDesktop(path, stop))) return;
    freezeYoungGeneration();
    await withCorpus(path, (api) => showInBrowser(api, stop));
  } catch (error) {
    // Ctrl+C also ends a build or a download, which is then no failure.
    if (!stop.aborted) throw error;
  } finally {
    clearDroppedFiles();
  }
}

/**
 * Under a steady stream of requests, V8 grows this thread's young generation to 128 MB. Its ceiling can be set only
 * before the process starts, so the growth is stopped instead. Worker threads then start at their full size.
 */
function freezeYoungGeneration(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--min-semi-space-size=8');
}

async function withCorpus(path: string | undefined, use: (api: Api) => Promise<void>): Promise<void> {
  const api = new Api('window');
  try {
    if (path) await api.call('corpus.attach', { path });
    await use(api);
  } finally {
    await api.close();
  }
}

/** False where Electron cannot run. */
async function showOnDesktop(path: string | undefined, stop: AbortSignal): Promise<boolean> {
  // A bad corpus fails here, in the terminal and before any download.
  if (path) await withCorpus(path, () => Promise.resolve());
  try {
    requireDisplay();
    const binary = await ensureElectronBinary(findElectronPackage(), stop);
    await ensureRendererBuilt();
    if (isBundleStale(bundledPath())) await buildBundle();
    process.exitCode = await runElectron(binary, [bundledPath(), ...(path ? [path] : [])], stop);
    return true;
  } catch (error) {
    if (stop.aborted || !(error instanceof ElectronUnavailable)) throw error;
    console.error(
      `Magiah opens in your browser, since the desktop window cannot run here (${error.message}).`,
    );
    return false;
  }
}

async function showInBrowser(api: Api, stop: AbortSignal): Promise<void> {
  await ensureRendererBuilt();
  const host = await startBrowserHost({ api });
  console.log(host.url);
  console.error('Magiah is running at that address. Ctrl+C stops it.');
  if (process.env.BROWSER !== 'none') {
    open(host.url).catch(() => console.error('No browser opened. Paste the address into one.'));
  }
  if (!stop.aborted) await once(stop, 'abort');
  await host.close();
}
