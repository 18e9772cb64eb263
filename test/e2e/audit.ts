import { expect, test } from 'vitest';
import { visitGold } from './support/planted-errors.ts';
import { enterOn, press } from './support/visit.ts';

export function audit() {
  test('an audit is read blind, paused, judged in the open, and counts only the mismatch that was an error', async () => {
    const { page } = await visitGold({ wrong: 1, right: 3 });
    await press(page, 's', 'n');
    await page.getByLabel('Sentences to read').and(page.locator(':focus')).waitFor();
    await press(page, '7', 'Enter');
    for (let place = 0; place < 7; place++) {
      if (place === 3) {
        await press(page, 'Escape');
        await enterOn(page, 'Continue');
      }
      const text = await page.locator(`[data-place="${place}"] .sentence`).textContent();
      // One slip of the expert's own.
      await press(page, text.startsWith('הוא') && !text.includes('0') ? '1' : '2');
    }
    await press(page, 'Enter');
    for (const place of [1, 2]) {
      await page.getByText(`Mismatch ${place} of 2`).waitFor();
      await press(
        page,
        (await page.locator('.sentence-pane').textContent()).startsWith('אי') ? '2' : 'Enter',
      );
    }
    await enterOn(page, 'See the result');
    const result = await page.locator('.audit[data-latest]').textContent();
    expect(result).toContain('Between 14.3% and 14.3% of the labels were wrong, as one expert finds them');
    expect(result).toContain('1 error in 7 sentences');
  });
}
