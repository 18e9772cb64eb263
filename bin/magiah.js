#!/usr/bin/env node
// Everything under bin/ is plain JavaScript, since it must start on a Node that is too old for the rest.
import { existsSync } from 'node:fs';
import module from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch, LaunchError, root } from './launcher/launch.js';
import { findNeeds, thisNode } from './launcher/needs.js';
import { isBundleCurrent } from './launcher/stamp.js';

launch(async () => {
  returnToUsersFolder();
  // The bundle starts faster, and an installed package holds nothing else.
  const source = join(root, 'src-main/hosts/cli/main.ts');
  const runsSource = existsSync(source) && !isBundleCurrent(root);
  const entry = runsSource ? source : join(root, 'dist-main/hosts/cli/main.js');
  if (!existsSync(entry)) {
    throw new LaunchError(
      'This package was packed unbuilt. Pack or install it again, with "ignore-scripts" off.',
    );
  }

  const needs = findNeeds(thisNode);
  if (needs.newerNode || (runsSource && needs.flags.length > 0)) {
    const { runNode } = await import('./launcher/node.js');
    return runNode(join(root, 'bin/magiah.js'), process.argv.slice(2));
  }

  // The variable reaches worker threads, which the call does not.
  const { directory } = module.enableCompileCache();
  if (directory) process.env.NODE_COMPILE_CACHE = directory;
  process.argv[1] = entry;
  await import(pathToFileURL(entry).href);
});

/** npm runs a script in its package's folder, but the paths that the user typed start from their own. */
function returnToUsersFolder() {
  const { INIT_CWD, npm_lifecycle_event: script, npm_package_json: manifest } = process.env;
  const isOurScript = manifest === join(root, 'package.json') && (script === 'start' || script === 'magiah');
  if (!isOurScript || !INIT_CWD) return;
  process.chdir(INIT_CWD);
  delete process.env.INIT_CWD;
}
