// Builds all that the npm package and the desktop packages hold beside the checkout's own files.
import { writeFileSync } from 'node:fs';
import { buildBundle, buildRenderer, runBuild } from '../src-main/hosts/builds.ts';
import { removeTree } from '../src-main/util/file-system.ts';
import { bundledPath } from '../src-main/util/paths.ts';
import { buildThirdPartyNotices } from './notices.ts';
import { copyRuntimes } from './runtimes.ts';

const buildTypes = () => runBuild("the library's types", ['tsc', '-p', 'tsconfig.library.json']);

// The bundler leaves earlier chunks where they are, for an app that is still running.
removeTree(bundledPath('dist-main'));
await Promise.all([buildRenderer(), buildBundle(), buildTypes()]);
copyRuntimes();
writeFileSync(bundledPath('THIRD-PARTY-NOTICES.md'), buildThirdPartyNotices());
