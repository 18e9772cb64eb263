import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { UNALIGNED, WordAligner } from '../../../src-main/formats/pointed-text/align.ts';

/** A letter is a word. In the gold, `|` opens a document and a space a passage. */
function buildAligner(gold) {
  const found = [...gold.matchAll(/([| ]?)(\w)/g)];
  return new WordAligner({
    words: found.map(([, , word]) => word.charCodeAt(0)),
    openings: found.map(([, before]) => ['', ' ', '|'].indexOf(before)),
  });
}

const align = (aligner, output, start) => [
  ...aligner.align(
    Array.from(output, (word) => word.charCodeAt(0)),
    start,
  ),
];

it('gives the words after a lost line to their own line, though both open alike', () => {
  expect(align(buildAligner('|abcd xyefg xyhij'), 'abcdxyhij', 0)).toEqual([0, 1, 2, 3, 9, 10, 11, 12, 13]);
});

it('goes on after a word that is lost, added or changed', () => {
  expect(align(buildAligner('|abcdefghi'), 'acdXefYhi', 0)).toEqual([
    0,
    2,
    3,
    UNALIGNED,
    4,
    5,
    UNALIGNED,
    7,
    8,
  ]);
});

it('tells equal documents apart by name, and else by order', () => {
  const aligner = buildAligner('|abcde|abcde|abcde|fg');
  const starts = [
    align(aligner, 'abcde', 5),
    align(aligner, 'fg'),
    align(aligner, 'abcde'),
    align(aligner, 'abcde'),
  ];
  expect(starts.map(([start]) => start)).toEqual([5, 15, 0, 10]);
});

it('finds joined documents in any order, though they open with the same lines', () => {
  const places = align(buildAligner('|ab cd efgh|ab cd ijkl|ab cd mnop'), 'abcdefghabcdmnopabcdijkl');
  expect([places[0], places[8], places[16]]).toEqual([0, 16, 8]);
});

it('finds every line that is left of a text, each word once', async () => {
  const line = fc.record({
    words: fc.array(fc.nat(20), { minLength: 4, maxLength: 30 }),
    isKept: fc.boolean(),
  });
  await fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 30 }), (lines) => {
      // A line's last two words are its own, so that no two lines are equal.
      const all = lines.flatMap(({ words, isKept }, at) =>
        [...words, 100 + at, 200 + at].map((word, index) => ({ word, isKept, opening: Number(index === 0) })),
      );
      const aligner = new WordAligner({
        words: all.map(({ word }) => word),
        openings: all.map(({ opening }) => opening),
      });
      const kept = all.flatMap(({ isKept }, place) => (isKept ? place : []));
      expect([...aligner.align(kept.map((place) => all[place].word))]).toEqual(kept);
    }),
  );
});
