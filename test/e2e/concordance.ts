import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTree, scratchFolder } from '../support/files.ts';
import { POSSIBLE_FILE } from '../support/workspace.ts';
import { visitGold } from './support/planted-errors.ts';
import { enterOn, pick, press, syncGold } from './support/visit.ts';

const untilListed = (page, count) => page.locator(`[data-total="${count}"]`).waitFor();

async function addFilter(page, name) {
  await press(page, 'q');
  await page.keyboard.type(name);
  await page.locator('[role=option][data-focused]', { hasText: name }).waitFor();
  await press(page, 'Enter');
}

export function concordance() {
  test('a pattern is found, decided in bulk, exported and synced, and one undo takes it all back', async () => {
    const { page, gold } = await visitGold({ wrong: 70, right: 5 });
    const original = readTree(gold);
    await press(page, 'c', '/');
    await page.keyboard.insertText('אִי');
    await untilListed(page, 70);
    await press(page, 'Enter', 'Control+a', '2');
    await page.locator('.label-moves', { hasText: '70 sentences' }).waitFor();
    await enterOn(page, 'Decide');
    await page.getByText('70 sentences decided').waitFor();

    const sheet = join(scratchFolder(), 'part.csv');
    await press(page, 'Control+e');
    await enterOn(page, 'Choose where');
    await pick(page, sheet);
    await page.getByText('Exported 70 sentences').waitFor();
    expect(readFileSync(sheet, 'utf8')).not.toContain('אולי');
    await syncGold(page);
    expect(readTree(gold)[POSSIBLE_FILE].match(/^אי /gm)).toHaveLength(70);

    await press(page, 'Control+z');
    await page.getByText('Undone on 70 sentences').waitFor();
    await syncGold(page);
    expect(readTree(gold)).toEqual(original);
  });

  test('a read-through confirms a page that is wholly in sight, less the odd one', async () => {
    const { page } = await visitGold({ wrong: 1, right: 40 });
    await press(page, 'p');
    await page.getByText(/^1 to \d+ of 41$/).waitFor();
    const lines = page.locator('[data-line]');
    const [size, last, list] = [
      await lines.count(),
      await lines.last().boundingBox(),
      await page.locator('.lines').boundingBox(),
    ];
    expect(last.y + last.height).toBeLessThanOrEqual(list.y + list.height);
    await press(page, 'Space', 'Enter');
    await page.getByText(`${size + 1} to ${2 * size} of 41`).waitFor();

    await press(page, 'c');
    await addFilter(page, 'Flagged');
    await untilListed(page, 1);
    expect(await lines.textContent()).toContain('אי אפשר');
    await press(page, 'Backspace');
    await addFilter(page, 'Undecided');
    await untilListed(page, 81 - (size - 1));
  });
}
