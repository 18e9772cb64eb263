// Drives a window over Chromium's own debugging port. Playwright's Electron driver needs Node's inspector, which
// the fuses turn off.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { Settings } from '../../src-main/api/settings.ts';
import { userPath } from '../../src-main/util/paths.ts';
import { untilSaved } from '../../test/e2e/support/browser.ts';
import { enterOn, press, readOccurrence, syncGold } from '../../test/e2e/support/visit.ts';
import { readTree } from '../../test/support/files.ts';

/** The first match in a program's output, or an error with all that it said. */
export async function awaitLine(stream, pattern) {
  const said = [];
  for await (const line of createInterface(stream)) {
    said.push(line);
    if (pattern.test(line)) break;
  }
  stream.resume();
  return pattern.exec(said.at(-1))?.[0] ?? expect.unreachable(said.join('\n'));
}

async function openWindow([program, ...args]) {
  const app = spawn(program, [...args, '--remote-debugging-port=0'], { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(app, 'exit');
  onTestFinished(() => void app.kill());
  const browser = await chromium.connectOverCDP(await awaitLine(app.stderr, /ws:\/\/\S+/));
  const [context] = browser.contexts();
  context.setDefaultTimeout(120_000);

  async function quit() {
    // The program may end before it answers.
    void (await browser.newBrowserCDPSession()).send('Browser.close').catch(() => undefined);
    await exited;
  }
  return { page: context.pages()[0] ?? (await context.waitForEvent('page')), quit };
}

/** The sample's making takes the migrations, the model, a job's thread and the pool's. */
export async function openDecideAndSync(command) {
  new Settings().update({ expert: 'Tester', language: 'en' });
  const { page, quit } = await openWindow(command);
  await enterOn(page, 'Try the sample');

  const findFormsHolding = (line) =>
    Object.entries(readTree(userPath('data', 'sample', 'gold')))
      .filter(([, text]) => text.includes(line))
      .map(([name]) => basename(name, '.txt').normalize());
  const isWanted = ({ kinds, likeliest }) =>
    likeliest && ['gold', 'classifier'].every((kind) => kinds.includes(kind));
  while (!isWanted(await readOccurrence(page))) await press(page, 'j');
  const { line, label, likeliest, digits } = await readOccurrence(page);
  expect(findFormsHolding(line)).toEqual([label]);
  const fonts = () => page.evaluate(() => [...document.fonts].map(({ status }) => status));
  await expect.poll(fonts, { timeout: 30_000 }).toContain('loaded');

  await press(page, digits[likeliest]);
  await untilSaved(page);
  await syncGold(page);
  expect(findFormsHolding(line)).toEqual([likeliest]);
  await quit();
}
