import { expect, test } from 'vitest';
import { magiah } from './support/app.ts';
import { currentId, untilSaved } from './support/browser.ts';
import { corpusOf, press, readOccurrence, visit } from './support/visit.ts';

const numbered = (text, count) => Array.from({ length: count }, (_, index) => `${text} ${index + 1}.`);
const TWO_WORDS = {
  'ספר/סֵפֶר.txt': numbered('קראתי ‡ספר‡ מספר', 60),
  'ספר/סַפָּר.txt': numbered('הלכתי אל ‡ספר‡ ברחוב', 60),
  'בקר/בֹּקֶר.txt': numbered('היה ‡בקר‡ יפה ביום', 5),
  'בקר/בָּקָר.txt': numbered('עדר ‡בקר‡ רעה בחלקה', 5),
};

const AWKWARD = [
  '‡ספר‡ (Book 12) של צה"ל נמכר ב-3.5 ש"ח [כך!].',
  "בשנת 1999 יצא ABC ה‡ספר‡ 2000 (DEF) לאור, עמ' 7–9.",
  'The list: 1, 2 ו-3 (ראו "‡ספר‡")',
  'הַבַּיִת שֶׁ\uFB31וֹ 😀\u200F מונח ‡ספר‡ ב\u05BC\u05B0תוך ב\u05B0\u05BCאר',
  'זה ‡ספר‡\u05BC עם נקודה תועה',
  '<img src=x onerror="document.title=1"> ‡ספר‡ <b>מודגש</b> &amp; {{count}}',
];

/** The letters of the sentence from right to left as painted, beside those of the same text unmarked. */
function visualOrders(sentence) {
  const orderOf = (element) => {
    const letters = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      for (const { segment, index } of new Intl.Segmenter().segment(node.data)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + segment.length);
        const { left, width } = range.getBoundingClientRect();
        if (width > 0) letters.push({ segment, middle: left + width / 2 });
      }
    }
    return letters.sort((a, b) => b.middle - a.middle).map(({ segment }) => segment);
  };
  sentence.style.whiteSpace = 'nowrap';
  const plain = sentence.cloneNode();
  plain.textContent = sentence.textContent;
  sentence.after(plain);
  const orders = { marked: orderOf(sentence), plain: orderOf(plain) };
  plain.remove();
  return orders;
}

const decisionsIn = async (corpus) => JSON.parse(await magiah('stats', corpus, '--json')).decisions;

export function review() {
  test('marking the target changes neither the text nor its visual order, and markup stays text', async () => {
    const { corpus } = await corpusOf({ 'ספר/סֵפֶר.txt': AWKWARD });
    const { page } = await visit(corpus);
    await press(page, 'r');
    const shown = [];
    while (shown.length < AWKWARD.length) {
      const sentence = page.locator('[data-occurrence] p');
      const { marked, plain } = await sentence.evaluate(visualOrders);
      expect(marked).toEqual(plain);
      expect(marked.length).toBeGreaterThan(15);
      expect(await page.locator('main img, .sentence b').count()).toBe(0);
      shown.push(await sentence.textContent());
      await press(page, 'j');
    }
    expect(shown.sort()).toEqual(AWKWARD.map((line) => line.replaceAll('‡', '')).sort());
  });

  test('keys survive clicks, dialogs and a search, and digits in a text box decide nothing', async () => {
    const { corpus } = await corpusOf(TWO_WORDS);
    const { page } = await visit(corpus);
    const type = (text) => page.keyboard.type(text);
    const detours = [
      () => page.getByRole('button', { name: 'All by risk' }).click(),
      () => page.locator('[data-occurrence]').click(),
      () => page.locator('.next-lines button').first().click(),
      () => page.getByRole('button', { name: /^Flag F/ }).click(),
      () => press(page, 'Shift+Slash', '1', 'Escape'),
      () => press(page, 'Control+k', '1', 'Escape'),
      () => press(page, 'n', '1', '2', 'Enter'),
      () => press(page, 'x', 'Escape'),
      () => press(page, 's', '1', 'Escape'),
      async () => {
        await page.getByRole('button', { name: 'Search' }).click();
        await type('ברחוב 57');
        await page.locator('[role=option][data-focused]', { hasText: '57' }).waitFor();
        await press(page, 'Enter');
        expect((await readOccurrence(page)).line).toContain('ברחוב 57');
      },
    ];
    for (const [index, detour] of detours.entries()) {
      await detour();
      const id = await currentId(page);
      await press(page, index % 2 ? 'Enter' : '2');
      expect(await currentId(page)).not.toBe(id);
    }
    await untilSaved(page);
    expect(await decisionsIn(corpus)).toBe(detours.length);
  });

  test('after a kill it reopens where it stopped, and undoes every decision in turn, across words', async () => {
    const { corpus } = await corpusOf(TWO_WORDS);
    const first = await visit(corpus);
    const decided = [];
    for (const count of [3, 45]) {
      await press(first.page, 'Shift+J', 'r');
      for (let made = 0; made < count; made++) {
        decided.push(await currentId(first.page));
        await press(first.page, String((made % 2) + 1));
      }
    }
    const stoppedAt = await currentId(first.page);
    // A write behind the bookmark's shows, once it is saved, that the bookmark is too.
    await press(first.page, 'f');
    await untilSaved(first.page);
    await first.quit('SIGKILL');
    expect(new Set(decided).size).toBe(48);

    const { page } = await visit(corpus);
    expect(await currentId(page)).toBe(stoppedAt);
    for (const id of [stoppedAt, ...decided.toReversed()]) {
      await press(page, 'Control+z');
      await page.locator(`[data-occurrence="${id}"]`).waitFor();
    }
    await press(page, 'Control+Shift+z', 'Control+Shift+z');
    await untilSaved(page);
    expect(await currentId(page)).toBe(decided[1]);
    expect(await decisionsIn(corpus)).toBe(2);
  });
}
