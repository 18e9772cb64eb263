import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';
import { bundledPath } from '../../src-main/paths.ts';
import { scratchFolder, writeTree } from '../support/files.ts';

const config = await getConfig(bundledPath(), 'electron-builder.yml', null);
const validate = (candidate) => validateConfiguration(candidate, { isEnabled: false });
const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' });

test("the configuration fits electron-builder's schema, which a misspelt one would not", async () => {
  await expect(validate(config)).resolves.toBeUndefined();
  await expect(validate({ ...config, electronFuses: { runsAsNode: false } })).rejects.toThrow(
    'electronFuses',
  );
});

test('the fuses are set, and the AppImage keeps the sandbox', () => {
  expect(config.electronFuses).toMatchObject({
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
  });
  expect(config.appImage.executableArgs).toEqual([]);
});

test('the compiled tree, with only what ships beside it, runs the command line and its workers', () => {
  const app = scratchFolder();
  node(
    bundledPath('bin/with-node.js'),
    'tsc',
    '-p',
    bundledPath('tsconfig.build.json'),
    '--outDir',
    join(app, 'dist-main'),
  );
  cpSync(bundledPath('package.json'), join(app, 'package.json'));
  for (const folder of ['db', 'models', 'node_modules'])
    symlinkSync(bundledPath(folder), join(app, folder), 'junction');

  const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
  expect(existsSync(join(app, main))).toBe(true);
  const preload = readFileSync(join(app, main, '../preload.cjs'), 'utf8');
  expect(preload.match(/require\(.*?\)|^import |^export /gm)).toEqual(["require('electron')"]);

  const magiah = (...args) => node(join(app, 'dist-main/hosts/cli/main.js'), ...args);
  const gold = writeTree({ 'ספר/סֵפֶר.txt': 'קראתי ‡ספר‡ עבה\n', 'ספר/סַפָּר.txt': 'אבי היה ‡ספר‡ בשכונה\n' });
  const corpus = join(scratchFolder(), 'a.magiah');
  magiah('import', corpus, gold);
  expect(JSON.parse(magiah('stats', corpus, '--json'))).toMatchObject({ homographs: 1, occurrences: 2 });
});
