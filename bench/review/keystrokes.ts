// The keys that a simulated expert presses in the real window, in Chromium, to fix 90% of the real errors.
//
//   node bench/review/keystrokes.ts [--homograph W...] [--way NAME...]
//
// The expert judges rightly any sentence that a screen shows, knows nothing of the others, and lets the learner catch
// up before each act. A chord counts each of its keys.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { program } from '@commander-js/extra-typings';
import { sum } from 'd3-array';
import type { Page, Request } from 'playwright-core';
import type { Reading } from '../../src-main/api/types.ts';
import { launchApp } from '../../test/e2e/support/app.ts';
import { launchBrowser, newWindow } from '../../test/e2e/support/browser.ts';
import { report, round } from '../accuracy/measures.ts';
import { openBenchCorpus } from '../errors/corpus.ts';
import { readWholeHomographs } from '../errors/data.ts';
import { benchFolder } from '../speed/support.ts';

const GOAL = 0.9;
/** The window takes no settling key sooner after turning a page. */
const READING_MS = 450;

/** Which offers the expert opens. Those that take their turn open by themselves. */
const WAYS = ['one by one', 'families that come up', 'every family offered'] as const;
type Strategy = (typeof WAYS)[number];

interface Truth {
  label: Reading;
  reading: Reading;
}

interface View {
  /** The sentence on the review screen. */
  id: string | null;
  /** A family is on offer, and will not open by itself. */
  hasOffer: boolean;
  /** A family's page, with what each line is about to get. */
  lines: { id: string; key: string; outcome: string }[];
  /** What a line's key changes it to. */
  proposal: string | null;
}

const READ_VIEW = `({
  id: document.querySelector('[data-occurrence]')?.dataset.occurrence ?? null,
  hasOffer: document.querySelector('[data-takes-turn=false]') !== null,
  lines: [...document.querySelectorAll('.family [data-line]')].map((line) =>
    ({ id: line.dataset.line, key: line.querySelector('kbd').textContent, outcome: line.dataset.outcome })),
  proposal: document.querySelector('[data-proposal]')?.dataset.proposal ?? null,
})`;

const digitOf = (reading: Reading): string => `Digit${reading === 'other' ? 0 : reading}`;

/** One expert's work in one window. */
class Expert {
  readonly keys = { deciding: 0, moving: 0, opening: 0, marking: 0, settling: 0, dismissing: 0 };
  readonly read = new Set<string>();
  readonly pages = { shown: 0, fixed: 0 };
  fixed = 0;
  readonly #page: Page;
  readonly #truths: ReadonlyMap<string, Truth>;
  readonly #requests = new Set<Request>();

