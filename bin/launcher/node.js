import { constants } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { run } from './child.js';
import { ensureCondaNode } from './conda.js';
import { findNeeds, thisNode } from './needs.js';

/**
 * Runs a script on a suitable Node, which its children find too, and ends as the script ended.
 * @param {string} script
 * @param {string[]} args
 */
export async function runNode(script, args) {
  const node = findNeeds(thisNode).newerNode ? { ...thisNode, ...(await ensureCondaNode()) } : thisNode;
  // Set in place, since only `process.env` knows that Windows spells it `Path`.
  process.env.PATH = [dirname(node.path), process.env.PATH].filter(Boolean).join(delimiter);
  process.env.NODE_OPTIONS = `${node.options} ${findNeeds(node).flags}`.trim();

  const { code, signal } = await run(node.path, [script, ...args], { stdio: 'inherit' });
  process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 1);
  if (signal) process.kill(process.pid, signal);
}
