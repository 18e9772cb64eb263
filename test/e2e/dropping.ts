import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { userPath } from '../../src-main/util/paths.ts';
import { launchApp } from './support/app.ts';
import { corpusOf, drop, enterOn, press, visit } from './support/visit.ts';

const SHEET = 'sentence,label,tagger\nהלכתי אל ‡ספר‡ השכונה,סַפָּר,A\n';

const kept = () => globSync('**/*.csv', { cwd: userPath('cache', 'dropped') }).map((path) => basename(path));
const newCorpus = async () => (await corpusOf({ 'ספר/סֵפֶר.txt': ['קראתי ‡ספר‡ טוב'] })).corpus;

async function dropSheet(page, name) {
  await drop(page, name, SHEET);
  await page.getByRole('dialog').getByText(name).first().waitFor();
  await expect.poll(kept).toEqual([name]);
}

export function dropping() {
  test('a dropped file is deleted once it is imported, replaced or given up, but not under its job', async () => {
    const { page } = await visit(await newCorpus());
    await dropSheet(page, 'replaced.csv');
    await dropSheet(page, 'given-up.csv');
    await press(page, 'Escape');
    await expect.poll(kept).toEqual([]);

    const gate = Promise.withResolvers();
    await page.route('**/api/import', (route) => gate.promise.then(() => route.continue()));
    await dropSheet(page, 'imported.csv');
    const sent = page.waitForRequest('**/api/import');
    await enterOn(page, 'Import');
    await sent;
    await press(page, 'Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    gate.resolve();
    await page.locator('.notice:not([data-error])').waitFor();
    await expect.poll(kept).toEqual([]);
  });

  test('a dropped file goes at closing and after a crash, but stays while its server runs', async () => {
    const first = await visit(await newCorpus());
    await dropSheet(first.page, 'crashed.csv');
    await (await launchApp()).stop();
    await first.quit('SIGKILL');
    expect(kept()).toEqual(['crashed.csv']);

    const second = await visit(await newCorpus());
    await dropSheet(second.page, 'closed.csv');
    await second.quit();
    expect(globSync('*', { cwd: userPath('cache', 'dropped') })).toEqual([]);
  });
}
