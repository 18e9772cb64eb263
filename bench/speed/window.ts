// The window in Chromium with both challenge sets loaded, beside the sample corpus in the same run.
//
//   node bench/speed/window.ts
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { Api } from '../../src-main/api/api.ts';
import { launchApp } from '../../test/e2e/support/app.ts';
import { launchBrowser, newWindow, untilSaved } from '../../test/e2e/support/browser.ts';
import { report, round } from '../accuracy/measures.ts';
import { bothSets, benchFolder, median, quantile } from './support.ts';

const OPENINGS = 5;
const KEYS = 200;
const DECISIONS_BEFORE = 2000;
/** A fast expert's best burst. */
const KEY_INTERVAL_MS = 120;

const UNTIL_A_SENTENCE = `new Promise(function look(resolve) {
  if (document.querySelector('[data-occurrence]')) resolve();
  else requestAnimationFrame(() => look(resolve));
})`;

/** From starting the process to the first sentence in the page. */
async function timeOpening(browser: Browser, corpus: string): Promise<number> {
  const page = await newWindow(browser);
  const start = performance.now();
  const app = await launchApp(corpus);
  await page.goto(app.url);
  await page.evaluate(UNTIL_A_SENTENCE);
  const elapsed = performance.now() - start;
  await Promise.all([page.context().close(), app.stop()]);
  return elapsed;
}

/** Runs in the page. For each key: whether its first frame had the next sentence, and when that frame was done. */
const WATCH_KEYS = `
  window.keys = [];
  addEventListener('keydown', ({ timeStamp }) => {
    const showing = () => document.querySelector('[data-occurrence]')?.dataset.occurrence;
    const before = showing();
    requestAnimationFrame(() => {
      const isNext = showing() !== before;
      setTimeout(() => keys.push({ isNext, milliseconds: performance.now() - timeStamp }));
    });
  }, true);`;

async function timeKeys(page: Page, count: number): Promise<object> {
  await page.evaluate('keys.length = 0');
  for (let n = 0; n < count; n++) {
    await page.keyboard.press(n % 3 === 0 ? 'Digit2' : 'Digit1');
    await setTimeout(KEY_INTERVAL_MS);
  }
  await untilSaved(page);
  const keys = await page.evaluate<{ isNext: boolean; milliseconds: number }[]>('keys');
  const times = keys.map(({ milliseconds }) => milliseconds);
  return {
    'in the next frame': round(keys.filter(({ isNext }) => isNext).length / keys.length, 3),
    'median ms': round(median(times), 1),
    '95th percentile ms': round(quantile(times, 0.95), 1),
  };
}

const megabytesOf = (pid: number): number =>
  round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024);

async function review(browser: Browser, corpus: string, withJob: boolean): Promise<Record<string, object>> {
  const [app, page] = await Promise.all([launchApp(corpus), newWindow(browser)]);
  await page.addInitScript(WATCH_KEYS);
  await page.goto(app.url);
  await page.locator('[data-occurrence]').waitFor();
  for (const key of ['a', 'r']) await page.keyboard.press(key);
  await setTimeout(1000);
  if (withJob) await page.keyboard.press('Shift+KeyC');
  const keys = await timeKeys(page, KEYS);
  const row = { ...keys, 'MB outside the browser': megabytesOf(app.pid) };
  await Promise.all([page.context().close(), app.stop()]);
  return { [withJob ? 'while the models run' : 'alone']: row };
}

const folder = benchFolder();
const api = new Api('command line');
await api.call('app.prefer', { expert: 'Bench' });
const { path: sample } = await api.call('corpus.openSample', {});
const large = await bothSets(api, join(folder, 'both.magiah'));
for (const { id } of await api.call('review.queue', { limit: DECISIONS_BEFORE }))
  await api.call('review.confirm', { ids: [id] });
await api.close();

const browser = await launchBrowser();
const openings = [];
for (let n = 0; n <= OPENINGS; n++)
  openings.push([await timeOpening(browser, sample), await timeOpening(browser, large)] as const);
// The first round builds the window and warms the caches.
const [small, big] = [
  median(openings.slice(1).map(([time]) => time)),
  median(openings.slice(1).map(([, time]) => time)),
];
report(`Milliseconds from launch to the first sentence, median of ${OPENINGS}`, {
  opening: { sample: round(small), 'both sets': round(big), ratio: round(big / small, 2) },
});
report('Key to next sentence: the sample', await review(browser, sample, false));
report(`Key to next sentence: both sets, after ${DECISIONS_BEFORE} decisions`, {
  ...(await review(browser, large, false)),
  ...(await review(browser, large, true)),
});
await browser.close();
