import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { run } from './child.js';
import { LaunchError } from './launch.js';

const TOO_OLD = `Magiah needs Node 22.14 or later, and this is ${process.versions.node}`;

/** @param {string} prefix */
const toNodePath = (prefix) => join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');

/** Node 24 from the user's cache folder, where the first call installs it. */
export async function ensureCondaNode() {
  const { default: envPaths } = await import('env-paths');
  const prefix = join(envPaths('magiah', { suffix: '' }).cache, `node-24-${process.arch}`);
  if (!existsSync(toNodePath(prefix))) await install(prefix);
  // The package that `install` asks for is at least this.
  return { path: toNodePath(prefix), version: '24.3.0' };
}

/**
 * Installs beside the prefix and renames, so that no launch ever finds half a Node.
 * @param {string} prefix
 */
async function install(prefix) {
  const micromamba = process.env.MAMBA_EXE || 'micromamba';
  if (spawnSync(micromamba, ['--version']).error) {
    throw new LaunchError(`${TOO_OLD}: install a newer Node, or micromamba so that Magiah can fetch one.`);
  }
  console.error(`${TOO_OLD}. Getting Node 24 from conda-forge, once, into ${prefix}`);

  mkdirSync(dirname(prefix), { recursive: true });
  const staging = mkdtempSync(`${prefix}.partial-`);
  const staged = join(staging, 'env');
  try {
    const where = ['--root-prefix', staging, '--prefix', staged, '--relocate-prefix', prefix];
    const what = ['--override-channels', '--channel', 'conda-forge', 'nodejs>=24.3,<25'];
    const { code } = await run(micromamba, ['create', '--yes', '--quiet', ...where, ...what], {
      // Standard output is kept for the command's own data.
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, CONDA_PKGS_DIRS: join(staging, 'pkgs') },
    });
    if (code !== 0)
      throw new LaunchError('micromamba did not get Node 24: try again, or install it yourself.');
    await publish(staged, prefix);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/**
 * @param {string} staged
 * @param {string} prefix
 */
async function publish(staged, prefix) {
  try {
    renameSync(staged, prefix);
  } catch {
    if (existsSync(toNodePath(prefix))) return; // Another launch was quicker.
    // A cache cleaner has left folders without their files.
    await rm(prefix, { recursive: true, force: true });
    renameSync(staged, prefix);
  }
}
