// A checkout builds what it runs, when it must. An installed package has no sources, and so builds nothing.
import { execFile } from 'node:child_process';
import { existsSync, globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { isBundleCurrent } from '../../bin/launcher/stamp.js';
import { bundledPath } from '../util/paths.ts';

const RENDERER_OUTPUT = 'dist-renderer/index.html';
const RENDERER_INPUTS = [
  'src-renderer/**',
  'src-main/hebrew/**',
  'src-main/concepts/**',
  'src-main/i18n/translator.ts',
  'src-main/stats/errors-left.ts',
  'vite.config.ts',
  'package-lock.json',
];

/** Uses the launcher's stamp. The bundle's age would miss an edit made during its build, or an older file put back. */
export function isBundleStale(root: string): boolean {
  return existsSync(join(root, 'src-main')) && !isBundleCurrent(root);
}

export function isRendererStale(root: string): boolean {
  const changedAt = (path: string) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt('src-renderer') === 0) return false;
  const builtAt = changedAt(RENDERER_OUTPUT);
  return globSync(RENDERER_INPUTS, { cwd: root }).some((path) => changedAt(path) > builtAt);
}

export const buildRenderer = (): Promise<void> =>
  runBuild('the window', ['vite', 'build', '--logLevel', 'error']);
export const buildBundle = (): Promise<void> => runBuild('the main process', ['packaging/bundle.ts']);

export async function ensureRendererBuilt(): Promise<void> {
  if (isRendererStale(bundledPath())) await buildRenderer();
}

/** `command` is a tool from node_modules or a script of ours, with its arguments. */
export async function runBuild(what: string, command: string[]): Promise<void> {
  console.error(`Building ${what}…`);
  await promisify(execFile)(process.execPath, ['bin/with-node.js', ...command], {
    cwd: bundledPath(),
    // Any other value gives React's slow development build.
    env: { ...process.env, NODE_ENV: 'production' },
  });
}
