import { expect, test } from 'vitest';
import { visitGold } from './support/planted-errors.ts';
import { press } from './support/visit.ts';

export function family() {
  test('a correction offers its family as a page that is wholly in sight, and one undo takes a page back', async () => {
    const { page } = await visitGold({ wrong: 30, right: 0 });
    await press(page, 'r');
    await page.locator('[data-occurrence]').waitFor();
    await press(page, '2');
    await page.locator('.offer', { hasText: '29 more have' }).waitFor();
    await page.setViewportSize({ width: 1280, height: 600 });
    await press(page, 'm');
    await page.getByText(/^1 to \d+ of 29$/).waitFor();
    const lines = page.locator('[data-line]');
    const [size, last, list] = [
      await lines.count(),
      await lines.last().boundingBox(),
      await page.locator('.lines').boundingBox(),
    ];
    expect(last.y + last.height).toBeLessThanOrEqual(list.y + list.height);
    await press(page, 'Enter', 'w', 'l');
    await page.getByText(`${size + 1} to ${2 * size} of 29`).waitFor();
    await press(page, 'Control+z');
    await page.getByText(`1 to ${size} of 29`).waitFor();
    await page.getByText(`Correct ${size - 1}, confirm 1`).waitFor();
  });
}
