import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALLOWED, ALLOWED_FILE, POSSIBLE, POSSIBLE_FILE } from '../support/workspace.ts';
import { readTree, scratchFolder } from '../support/files.ts';
import { corpusOf, enterOn, pick, press, syncGold, visit } from './support/visit.ts';

const sentences = (count, before) =>
  Array.from({ length: count }, (_, index) => `${before} ‡אפשר‡ לעבוד ביום ${index}.`);

/** Analysis 1 is "he allowed". Its sentences with אי are wrong. */
async function visitGold({ wrong, right }) {
  const { corpus, gold } = await corpusOf({
    [ALLOWED_FILE]: [...sentences(wrong, 'אי'), ...sentences(right, 'הוא')],
    [POSSIBLE_FILE]: sentences(right, 'אולי'),
  });
  const { page } = await visit(corpus);
  await press(page, 'Shift+J');
  return { page, gold };
}

const untilListed = (page, count) => page.locator(`[data-total="${count}"]`).waitFor();

async function addFilter(page, name) {
  await press(page, 'q');
  await page.keyboard.type(name);
  await page.locator('[role=option][data-focused]', { hasText: name }).waitFor();
  await press(page, 'Enter');
}

export function workbench() {
  test('a pattern is found, decided in bulk, exported and synced, and one undo takes it all back', async () => {
    const { page, gold } = await visitGold({ wrong: 70, right: 5 });
    const original = readTree(gold);
    await press(page, 'c', '/');
    await page.keyboard.insertText('אִי');
    await untilListed(page, 70);
    await press(page, 'Enter', 'Control+a', '2');
    await page.locator('.moves', { hasText: '70 sentences' }).waitFor();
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
      await press(page, (await page.locator('.page').textContent()).startsWith('אי') ? '2' : 'Enter');
    }
    await enterOn(page, 'See the result');
    const result = await page.locator('.audit[data-latest]').textContent();
    expect(result).toContain('Between 14.3% and 14.3% of the labels were wrong, as one expert finds them');
    expect(result).toContain('1 error in 7 sentences');
  });

  test('an analysis is pointed anew by keyboard, and the history reverts and restores it', async () => {
    const { page } = await visitGold({ wrong: 0, right: 2 });
    const forms = async () => {
      await press(page, 'i');
      await page.locator('.inventory').waitFor();
      return page.locator('.inventory .pointed').allTextContents();
    };
    await press(page, 'i', '1');
    await page.getByLabel('Pointed form').and(page.locator(':focus')).waitFor();
    await press(page, '1', 'Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const edited = ALLOWED.replace('\u05B4', '\u05B7');
    expect(await forms()).toEqual([edited, POSSIBLE]);

    await press(page, 'h');
    await enterOn(page, 'Revert');
    await page.getByRole('button', { name: 'Restore' }).waitFor();
    expect(await forms()).toEqual([ALLOWED, POSSIBLE]);
    await press(page, 'h');
    await enterOn(page, 'Restore');
    await page.getByRole('button', { name: 'Revert' }).waitFor();
    expect(await forms()).toEqual([edited, POSSIBLE]);
  });
}
