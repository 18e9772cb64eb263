import axe from 'axe-core';
import { expect, test } from 'vitest';
import { enterOn, press, visit } from './support/visit.ts';

/** The keys that lead to each view, and something that shows once it is whole. */
const VIEWS = [
  [['j'], '.previous .line'],
  [['x'], '.reasons'],
  [['n'], 'textarea'],
  [['Control+k'], '[role=option]'],
  [['Shift+Slash'], '.help'],
  [['/'], '.finder-empty'],
  [['Control+s'], '.sync-line'],
  [['Control+i'], '.sources'],
  [['Control+e'], '.choice'],
  [['Control+o'], '[role=option]'],
  [['Control+,'], '.choice'],
  [['s'], 'table'],
  [['Shift+F'], '.empty-state'],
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
        await press(page, ...keys);
        await page.locator(sign).first().waitFor();
        findings.push(...(await seriousFindings(page)));
        await press(page, 'Escape');
      }
    };
    await enterOn(page, 'Try the sample');
    await page.locator('[data-occurrence]').waitFor();
    await tour(VIEWS);

    await page.emulateMedia({ colorScheme: 'dark' });
    await press(page, 'd', 'Control+,');
    await page.getByText('עברית').click();
    await press(page, 'Escape');
    await tour(VIEWS.filter(([, sign]) => ['.previous .line', '.sync-line', 'table'].includes(sign)));
    expect(findings).toEqual([]);

    const [words, desk] = await Promise.all(
      ['.word-list', 'main'].map((part) => page.locator(part).boundingBox()),
    );
    expect(words.x).toBeGreaterThan(desk.x);
  });
}
