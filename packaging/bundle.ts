// Bundles src-main into dist-main, so that a process or a thread starts from a few files and not from hundreds.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type OutputOptions } from 'rolldown';
import { computeSourceStamp, STAMP_FILE } from '../bin/launcher/stamp.js';
import { removeFile } from '../src-main/util/file-system.ts';
import { bundledPath } from '../src-main/util/paths.ts';

/** The checks of the packages ask the last which runtime a package gets. */
const ENTRIES = ['hosts/{cli,desktop}/main.ts', '**/*worker.ts', 'models/runtime.ts'];

/** What most starts load, each with all that it imports. The rest is split where it is imported on demand. */
const COMMON_CHUNKS = {
  base: /src-main.util.(paths|errors)\.ts$/,
  zod: /node_modules.zod/,
  corpus: /src-main.(corpus.corpus|review.queue-flags)\.ts$/,
  api: /src-main.api.(api|choices|operations.(app|review))\.ts$/,
};

/** These are slow to load file by file. The other dependencies are imported where they are installed. */
const INLINED =
  /^(@commander-js|commander|d3-array|env-paths|htmlparser2|hucre|i18next|p-map|stream-chain|stream-json|zod)(\/|$)/;

const { dependencies } = JSON.parse(readFileSync(bundledPath('package.json'), 'utf8')) as {
  dependencies: object;
};
const external = [...Object.keys(dependencies), 'electron', 'onnxruntime-node']
  .filter((name) => !INLINED.test(name))
  .map((name) => new RegExp(`^${name}(/|$)`));

function describeBundle(entries: string[], output: OutputOptions = {}): BuildOptions {
  const paths = globSync(entries, { cwd: bundledPath('src-main') }).map((path) => path.replaceAll('\\', '/'));
  return {
    cwd: bundledPath(),
    platform: 'node',
    external,
    input: Object.fromEntries(paths.map((path) => [path.replace(/\.c?ts$/, ''), `src-main/${path}`])),
    // Chunks lie one folder down, as util/paths.ts does in the source, so its relative paths hold.
    output: { dir: 'dist-main', chunkFileNames: 'chunks/[name]-[hash].js', comments: false, ...output },
  };
}

// Taken first and written last, so that neither an edit meanwhile nor half a build passes for current.
const stamp = computeSourceStamp(bundledPath());
removeFile(bundledPath(STAMP_FILE));
await build([
  describeBundle(ENTRIES, {
    codeSplitting: { groups: Object.entries(COMMON_CHUNKS).map(([name, test]) => ({ name, test })) },
  }),
  // Apart, since it must not load SQLite.
  describeBundle(['hosts/library.ts']),
  describeBundle(['hosts/desktop/preload.cts'], { format: 'cjs', entryFileNames: '[name].cjs' }),
]);
writeFileSync(bundledPath(STAMP_FILE), stamp);
