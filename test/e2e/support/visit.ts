// What the tests add to the launchers: tidying up, and an expert's steps.
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Api } from '../../../src-main/api/api.ts';
import { Settings } from '../../../src-main/api/settings.ts';
import { scratchFolder, writeTree } from '../../support/files.ts';
import { launchApp } from './app.ts';
import { launchBrowser, newWindow } from './browser.ts';

let browser;

export async function startChromium() {
  browser = await launchBrowser();
}

export async function stopChromium() {
  await browser?.close();
}

/** Starts Magiah and opens its window. The test fails on a script error, a refused resource or a foreign request. */
export async function visit(corpus?, { expert = 'Tester' } = {}) {
  new Settings().update({ expert });
  const [app, page] = await Promise.all([launchApp(corpus), newWindow(browser)]);
  const faults = [];
  const pages = [];
  const show = async (page) => {
    pages.push(page);
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(app.url).origin) faults.push(request.url());
    });
    await page.goto(app.url);
    await page.locator('main').waitFor();
    return page;
  };
  const quit = async (signal?) => {
    await app.stop(signal);
    for (const each of pages) await each.context().close();
  };
  onTestFinished(async () => {
    await quit();
    expect(faults).toEqual([]);
  });
  return { page: await show(page), quit, openTab: () => newWindow(browser).then(show) };
}

/** A corpus of one gold folder, given as `{ 'homograph/pointed.txt': lines }`. */
export async function corpusOf(files) {
  const gold = writeTree(
    Object.fromEntries(Object.entries(files).map(([name, lines]) => [name, lines.join('\n') + '\n'])),
  );
  const corpus = join(scratchFolder(), 'test.magiah');
  const api = new Api('command line');
  await api.call('corpus.create', { path: corpus });
  await api.call('import', { paths: [gold] });
  await api.close();
  return { corpus, gold };
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function runFromPalette(page, command) {
  await press(page, 'Control+k');
  await page.keyboard.type(command);
  await page.locator('[role=option][data-focused]', { hasText: command }).waitFor();
  await press(page, 'Enter');
}

/** Types a whole path into the picker that is opening. */
export async function pick(page, path) {
  const field = page.getByPlaceholder('Path');
  await field.and(page.locator(':focus')).waitFor();
  await page.keyboard.type(path);
  await press(page, 'Enter');
  await field.waitFor({ state: 'detached' });
}

/** Presses Enter once the button has come by the focus. */
export async function enterOn(page, name) {
  await page.locator('button:focus:not([aria-disabled=true])', { hasText: name }).waitFor();
  await press(page, 'Enter');
}

export function drop(page, name, content) {
  return page.evaluate(
    ([name, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, content],
  );
}

export async function syncGold(page) {
  await press(page, 'Control+s');
  await enterOn(page, 'Sync');
  await page.getByText('Synced:').waitFor();
}

/** The sentence that is showing, with its marks, and the pointed form on each digit's card. */
export function readOccurrence(page) {
  return page.locator('.occurrence-panel').evaluate((panel) => {
    const formOf = (card) => card?.querySelector('.pointed')?.textContent;
    const cards = [...panel.querySelectorAll('[data-reading]')];
    return {
      id: panel.querySelector('[data-occurrence]').dataset.occurrence,
      line: [...panel.querySelector('.sentence').childNodes]
        .map((node) => (node.nodeName === 'MARK' ? `‡${node.textContent}‡` : node.textContent))
        .join(''),
      label: formOf(panel.querySelector('[data-label]')),
      likeliest: formOf(panel.querySelector('.card:has(.badge:not(.label))')),
      digits: Object.fromEntries(cards.map((card) => [formOf(card), card.dataset.reading])),
      kinds: [...panel.querySelectorAll('[data-kind]')].map(({ dataset }) => dataset.kind),
    };
  });
}
