import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Questions } from '../../../src-main/formats/annotations/questions.ts';
import { formatMarked } from '../../../src-main/hebrew/sentence.ts';
import { inventoryOf } from '../../support/inventory.ts';
import { inputOf, readSentences, votesOf } from '../support.ts';
import { DISTRACTIONS, SHAPES, writeVotes } from './support.ts';

const READINGS = ['עִם', 'עַם'];
const inventory = inventoryOf({ עם: READINGS });

const votes = fc
  .uniqueArray(
    fc.record({ sentence: fc.nat(3), tagger: fc.integer({ min: 1, max: 3 }), reading: fc.nat(1) }),
    {
      minLength: 1,
      selector: ({ sentence, tagger }) => `${sentence} ${tagger}`,
    },
  )
  .map((all) =>
    all.map(({ sentence, tagger, reading }) => ({
      before: ['ב"שבת" טיילנו ', 'הוא בא, ו', 'שָׁלוֹם\nלכל ', 'זה '][sentence],
      after: [' הכלב', ' בוקר הלך', ' ועם', '.'][sentence],
      tagger,
      reading: READINGS[reading],
      rival: READINGS[1 - reading],
    })),
  );
const project = fc.record({
  input: fc.constantFrom('choice', 'span', 'typed'),
  control: fc.constantFrom('label', 'reading', 'sentiment', 'q1', 'ניקוד'),
  distractions: fc.subarray(DISTRACTIONS),
});

function read(file, overrides = {}) {
  const questions = new Questions();
  const sentences = readSentences(inputOf(...file), { inventory, questions, overrides });
  const found = sentences.flatMap((one) =>
    votesOf(one).map((vote) => `${formatMarked(one.sentence)} ${vote}`),
  );
  return { found: found.sort(), questions: questions.list() };
}

/** An answer to a question may lead to a label that is refused. */
function tryChoice(file, { overrides }) {
  try {
    return read(file, overrides);
  } catch (error) {
    return error;
  }
}

it.each(SHAPES)('%s gives back exactly the votes, at once or after one question', async (shape) => {
  await fc.assert(
    fc.property(votes, project, (votes, project) => {
      const { file, name } = writeVotes(votes, { shape, ...project });
      const expected = votes
        .filter(({ tagger }) => name(tagger))
        .map(({ before, after, tagger, reading }) => `${before}‡עם‡${after} ${name(tagger)}: ${reading}`)
        .sort();
      const { found, questions } = read(file);
      if (project.distractions.length === 0) expect(questions).toEqual([]);
      expect(questions.length).toBeLessThan(2);
      const outcomes = questions[0]?.choices.map((choice) => tryChoice(file, choice)) ?? [
        { found, questions },
      ];
      expect(outcomes).toContainEqual({ found: expected, questions: [] });
    }),
    { numRuns: 300 },
  );
});
