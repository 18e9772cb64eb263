import { expect, test } from 'vitest';
import { RiskModelCache } from '../../src-main/learning/risk-model-cache.ts';

function keptAfter(rounds, sentences) {
  const cache = new RiskModelCache();
  for (const homograph of rounds) cache.set(homograph, { keys: Array(sentences) });
  return [...new Set(rounds)].filter((homograph) => cache.get(homograph)).join('');
}

test.each([
  ['words that are reviewed together stay', 'abc'.repeat(30), 3000, 'abc'],
  ['a word that the expert has left goes', 'a' + 'b'.repeat(30), 3000, 'b'],
  ['the least recently used goes when there is no room', 'abac', 9000, 'ac'],
  ['the latest stays whatever its size', 'ab', 50_000, 'b'],
])('%s', (_, rounds, sentences, kept) => {
  expect(keptAfter(rounds, sentences)).toBe(kept);
});
