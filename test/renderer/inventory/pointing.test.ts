import { expect, test } from 'vitest';
import { applyMark, POINTS } from '../../../src-renderer/inventory/pointing.ts';

const pointed = (text, names) =>
  names.reduce(
    (state, name) => applyMark(state, POINTS.find((each) => each.getName().startsWith(name)).mark),
    {
      text,
      caret: 0,
    },
  ).text;

test('a vowel moves on, and a dagesh or a dot waits for it', () => {
  expect(pointed('ספר', ['patah', 'dagesh', 'qamats'])).toBe('סַפָּר'.normalize());
  expect(pointed('שמה', ['shin', 'sin', 'qamats', 'qamats'])).toBe('שָׂמָה'.normalize());
});

test('a vowel replaces the old one, and a second dagesh takes the first off', () => {
  expect(pointed('סַפָּר'.normalize(), ['tsere', 'dagesh', 'segol'])).toBe('סֵפֶר');
  expect(pointed('סֵפֶר', ['no vowel', 'no vowel', 'no vowel', 'no vowel'])).toBe('ספר');
});

test('only a shin takes a dot, and nothing takes none', () => {
  expect([pointed('ספר', ['shin']), pointed('', ['patah'])]).toEqual(['ספר', '']);
});
