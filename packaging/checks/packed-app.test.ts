// electron-builder packs the app for Linux around a stand-in for Electron's binary, and Node runs what it packed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { SENTINEL } from '@electron/fuses/dist/constants.js';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bundledPath } from '../../src-main/util/paths.ts';
import { chromiumPath, NO_CHROMIUM } from '../../test/e2e/support/browser.ts';
import { scratchFolder, writeTree } from '../../test/support/files.ts';
import { awaitLine, openDecideAndSync } from './drive.ts';
import {
  bareEnvironment,
  expectMainJob,
  measureMegabytes,
  run,
  findRuntime,
  sharedFolder,
} from './support.ts';

/** Wire version 1, with eight fuses that are neither on nor off. */
const STAND_IN = `${SENTINEL}\x01\x08????????`;

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('the packed app', () => {
  const [electron, output, app] = [sharedFolder(), sharedFolder(), sharedFolder()];
  const resources = join(output, 'linux-unpacked/resources');
  const commandLine = [process.execPath, join(app, 'dist-main/hosts/cli/main.js')];

  beforeAll(async () => {
    writeTree(
      { electron: STAND_IN, 'locales/en-US.pak': '', 'locales/he.pak': '', 'locales/fr.pak': '' },
      electron,
    );
    const options = ['--linux', 'dir', `-c.electronDist=${electron}`, `-c.directories.output=${output}`];
    await run([process.execPath, 'bin/with-node.js', 'electron-builder', ...options], { cwd: bundledPath() });
    extractAll(join(resources, 'app.asar'), app);
  });

  test('has its fuses set', async () => {
    const wire = await getCurrentFuseWire(join(output, 'linux-unpacked/magiah'));
    const setTo = (state) =>
      Object.keys(wire).flatMap((fuse) => (wire[fuse] === state.charCodeAt(0) ? [FuseV1Options[fuse]] : []));
    expect(setTo('1')).toEqual(['EnableEmbeddedAsarIntegrityValidation', 'OnlyLoadAppFromAsar']);
    expect(setTo('0')).toEqual([
      'RunAsNode',
      'EnableNodeOptionsEnvironmentVariable',
      'EnableNodeCliInspectArguments',
      'GrantFileProtocolExtraPrivileges',
    ]);
  });

  test("keeps native code outside the archive, and only this system's", async () => {
    const native = globSync(['**/*.node', '**/*.so{,.[0-9]*}', '**/*.dylib', '**/*.dll'], { cwd: app });
    expect(native.length).toBeGreaterThanOrEqual(3);
    for (const path of native) {
      expect(path).toMatch(/linux.x64/);
      expect(existsSync(join(resources, 'app.asar.unpacked', path)), path).toBe(true);
    }
    expect(await findRuntime(app)).toBe('native');
  });

  test('holds no source and no tool, with its notices and two languages beside it', async ({ annotate }) => {
    const names = (pattern, cwd) => globSync(pattern, { cwd }).sort();
    expect(names('*', app)).toEqual([
      'db',
      'dist-main',
      'dist-renderer',
      'models',
      'node_modules',
      'package.json',
    ]);
    expect(names('node_modules/{typescript,@typescript,vite,react,electron}', app)).toEqual([]);
    expect(names('[A-Z]*', resources)).toEqual(['LICENSE', 'THIRD-PARTY-NOTICES.md']);
    expect(names('*', join(resources, '../locales'))).toEqual(['en-US.pak', 'he.pak']);
    await annotate(`${measureMegabytes(resources)} MB beside Electron`);
  });

  test('has a preload that a sandboxed window can load', () => {
    const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
    const preload = readFileSync(join(app, main, '../preload.cjs'), 'utf8');
    expect(preload.match(/require\(.*?\)|^import |^export /gm)).toEqual(['require("electron")']);
  });

  test('does the main job on WebAssembly, as it would on an Intel Mac', async () => {
    await expectMainJob(commandLine, { ...bareEnvironment(), MAGIAH_RUNTIME: 'wasm' });
  });

  test('is driven as the installed one is, with Chromium in the place of Electron', async ({ skip }) => {
    skip(!chromiumPath, NO_CHROMIUM);
    const profile = scratchFolder();
    const host = spawn(commandLine[0], [commandLine[1], '--browser'], {
      env: { ...process.env, BROWSER: 'none' },
    });
    onTestFinished(() => (host.kill(), once(host, 'exit')));
    const address = await awaitLine(host.stdout, /^http\S+/);
    await openDecideAndSync([
      chromiumPath,
      '--headless',
      '--no-sandbox',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--window-size=1280,840',
      `--user-data-dir=${profile}`,
      address,
    ]);
  });
});
