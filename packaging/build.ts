// Builds all that the npm package and the desktop packages hold beside the checkout's own files.
import { writeFileSync } from 'node:fs';
import { MAIN, RENDERER, runBuild } from '../src-main/hosts/builds.ts';
import { bundledPath } from '../src-main/util/paths.ts';
import { removeTree } from '../src-main/util/file-system.ts';
import { buildThirdPartyNotices } from './notices.ts';
import { copyRuntimes } from './runtimes.ts';

const TYPES = { what: "the library's types", command: ['tsc', '-p', 'tsconfig.library.json'] };

// The bundler leaves earlier chunks where they are, for an app that is still running.
removeTree(bundledPath('dist-main'));
await Promise.all([runBuild(RENDERER), runBuild(MAIN), runBuild(TYPES)]);
copyRuntimes();
writeFileSync(bundledPath('THIRD-PARTY-NOTICES.md'), buildThirdPartyNotices());
