import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HAS_NATIVE_RUNTIME } from '../../src-main/models/runtime.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { scratchFolder, writeTree } from '../../test/support/files.ts';
import { newTrace, obstacle, OFFLINE } from './network.ts';
import {
  bareEnvironment,
  expectMainJob,
  install,
  measureMegabytes,
  oldNode,
  pack,
  run,
  findRuntime,
  sharedFolder,
} from './support.ts';

const [shelf, folder] = [sharedFolder(), sharedFolder()];
const root = join(folder, 'node_modules/magiah');
const magiah = join(folder, 'node_modules/.bin/magiah');

test('the tarball installs with default settings and no compiler', async ({ annotate }) => {
  const { path, size } = await pack(shelf);
  await install(path, folder, bareEnvironment());
  await annotate(`${Math.round(size / 1e6)} MB packed, ${measureMegabytes(folder)} MB installed`);
});

test("it installs again from the user's lock file, where npm would compile SQLite were it not bundled", async () => {
  await run(['npm', 'ci', '--no-audit'], { cwd: folder, env: bareEnvironment() });
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  // Its script only compares version numbers.
  expect(Object.keys(packages).filter((name) => packages[name].hasInstallScript)).toEqual([
    'node_modules/protobufjs',
  ]);
});

test.runIf(oldNode)('it starts on a Node that is too old, with micromamba', async () => {
  const corpus = join(scratchFolder(), 'a.magiah');
  const output = await run([magiah, 'import', corpus, join(root, 'db/sample/gold')], {
    env: bareEnvironment(oldNode),
  });
  expect(output).toContain('Added 4 homographs');
});

test('it holds its licence, and the notices of the window, the font, the runtimes and the model', () => {
  expect(readFileSync(join(root, 'LICENSE'), 'utf8')).toContain('The Magiah authors');
  const notices = readFileSync(join(root, 'THIRD-PARTY-NOTICES.md'), 'utf8');
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  for (const name of [...Object.keys(dependencies), 'react-dom']) expect(notices).toContain(`### ${name} `);
  expect(notices).toContain('SIL OPEN FONT LICENSE');
  expect(notices).toContain('hebrew_diacritized');
});

test.runIf(HAS_NATIVE_RUNTIME)('its models run on native code', async () => {
  expect(await findRuntime(root)).toBe('native');
});

test("a strict TypeScript program, with no other types than Node's, compiles against the library and runs", async () => {
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2024',
    types: ['node'],
    typeRoots: [bundledPath('node_modules/@types')],
  };
  const program = `
    import { loadClassifiers, UserError, type Prediction } from 'magiah';
    const classifiers = await loadClassifiers('a.classifiers');
    const found: Prediction[] = await classifiers.predict('אי אפשר לדעת', { minConfidence: 0 });
    // @ts-expect-error The options are typed.
    const mistaken = () => classifiers.point('', { ratio: 'guess' });
    const refusal = await loadClassifiers(new Uint8Array(9)).catch((error: unknown) => error);
    await classifiers.close();
    console.log(found.map(({ homograph }) => homograph).join(), refusal instanceof UserError);`;
  writeTree(
    { 'tsconfig.json': JSON.stringify({ compilerOptions, files: ['program.mts'] }), 'program.mts': program },
    folder,
  );
  const inFolder = (...command) => run(command, { cwd: folder });
  await inFolder(magiah, 'import', 'a.magiah', join(root, 'db/sample/gold/אפשר'));
  await inFolder(magiah, 'export-classifiers', 'a.magiah', 'a.classifiers');
  await inFolder(process.execPath, bundledPath('bin/with-node.js'), 'tsc', '-p', '.');
  expect(await inFolder(process.execPath, 'program.mjs')).toBe('אפשר true\n');
});

test.skipIf(!obstacle())('it does the main job', async () => {
  await expectMainJob([magiah], bareEnvironment());
});

test('it does the main job with loopback alone, and never connects or resolves a name', async ({ skip }) => {
  const reason = obstacle();
  skip(reason !== undefined, reason);
  const trace = newTrace();
  await expectMainJob([...trace.command, magiah], bareEnvironment(), OFFLINE);

  expect(trace.connections()).toEqual([]);
  expect(trace.lookups()).toEqual([]);
  // The browser host's, and no other.
  expect(trace.calls().filter((call) => call.startsWith('socket(AF_INET'))).toHaveLength(1);
  expect(trace.calls().filter((call) => /^bind\(.*AF_INET/.test(call))).toEqual([
    expect.stringContaining('127.0.0.1'),
  ]);
  expect(trace.calls().join()).toMatch(/built-in\/model\.onnx/);
});

test('that trace would catch a worker thread that did', async ({ skip }) => {
  const reason = obstacle();
  skip(reason !== undefined, reason);
  const trace = newTrace();
  const callsItself = `
    const server = net.createServer().listen(0, '127.0.0.1', () => {
      const caller = 'require("net").connect(' + server.address().port + ', "localhost", process.exit)';
      new worker_threads.Worker(caller, { eval: true }).on('exit', process.exit);
    })`;
  await run([...OFFLINE, ...trace.command, process.execPath, '-e', callsItself]);
  expect(trace.connections()).not.toEqual([]);
  expect(trace.lookups()).not.toEqual([]);
});
