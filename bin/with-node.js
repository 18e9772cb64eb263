#!/usr/bin/env node
// Runs a tool from node_modules, or a script of ours, on a Node that suits the project: `with-node.js vitest run`.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, LaunchError, root } from './launcher/launch.js';
import { runNode } from './launcher/node.js';

launch(async () => {
  const [tool, ...args] = process.argv.slice(2);
  if (!tool) throw new LaunchError('Usage: with-node.js TOOL [ARGUMENT...]');
  await runNode(tool.endsWith('.ts') ? join(root, tool) : findToolScript(tool), args);
});

/**
 * Asks the packages themselves, since on Windows node_modules/.bin holds shell scripts.
 * @param {string} tool
 */
function findToolScript(tool) {
  for (const name of Object.keys(readManifest(root).devDependencies)) {
    const folder = join(root, 'node_modules', name);
    const { bin = {} } = readManifest(folder);
    const script = typeof bin === 'string' ? name === tool && bin : bin[tool];
    if (script) return join(folder, script);
  }
  throw new LaunchError(`There is no tool "${tool}" in node_modules. Run "npm ci" first.`);
}

/** @param {string} folder */
function readManifest(folder) {
  const path = join(folder, 'package.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}
