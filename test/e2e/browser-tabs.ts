import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspaceToTag } from '../publishing/support.ts';
import { scratchFolder } from '../support/files.ts';
import { Workspace } from '../support/workspace.ts';
import { magiah } from './support/app.ts';
import { untilSaved } from './support/browser.ts';
import { corpusOf, pick, press, runFromPalette, visit } from './support/visit.ts';

const LABELS = '[data-label], .voters, [data-occurrence]';

const loadStats = async (corpus) => JSON.parse(await magiah('stats', corpus, '--json'));

async function decideNext(page) {
  await press(page, 'r');
  await page.locator('[data-occurrence]').waitFor();
  await press(page, '2');
}

async function startTagging(page) {
  await runFromPalette(page, 'Tagger mode');
  await page.getByLabel('The tagger’s name').fill('Student');
  await press(page, 'Enter');
  await page.locator('[data-screen=tagging] .card').first().waitFor();
}

/** Fails the test if any later page of this window paints a label, for however short a time. */
async function forbidLabels(page) {
  await page.addInitScript((selector) => {
    new MutationObserver(() => {
      if (document.querySelector(selector)) throw new Error('A label was shown.');
    }).observe(document, { subtree: true, childList: true });
  }, LABELS);
}

export function browserTabs() {
  test('a tab’s key never reaches the corpus that another opened, and is saved in its own', async () => {
    // The same sentences, so that an id of one is found in the other.
    const { corpus: first, gold } = await corpusOf({
      'ספר/סֵפֶר.txt': ['קראתי ‡ספר‡ טוב', 'זה ‡ספר‡ ישן'],
      'ספר/סַפָּר.txt': ['הלכתי אל ‡ספר‡ השכונה'],
    });
    const second = join(scratchFolder(), 'second.magiah');
    await magiah('import', second, gold);
    const { page, openTab } = await visit(first);
    await decideNext(page);
    await untilSaved(page);

    // A key can be on its way before the tab has heard of the other.
    const gate = Promise.withResolvers();
    await page.route('**/api/review.decide', (route) => gate.promise.then(() => route.continue()));
    await press(page, '1');
    const other = await openTab();
    await press(other, 'Control+o');
    await pick(other, second);
    await other.getByRole('heading', { name: 'second' }).waitFor();
    await decideNext(other);
    await untilSaved(other);
    gate.resolve();

    await page.getByText('Your last act is not saved yet').waitFor();
    await press(page, 'Enter', '1', 'Escape');
    await page.getByRole('button', { name: 'Continue here' }).click();
    await page.getByRole('alertdialog').waitFor({ state: 'detached' });
    await untilSaved(page);
    expect([(await loadStats(first)).decisions, (await loadStats(second)).decisions]).toEqual([2, 1]);

    await runFromPalette(page, 'Close the corpus');
    await page.locator('main.start').waitFor();
    await other.evaluate(() => dispatchEvent(new Event('focus')));
    await other.getByText('Another tab has closed').waitFor();
    await other.getByRole('button', { name: 'Follow the other tab' }).click();
    await other.locator('main.start').waitFor();
  });

  test('tagger mode outlasts a reload, a new tab and a crash, and takes over the expert’s tab', async () => {
    const { path } = (await workspaceToTag(4)).corpus;
    const { page, openTab, quit } = await visit(path);
    const expertTab = await openTab();
    await startTagging(page);
    await press(page, '1');
    await untilSaved(page);

    await forbidLabels(page);
    await page.reload();
    await page.getByText('0 of 3 answered').waitFor();
    await press(page, 'Escape', 'Escape', 'Control+o', 'Escape');
    await page.getByText('Leave tagger mode?').waitFor();
    await press(page, 'Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await press(page, '2');
    await untilSaved(page);

    await press(expertTab, 'r');
    await expertTab.locator('[data-screen=tagging]').waitFor();
    await (await openTab()).locator('[data-screen=tagging]').waitFor();

    await quit('SIGKILL');
    const { page: next } = await visit(path);
    await next.getByText('0 of 2 answered').waitFor();
    await press(next, 'Escape');
    await next.getByRole('button', { name: 'Leave, as' }).click();
    await next.locator('[data-screen=batches]').waitFor();
    await next.reload();
    await next.locator('[data-screen=review]').waitFor();
    expect(await loadStats(path)).toMatchObject({ decisions: 0, votes: { Student: 2 } });
  });

  test('a blind audit outlasts a reload, until it is paused', async () => {
    const { page, openTab } = await visit((await Workspace.withGold()).corpus.path);
    await press(page, 's', 'n', '3', 'Enter');
    await page.getByText('0 of 3 answered').waitFor();
    await press(page, '1');
    await untilSaved(page);

    await forbidLabels(page);
    await page.reload();
    await page.getByText('1 of 3 answered').waitFor();
    const ended = page.waitForResponse('**/api/corpus.setBlindMode');
    await press(page, 'Escape');
    await ended;
    await page.locator('[data-screen=stopping]').waitFor();
    await (await openTab()).locator('[data-screen=review]').waitFor();
  });
}
