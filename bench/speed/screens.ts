// The frames that the concordance and the other screens take in Chromium with both challenge sets loaded, beside the sample corpus.
//
//   node bench/speed/screens.ts [--rounds N] [--corpus FILE]
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { program } from '@commander-js/extra-typings';
import type { Browser, Page } from 'playwright-core';
import { Api } from '../../src-main/api/api.ts';
import { launchApp } from '../../test/e2e/support/app.ts';
import { launchBrowser, newWindow } from '../../test/e2e/support/browser.ts';
import { report } from '../accuracy/measures.ts';
import { benchFolder, bothSets, median } from './support.ts';

const options = program
  .option('--rounds <n>', 'how many times each is measured', Number, 3)
  .option('--corpus <file>', 'a copy of this closed corpus, in place of the challenge sets')
  .parse()
  .opts();

const FRAME_MS = 1000 / 60;
const TARGET_FRAMES = 6;
const DECISIONS_BEFORE = 2000;
const SCROLL_FRAMES = 240;
/** Three lines a frame: faster than anyone reads. */
const SCROLL_PIXELS = 100;

/** Runs in the page. It times each key or input until the end of the first frame with no dialog or wait. */
const WATCH = `
  for (const type of ['keydown', 'input']) {
    addEventListener(type, ({ timeStamp, isTrusted }) => {
      if (!isTrusted) return;
      window.shown = new Promise((resolve) => {
        const look = () => document.querySelector('[role=dialog], main [aria-busy=true]')
          ? requestAnimationFrame(look)
          : setTimeout(() => resolve(performance.now() - timeStamp));
        requestAnimationFrame(look);
      });
    }, true);
  }
  window.frameTimes = (count) => new Promise((resolve) => {
    const times = [];
    const tick = (time) => (times.push(time) < count ? requestAnimationFrame(tick) : resolve(times));
    requestAnimationFrame(tick);
  });`;

type Step = (page: Page) => Promise<void>;

const key =
  (chord: string): Step =>
  (page) =>
    page.keyboard.press(chord);

const choose =
  (opener: string, text: string): Step =>
  async (page) => {
    await page.keyboard.press(opener);
    await page.keyboard.type(text);
    await page.locator('[role=option][data-focused]', { hasText: text }).waitFor();
    await page.keyboard.press('Enter');
  };

const search =
  (text: string): Step =>
  async (page) => {
    await page.keyboard.press('Slash');
    await page.keyboard.insertText(text);
  };

const neighbour: Step = async (page) => {
  await page.keyboard.press('q');
  await page.keyboard.type('לא');
  await page.locator('[role=option][data-focused]').waitFor();
  await page.keyboard.press('Enter');
};

const SCREENS: Record<string, Step> = {
  overview: key('o'),
  concordance: key('c'),
  'read-through': key('p'),
  'classifier errors': key('e'),
  taggers: key('t'),
  'when to stop': key('s'),
  inventory: key('i'),
  history: key('h'),
  models: choose('Control+k', 'Models'),
};

const FILTERS = [
  'Disputed',
  'Undecided',
  'Corrected',
  'Flagged',
  'With a note',
  'Hard cases',
  'Awaiting sync',
  'Label:',
  'No label',
  'Risk at least',
  'Decided by',
  'is against the label',
  'has no vote',
];

const LISTS: Record<string, Step> = {
  ...Object.fromEntries(FILTERS.map((name) => [`filter: ${name}`, choose('q', name)])),
  'filter: a neighbour': neighbour,
  'sort: word before': key('BracketRight'),
  'sort: word after': key('BracketLeft'),
  'sort: as imported': key('Shift+Backslash'),
  'search: a common word': search('של'),
  'search: a rare word': search('אופניים'),
  'search: two words': search('לא היה'),
};

/** Also waits for the count, which follows the first page and would hold up whatever is asked next. */
async function untilIdle(page: Page): Promise<void> {
  await page.evaluate('window.shown');
  await page.locator('[data-screen=concordance]:not(:has([data-total]))').waitFor({ state: 'detached' });
  await setTimeout(100);
}

