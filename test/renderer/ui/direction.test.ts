import { expect, test } from 'vitest';
import { splitByScript } from '../../../src-renderer/ui/direction.ts';

test.each([
  ['It often has לו, לה or אי אפשר after it.', ['לו', 'לה', 'אי אפשר']],
  ['It is the verb in "בא, ראה, ניצח!" and in צה"ל too.', ['בא, ראה, ניצח!', 'צה"ל']],
  ['כשהפירוש הוא with, upon או at the time יש לבחור במילת היחס', ['with', 'upon', 'at the time']],
])('each phrase in the other script stands apart: %s', (line, phrases) => {
  const runs = splitByScript(line);
  expect(runs.join('')).toBe(line);
  expect(runs.filter((_, index) => index % 2 === 1)).toEqual(phrases);
});
