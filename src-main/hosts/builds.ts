// A checkout builds what it runs, when it must. An installed package has no sources, and so builds nothing.
import { execFile } from 'node:child_process';
import { existsSync, globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { isBundleCurrent } from '../../bin/launcher/stamp.js';
import { bundledPath } from '../util/paths.ts';

export interface Build {
  what: string;
  /** A tool from node_modules or a script of ours, with its arguments. */
  command: string[];
  sourceFolder: string;
  /** Globs of what else goes into the output. */
  alsoReads: string[];
  /** The output whose age is the build's. */
  output: string;
}

export const RENDERER: Build = {
  what: 'the window',
  command: ['vite', 'build', '--logLevel', 'error'],
  sourceFolder: 'src-renderer',
  alsoReads: [
    'src-main/hebrew/**',
    'src-main/concepts/**',
    'src-main/i18n/translator.ts',
    'src-main/stats/errors-left.ts',
    'vite.config.ts',
    'package-lock.json',
  ],
  output: 'dist-renderer/index.html',
};

export const MAIN = { what: 'the main process', command: ['packaging/bundle.ts'] };

/** Uses the launcher's stamp. The bundle's age would miss an edit made during its build, or an older file put back. */
export function isBundleStale(root: string): boolean {
  return existsSync(join(root, 'src-main')) && !isBundleCurrent(root);
}

export function isStale({ sourceFolder, alsoReads, output }: Build, root: string): boolean {
  const changedAt = (path: string) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt(sourceFolder) === 0) return false;
  const builtAt = changedAt(output);
  return globSync([`${sourceFolder}/**`, ...alsoReads], { cwd: root }).some(
    (path) => changedAt(path) > builtAt,
  );
}

export async function ensureBuilt(build: Build): Promise<void> {
  if (isStale(build, bundledPath())) await runBuild(build);
}

export async function runBuild({ what, command }: Pick<Build, 'what' | 'command'>): Promise<void> {
  console.error(`Building ${what}…`);
  await promisify(execFile)(process.execPath, ['bin/with-node.js', ...command], {
    cwd: bundledPath(),
    // Any other value gives React's slow development build.
    env: { ...process.env, NODE_ENV: 'production' },
  });
}