async function measureFrames(page: Page, from: string, step: Step): Promise<number> {
  const times = [];
  for (let round = 0; round < options.rounds; round++) {
    await page.keyboard.press(from);
    await untilIdle(page);
    await step(page);
    times.push(await page.evaluate<number>('window.shown'));
    await untilIdle(page);
    await page.keyboard.press('Escape');
  }
  return Math.ceil(median(times) / FRAME_MS);
}

async function droppedWhile(page: Page, move: Step): Promise<number> {
  await page.keyboard.press('c');
  await untilIdle(page);
  await page.locator('.lines').hover();
  const frames = page.evaluate<number[]>(`frameTimes(${SCROLL_FRAMES})`);
  const end = performance.now() + SCROLL_FRAMES * FRAME_MS;
  while (performance.now() < end) await move(page);
  const times = await frames;
  return Math.round(((times.at(-1) ?? 0) - (times[0] ?? 0)) / FRAME_MS) - (SCROLL_FRAMES - 1);
}

const every =
  (milliseconds: number, step: Step): Step =>
  async (page) => {
    await Promise.all([step(page), setTimeout(milliseconds)]);
  };

const SCROLLS: Record<string, Step> = {
  'the wheel': every(FRAME_MS, (page) => page.mouse.wheel(0, SCROLL_PIXELS)),
  'a held arrow key': every(2 * FRAME_MS, key('ArrowDown')),
};

type Table = Record<string, Record<string, number>>;
const [screens, lists, scrolls]: [Table, Table, Table] = [{}, {}, {}];

async function measure(browser: Browser, name: string, corpus: string, largestWord: string): Promise<void> {
  const [app, page] = await Promise.all([launchApp(corpus), newWindow(browser)]);
  await page.addInitScript(WATCH);
  await page.goto(app.url);
  await page.locator('[data-occurrence]').waitFor();
  for (const [scope, enter] of [
    ['largest word', choose('Control+k', largestWord)],
    ['all words', key('a')],
  ] as const) {
    const fill = async (
      table: Table,
      steps: Record<string, Step>,
      run: (step: Step) => Promise<number>,
    ): Promise<void> => {
      for (const [row, step] of Object.entries(steps))
        table[row] = { ...table[row], [`${name}, ${scope}`]: await run(step) };
    };
    await page.keyboard.press('d');
    await enter(page);
    await fill(screens, SCREENS, (step) => measureFrames(page, 'd', step));
    await fill(screens, { review: key('Escape') }, (step) => measureFrames(page, 'h', step));
    await fill(lists, LISTS, (step) => measureFrames(page, 'c', step));
    await fill(scrolls, SCROLLS, (move) => droppedWhile(page, move));
  }
  await Promise.all([page.context().close(), app.stop()]);
}

/** Gives the open corpus a history, and returns its largest homograph. */
async function prepare(api: Api, decisions: number): Promise<string> {
  for (const { id } of await api.call('review.queue', { limit: decisions }))
    await api.call('review.confirm', { ids: [id] });
  const { homographs } = await api.call('corpus.overview', {});
  return homographs.toSorted((a, b) => b.progress.occurrences - a.progress.occurrences)[0]?.form ?? '';
}

const large = join(benchFolder(), 'large.magiah');
const api = new Api('command line');
await api.call('app.prefer', { expert: 'Bench', language: 'en' });
const { path: sample } = await api.call('corpus.openSample', {});
const sampleWord = await prepare(api, 10);
if (options.corpus === undefined) await bothSets(api, large);
else {
  copyFileSync(options.corpus, large);
  await api.call('corpus.open', { path: large });
}
const largeWord = await prepare(api, DECISIONS_BEFORE);
await api.close();

const browser = await launchBrowser();
await measure(browser, 'sample', sample, sampleWord);
await measure(browser, options.corpus === undefined ? 'both sets' : 'corpus', large, largeWord);
await browser.close();

const basis = `median of ${options.rounds}, at 60 a second (target: ${TARGET_FRAMES})`;
report(`Frames from the key to the whole screen, ${basis}`, screens);
report(`Frames from the key to the concordance's first page, ${basis}`, lists);
report(`Frames dropped in ${SCROLL_FRAMES} while the concordance scrolls (target: 0)`, scrolls);
