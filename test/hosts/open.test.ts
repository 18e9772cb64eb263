import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { Api } from '../../src-main/api/api.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { scratchFile, scratchFolder, writeTree } from '../support/files.ts';

/** A checkout of its own, with a small window and an Electron package whose download fails at once. */
function checkout() {
  const root = writeTree({
    'src-renderer/index.html': '<p>the window</p>',
    'src-main/node_modules/electron/package.json': '{}',
    'src-main/node_modules/electron/install.js': 'process.exit(1)',
  });
  for (const name of ['bin', 'db', 'src-main', 'package.json', 'vite.config.ts']) {
    copyTree(bundledPath(name), join(root, name));
  }
  symlinkSync(bundledPath('node_modules'), join(root, 'node_modules'));
  return root;
}

function open(...args) {
  const child = spawn(process.execPath, [join(checkout(), 'bin/magiah.js'), 'open', ...args], {
    env: { ...process.env, BROWSER: 'none', DISPLAY: 'unused' },
  });
  onTestFinished(() => void child.kill());
  const firstLine = createInterface({ input: child.stdout })[Symbol.asyncIterator]().next();
  return {
    child,
    url: firstLine.then(({ value }) => value),
    stderr: text(child.stderr),
    exit: once(child, 'exit'),
  };
}

async function newCorpus() {
  const path = join(scratchFolder(), 'a.magiah');
  const api = new Api('command line');
  await api.call('corpus.create', { path });
  await api.close();
  return path;
}

async function call(url, name, input = {}) {
  const { origin, hash } = new URL(url);
  const headers = { Authorization: `Bearer ${hash.replace('#token=', '')}` };
  return (
    await fetch(`${origin}/api/${name}`, { method: 'POST', headers, body: JSON.stringify(input) })
  ).json();
}

describe.skipIf(process.platform === 'win32')('magiah open', () => {
  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
    'serves a corpus, and on %s leaves it as one file',
    async (signal) => {
      const corpus = await newCorpus();
      const { child, url, stderr, exit } = open(corpus, '--browser');
      expect((await call(await url, 'app.state')).value.corpus).toBe(corpus);
      expect((await call(await url, 'review.bookmark', { homograph: null, occurrence: null })).ok).toBe(true);
      child.kill(signal);
      expect(await exit).toEqual([0, null]);
      expect(readdirSync(dirname(corpus))).toEqual(['a.magiah']);
      expect(await stderr).not.toContain('Electron');
    },
  );

  test('builds the window, and falls back to the browser where Electron cannot be had, saying why', async () => {
    const { child, url, stderr } = open();
    expect(await (await fetch(await url)).text()).toContain('the window');
    child.kill();
    expect(await stderr).toMatch(/^Magiah opens in your browser.*Electron's download failed/m);
  });

  test('a file that is no corpus is an error, and stays as it was', async () => {
    const path = scratchFile('notes.magiah', 'my notes');
    const { url, stderr, exit } = open(path);
    expect(await exit).toEqual([1, null]);
    expect(await stderr).toContain('notes.magiah');
    expect(await url).toBeUndefined();
    expect(readFileSync(path, 'utf8')).toBe('my notes');
  });
});
