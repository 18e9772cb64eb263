import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { exportClassifiers } from '../../src-main/predict/commands.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { scratchFolder } from '../support/files.ts';
import { Workspace, quietly } from '../support/workspace.ts';
import { GOLD, PEOPLE, WITH } from './support.ts';

const LAUNCHER = bundledPath('bin', 'magiah.js');

test('predict answers a line at a time from a corpus that was only imported, and stops on Ctrl+C', async () => {
  const child = spawn(process.execPath, [LAUNCHER, 'predict', (await Workspace.withGold(GOLD)).corpus.path]);
  onTestFinished(() => void child.kill('SIGKILL'));
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const [pointed, next] of [
    [PEOPLE, 'ישראל'],
    [WITH, 'חברים'],
  ]) {
    child.stdin.write(`משפט 77 עם ${next}\n`);
    expect((await answers.next()).value).toBe(`משפט 77 ${pointed} ${next}`);
  }
  child.kill('SIGINT');
  if (process.platform !== 'win32') expect(await once(child, 'exit')).toEqual([130, null]);
});

test('exported classifiers serve the command line, and a program that cannot load SQLite or Electron', async () => {
  const path = join(scratchFolder(), 'words.classifiers');
  await exportClassifiers((await Workspace.withGold(GOLD)).corpus, { path }, quietly);
  const input = '😀 77 עם ישראל';
  const run = (...args) => execFileSync(process.execPath, args, { input, encoding: 'utf8' });

  const printed = JSON.parse(run(LAUNCHER, 'predict', path, '--json'));
  expect(printed).toMatchObject({ line: 1, start: 5, end: 7, word: 'עם', analysis: PEOPLE });

  const program = `
    import { registerHooks } from 'node:module';
    registerHooks({ resolve(name, context, next) {
      if (/sqlite|electron|corpus\\//.test(name)) throw new Error(name);
      return next(name, context);
    } });
    const { loadClassifiers } = await import(${JSON.stringify(pathToFileURL(bundledPath('src-main/hosts/library.ts')))});
    const classifiers = await loadClassifiers(${JSON.stringify(path)});
    const streamed = await Array.fromAsync(classifiers.predictStream(process.stdin));
    console.log(JSON.stringify([await classifiers.point('${input}'), streamed]));
    await classifiers.close();`;
  expect(JSON.parse(run('--input-type=module', '--eval', program))).toEqual([
    `😀 77 ${PEOPLE} ישראל`,
    [printed],
  ]);
});
