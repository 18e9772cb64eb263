import { act } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { formatPercent, useLanguage } from '../../../src-renderer/i18n/locale.ts';
import { plural, say, verbatim } from '../../../src-renderer/i18n/say.ts';
import { savePreferences } from '../../../src-renderer/state/preferences.ts';
import { key, occurrences, openWindow, flushRequests, showing } from '../support/window.tsx';

afterEach(() => act(() => useLanguage.setState('en')));

test('Hebrew counts one, two and many without falling back to English', () => {
  useLanguage.setState('he');
  expect([1, 2, 1200].map((count) => plural(count, say`1 sentence`, say`${count} sentences`))).toEqual([
    'משפט אחד',
    '2 משפטים',
    '1,200 משפטים',
  ]);
});

test('a context chooses between two Hebrew renderings, and English does not show it', () => {
  const sayBoth = () => [say`Cap`, say.context('verb')`Cap`];
  expect(sayBoth()).toEqual(['Cap', 'Cap']);
  useLanguage.setState('he');
  expect(sayBoth()).toEqual(['תקרה', 'הגבלה']);
});

test('a name is isolated, and a figure or a translated phrase is not', () => {
  expect(['ספר', '95%', verbatim('the end')].map((value) => say`Go to ${value}`)).toEqual([
    'Go to \u2068ספר\u2069',
    'Go to 95%',
    'Go to the end',
  ]);
});

test.each(['en', 'he'])('a name that looks like a placeholder stays a name in %s', (language) => {
  useLanguage.setState(language);
  const name = '$t(Magiah) {{0}} $& <b>';
  expect(say`Go to ${name}`).toContain(name);
});

test('a doubt is never rounded away', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(formatPercent)).toEqual([
    '0%',
    '\u2068<1%\u2069',
    '50%',
    '99%',
    '100%',
  ]);
});

test('a change of language redraws the memoized parts and the menu, and keeps the place', async () => {
  const { bridge } = await openWindow(occurrences(3));
  key('KeyJ');
  const panel = document.querySelector('[data-occurrence]');
  act(() => savePreferences({ language: 'he' }));
  const text = document.body.textContent;
  for (const english of ['Confirm', 'Likeliest', 'All words', 'classifier', 'Saved'])
    expect(text).not.toContain(english);
  expect(bridge.setMenu.mock.lastCall[0][0].label).toBe('קובץ');
  await flushRequests();
  expect(showing()).toBe('s1');
  expect(panel.isConnected).toBe(true);
});