  constructor(page: Page, truths: ReadonlyMap<string, Truth>) {
    [this.#page, this.#truths] = [page, truths];
    page.on('request', (request) => this.#requests.add(request));
    page.on('requestfinished', (request) => this.#requests.delete(request));
  }

  async press(purpose: keyof Expert['keys'], chord: string): Promise<void> {
    this.keys[purpose] += chord.split('+').length;
    await this.#page.keyboard.press(chord);
  }

  /** What the window shows once it has nothing more to ask of the host. */
  async look(): Promise<View> {
    for (let quiet = 0; quiet < 3; quiet = this.#requests.size === 0 ? quiet + 1 : 0) {
      await setTimeout(5);
      await this.#page.evaluate('0');
    }
    return this.#page.evaluate<View>(READ_VIEW);
  }

  judge(id: string): Truth {
    const truth = this.#truths.get(id);
    if (!truth) throw new Error(`No truth is known for ${id}.`);
    this.read.add(id);
    return truth;
  }

  async decide(id: string): Promise<void> {
    const { label, reading } = this.judge(id);
    await this.press('deciding', reading === label ? 'Enter' : digitOf(reading));
    this.fixed += Number(reading !== label);
  }

  /** Dismisses a page that proposes changes and has no error. Any other is corrected line by line, and confirmed. */
  async review({ lines, proposal }: View): Promise<void> {
    const judged = lines.map((line) => ({ ...line, ...this.judge(line.id) }));
    const errors = judged.filter(({ label, reading }) => label !== reading).length;
    this.pages.shown++;
    if (errors === 0 && judged.every(({ outcome }) => outcome === proposal)) {
      await this.press('dismissing', 'Escape');
      return;
    }
    for (const { key, outcome, label, reading } of judged) {
      if (outcome === String(reading)) continue;
      await this.press('marking', `Key${key}`);
      if (reading !== label && String(reading) !== proposal) await this.press('marking', digitOf(reading));
    }
    await setTimeout(READING_MS);
    await this.press('settling', 'KeyL');
    this.fixed += errors;
    this.pages.fixed += errors;
  }
}

async function work(expert: Expert, way: Strategy, goal: number): Promise<void> {
  await expert.look();
  await expert.press('moving', 'KeyA');
  for (let isReadingOn = false; expert.fixed < goal;) {
    const view = await expert.look();
    if (view.lines.length > 0) await expert.review(view);
    else if (view.hasOffer && way === 'every family offered') await expert.press('opening', 'KeyM');
    else if (view.id !== null) await expert.decide(view.id);
    else if (isReadingOn) throw new Error('The queue ended with errors left.');
    else {
      isReadingOn = true;
      await expert.press('moving', 'KeyR');
    }
  }
  await expert.look();
}

const options = program
  .option('--homograph <words...>', 'only these')
  .option('--way <names...>', `only these, of: ${WAYS.join('; ')}`)
  .parse()
  .opts();

const folder = benchFolder();
const lines = readWholeHomographs().filter(({ homograph }) => options.homograph?.includes(homograph) ?? true);
const api = await openBenchCorpus(lines, 'built-in');
await api.call('app.prefer', { expert: 'Simulated', language: 'en' });
const { path: original, homographs } = await api.call('corpus.overview', {});
const truths = new Map(
  lines.map(({ id, homograph, label, truth }): [string, Truth] => {
    const analyses = homographs.find(({ form }) => form === homograph)?.analyses;
    const readingOf = (name: string): Reading =>
      analyses?.find(({ pointed }) => pointed === name)?.digit ?? 'other';
    return [id, { label: readingOf(label), reading: readingOf(truth) }];
  }),
);
await api.call('review.learn', {});
await api.call('corpus.close', {});
const errors = [...truths.values()].filter(({ label, reading }) => label !== reading).length;

const browser = await launchBrowser();
const rows: Record<string, object> = {};
for (const way of WAYS.filter((name) => options.way?.includes(name) ?? true)) {
  const path = join(folder, `${way}.magiah`);
  copyFileSync(original, path);
  const [app, page] = await Promise.all([launchApp(path), newWindow(browser)]);
  const expert = new Expert(page, truths);
  try {
    if (way === 'one by one')
      await page.route('**/api/family.*', (route) => route.fulfill({ json: { ok: true, value: null } }));
    await page.goto(app.url);
    await page.locator('[data-occurrence]').waitFor();
    await work(expert, way, GOAL * errors);
  } finally {
    await Promise.all([page.context().close(), app.stop()]);
  }
  // The corpus, and not the expert's own count, says what was fixed.
  await api.call('corpus.open', { path });
  const corrected = await api.call('concordance.labels', { filter: { states: ['corrected'] } });
  const fixed = corrected.filter(({ id, label }) => truths.get(id)?.reading === label).length;
  if (fixed !== corrected.length || fixed !== expert.fixed)
    throw new Error(`The keys of "${way}" went astray.`);
  await api.call('corpus.close', {});
  const keys = sum(Object.values(expert.keys));
  rows[way] = {
    keys,
    ...expert.keys,
    'sentences read': expert.read.size,
    fixed,
    'on pages': expert.pages.fixed,
    pages: expert.pages.shown,
    'keys an error': round(keys / fixed, 2),
  };
}
await Promise.all([browser.close(), api.close()]);
report(`${errors} real errors in ${truths.size} sentences`, rows);
