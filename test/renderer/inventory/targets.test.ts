import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMarked, parseMarked } from '../../../src-main/hebrew/sentence.ts';
import { followTarget, findTargets, toPlainText } from '../../../src-renderer/inventory/targets.ts';

const afterEdit = (line, text) => {
  const found = followTarget(findTargets(text, 'עם', parseMarked(line)), parseMarked(line));
  return found && formatMarked(found);
};

test('the target can move to any place that spells the word, under a prefix or pointed', () => {
  const marked = parseMarked('פעם ‡עם‡ חבר, והָעָם שמח');
  expect(findTargets(toPlainText(marked), 'עם', marked).map(formatMarked)).toEqual([
    'פעם ‡עם‡ חבר, והָעָם שמח',
    'פעם עם חבר, והָ‡עָם‡ שמח',
  ]);
});

test('a word that is no longer the homograph is no target', () => {
  expect(['הלך עמ חבר', 'הלך עםם חבר', 'הלך פעם חבר'].map((text) => afterEdit('הלך ‡עם‡ חבר', text))).toEqual(
    [undefined, undefined, undefined],
  );
});

test('the mark stays on its word through an edit on either side, even one that adds the same word', async () => {
  const words = fc
    .array(fc.constantFrom('עם', 'ועם', 'בית', '12', '😀'), { maxLength: 4 })
    .map((some) => some.join(' '));
  await fc.assert(
    fc.property(words, words, words, (before, after, typed) => {
      const line = `${before} א ‡עם‡ ב ${after}`;
      for (const edited of [`${typed} א ‡עם‡ ב ${after}`, `${before} א ‡עם‡ ב ${typed}`]) {
        expect(afterEdit(line, edited.replaceAll('‡', ''))).toBe(edited);
      }
    }),
  );
});
