import { expect, test } from 'vitest';
import { Settings } from '../../src-main/api/settings.ts';
import { scratchFile } from '../support/files.ts';
import { magiah } from './support/app.ts';
import { findLayoutFaults, findWordsInView } from './support/geometry.ts';
import { corpusOf, press, runFromPalette, visit } from './support/visit.ts';

const READINGS = [
  ['חֲבֵרוֹת', 'female friends', 'טובות'],
  ['חֲבֵרוּת', 'friendship, or membership', 'אמיצה'],
  ['חֲבָרוֹת', 'companies', 'בינלאומיות'],
  ['חֶבְרוֹת', 'חברות של, בנסמך', 'הטלקומוניקציה'],
  ['חַבְרוֹת', 'members of', 'הוועדה'],
];
const FILLER =
  'ובסופו של יום ארוך התברר לכל היושבים באולם כי הדיון בעניין הזה עוד יימשך זמן רב מאוד, '.repeat(4);
/** Of over 450 characters, with the target far down. */
const long = (tag, next) => `${tag} ${FILLER}וכך ‡חברות‡ ${next} ${FILLER.slice(0, 90)} סוף.`;

/** Every sentence is long. The second in the queue has votes of every sort, and one waits for a tagger. */
async function crowdedCorpus() {
  const { corpus } = await corpusOf(
    Object.fromEntries(
      READINGS.map(([pointed, , next]) => [`חברות/${pointed}.txt`, [1, 2, 3, 4].map((n) => long(n, next))]),
    ),
  );
  const disputed = long(1, READINGS[0][2]);
  const votes = [READINGS[3][0], READINGS[3][0], READINGS[3][0], 'other', 'unsure'].map(
    (answer, n) => `"${disputed}",מתייגת ותיקה ${n},${answer}\n`,
  );
  const unlabelled = `"${long(5, 'אחרות')}",מתייגת ותיקה 0,\n`;
  await magiah(
    'import',
    corpus,
    scratchFile('votes.csv', `sentence,tagger,label\n${votes.join('')}${unlabelled}`),
  );
  const glosses = READINGS.map(([pointed, gloss]) => `חברות,${pointed},"${gloss}","${FILLER}"\n`);
  const sheet = scratchFile('glosses.csv', `homograph,analysis,gloss,guideline\n${glosses.join('')}`);
  await magiah('glosses', corpus, '--from', sheet);
  return corpus;
}

const untilPainted = (page) =>
  page.evaluate(() =>
    document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))),
  );

const outOfView = (words) => words.flatMap(({ word, isInView }) => (isInView ? [] : word));

/** Pages to the top and then to the bottom. Nothing may overlap on the way, and every word must come into view. */
async function expectReadable(page, parts) {
  await untilPainted(page);
  expect(await page.evaluate(findWordsInView, '.sentence-pane mark')).toEqual([
    { word: 'חברות', isInView: true },
  ]);
  let words = await page.evaluate(findWordsInView, parts);
  for (const key of ['PageUp', 'PageDown']) {
    for (let before = null; ;) {
      expect(await page.evaluate(findLayoutFaults)).toEqual([]);
      const now = await page.evaluate(findWordsInView, parts);
      words = words.map((word, index) => (now[index].isInView ? now[index] : word));
      const place = await page
        .locator('main, .sentence-pane')
        .evaluateAll((all) => all.map((p) => p.scrollTop).join());
      if (place === before) break;
      before = place;
      await press(page, key);
    }
  }
  expect(outOfView(words)).toEqual([]);
}

/** Tab must come to every control, and bring it into view. */
async function expectReachable(page) {
  const controls = await page.evaluateHandle(
    () => new Set(document.querySelectorAll(':is(button:enabled, [tabindex]):not([tabindex="-1"])')),
  );
  const count = await controls.evaluate(({ size }) => size);
  for (let presses = 0; presses < count + 3; presses++) {
    await press(page, 'Tab');
    await controls.evaluate((left) => {
      const focused = document.activeElement;
      const { x, y, width, height } = focused.getBoundingClientRect();
      if (focused.contains(document.elementFromPoint(x + width / 2, y + height / 2))) left.delete(focused);
    });
  }
  expect(await controls.evaluate((left) => [...left].map(({ outerHTML }) => outerHTML))).toEqual([]);
  await page.evaluate(() => document.activeElement.blur());
}

const TAGGER_MODE = { he: 'מצב מתייג', en: 'Tagger mode' };
const PARTS = '.page-header, .sentence, .card, .explanation, .occurrence-actions';

export function layout() {
  test.each(['en', 'he'])('at 1280 pixels in %s, the top bar has every tab on one line', async (language) => {
    const { corpus } = await corpusOf({
      'ספר/סֵפֶר.txt': ['קראתי ‡ספר‡ טוב'],
      'ספר/סַפָּר.txt': ['כל ‡ספר‡ גוזז'],
    });
    await magiah(
      'sample',
      corpus,
      scratchFile('raw.txt', 'היום קניתי ספר חדש בחנות שליד הבית.\n'),
      '--homograph',
      'ספר',
    );
    new Settings().update({ language });
    const { page } = await visit(corpus);
    await page.setViewportSize({ width: 1280, height: 720 });
    const tabs = page.locator('.top-bar .tab');
    const countRows = () =>
      tabs.evaluateAll((all) => new Set(all.map((tab) => tab.getBoundingClientRect().top)).size);
    expect([await tabs.count(), await countRows()]).toEqual([8, 1]);
    // The last tab takes the title of whichever of its screens is open.
    for (let index = 0; index < 7; index++) {
      await tabs.last().click();
      await page.getByRole('menuitem').nth(index).click();
      await page.getByRole('menu').waitFor({ state: 'detached' });
      expect([await tabs.last().getAttribute('aria-current'), await countRows()]).toEqual(['true', 1]);
      expect(await page.locator('.top-bar').evaluate((bar) => bar.scrollWidth)).toBe(1280);
    }
  });

  test.each([
    ['he', 2],
    ['en', 2],
    ['he', 1.4],
  ])(
    'at 1280×720 in %s with text at %s times, nothing overlaps and keys reach it all',
    async (language, textScale) => {
      const corpus = await crowdedCorpus();
      new Settings().update({ language, textScale });
      const { page } = await visit(corpus);
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.locator('[data-occurrence]').waitFor();
      await press(page, 'j');
      await page.locator('.typical b').first().waitFor();
      expect(await page.locator('.card').count()).toBe(7);
      expect(await page.locator('.card .badge').count()).toBe(2);
      await expectReadable(page, PARTS);
      await expectReachable(page);
      await press(page, 'x');
      await page.locator('.exclusion-reasons').waitFor();
      await untilPainted(page);
      expect(await page.evaluate(findLayoutFaults)).toEqual([]);
      expect(outOfView(await page.evaluate(findWordsInView, '.exclusion-reasons > div'))).toEqual([]);

      await press(page, 'Escape', 's', 'n', '3', 'Enter');
      await page.locator('.blind .card').first().waitFor();
      await press(page, '4', 'k');
      await page.locator('.blind .badge').waitFor();
      await expectReadable(page, PARTS);
      await expectReachable(page);

      await press(page, 'Escape');
      await runFromPalette(page, TAGGER_MODE[language]);
      await page.locator('[role=dialog] input:focus').waitFor();
      await page.keyboard.type('מתייגת חדשה');
      await press(page, 'Enter');
      await page.locator('[data-screen=tagging] .card').first().waitFor();
      await expectReadable(page, PARTS);
      await expectReachable(page);
    },
  );
}
