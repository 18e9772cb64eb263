import axe from 'axe-core';
import { expect, test } from 'vitest';
import { enterOn, press, visit } from './support/visit.ts';

/** The keys that lead to each view from the review screen, and something that shows once it is whole. */
const SCREENS = [
  [['j'], '.previous-line .line'],
  [['o'], '.overview'],
  [['c', 'Control+a'], '.lines .line'],
  [['p', 'Space'], '.lines .line'],
  [['e'], '.matrix'],
  [['t'], '.headline'],
  [['s'], '.chart'],
  [['i'], '.inventory'],
  [['h'], '.history'],
];

const DIALOGS = [
  [['x'], '.exclusion-reasons'],
  [['n'], 'textarea'],
  [['y'], '.pulled'],
  [['Shift+E'], '.rewrite'],
  [['='], '.points'],
  [['c', 'Control+a', '1'], '.label-moves li'],
  [['Control+k'], '[role=option]'],
  [['Shift+Slash'], '.shortcuts'],
  [['/'], '.search-empty'],
  [['Control+s'], '.sync-line'],
  [['Control+i'], '.path-list'],
  [['Control+e'], '.choice'],
  [['Control+o'], '[role=option]'],
  [['Control+,'], '.choice'],
  [['Shift+F'], '.empty-state'],
  [['s', 'n', '3', 'Enter'], '.blind .card'],
];

async function seriousFindings(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export function accessibility() {
  test('axe-core finds nothing serious, in English on light and in Hebrew on dark', async () => {
    const { page } = await visit();
    await page.evaluate(axe.source);
    const findings = await seriousFindings(page);
    const tour = async (views) => {
      for (const [keys, sign] of views) {
        await press(page, 'd');
        await page.locator('[data-occurrence]').waitFor();
        await press(page, ...keys);
        await page.locator(sign).first().waitFor();
        findings.push(...(await seriousFindings(page)));
        await press(page, 'Escape');
      }
    };
    await enterOn(page, 'Try the sample');
    await page.locator('[data-occurrence]').waitFor();
    // Something for the history and the sync preview to show.
    await press(page, 'Shift+J', 'd');
    await page.locator('[data-occurrence]').waitFor();
    await press(page, '0', '0', '0');
    await tour([...SCREENS, ...DIALOGS]);
    await page.getByRole('button', { name: 'More' }).click();
    findings.push(...(await seriousFindings(page)));
    await page.getByRole('menuitem', { name: 'Models' }).click();
    await page.locator('.models').waitFor();
    findings.push(...(await seriousFindings(page)));

    await page.emulateMedia({ colorScheme: 'dark' });
    await press(page, 'Control+,');
    await page.getByText('עברית').click();
    await press(page, 'Escape');
    await tour(SCREENS);
    expect(findings).toEqual([]);

    const [words, workspace] = await Promise.all(
      ['.word-list', 'main'].map((part) => page.locator(part).boundingBox()),
    );
    expect(words.x).toBeGreaterThan(workspace.x);
  });
}
