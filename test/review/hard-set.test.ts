import { expect, it } from 'vitest';
import { confirm, decide, markHard } from '../../src-main/review/acts.ts';
import { ALLOWED, Desk, EXPERT, POSSIBLE } from '../support/workspace.ts';
import { scratchFile } from '../support/files.ts';
import { classify, COLLEAGUE, copyOf, mergeInto, problemsIn } from '../replication/support.ts';

const SAYS_ALLOWED = { 1: 0.9, 2: 0.1 };
const SAYS_POSSIBLE = { 1: 0.1, 2: 0.9 };

/** The classifier objects to a1, a2 and a3. */
function disputed() {
  const desk = Desk.withGold();
  classify(desk, SAYS_POSSIBLE);
  return desk;
}

const idsOf = (desk, ...tags) => tags.map((tag) => desk.view(tag).id);

function hardSetOf(desk) {
  const hard = desk.views().filter(({ isHard }) => isHard);
  expect(desk.corpus.concordance.count({ states: ['hard'] })).toBe(hard.length);
  return hard.map(({ sentence }) => sentence.before.split(' ')[1]).join(' ');
}

it.each([
  ['one by one', (desk) => ['a1', 'a2', 'p1'].forEach((tag) => desk.choose(tag, desk.view(tag).label))],
  ['by confirming a page', (desk) => confirm(desk.corpus, EXPERT, idsOf(desk, 'a1', 'a2', 'p1'), [])],
  [
    'by choosing in bulk',
    (desk) => decide(desk.corpus, EXPERT, idsOf(desk, 'a1', 'a2', 'p1'), { kind: 'choose', reading: 1 }),
  ],
  [
    'from a file',
    (desk) => {
      const rows = idsOf(desk, 'a1', 'a2', 'p1').map((id, n) => `${id},${n < 2 ? ALLOWED : POSSIBLE}`);
      return desk.decideFrom(scratchFile('d.csv', ['id,label', ...rows].join('\n')));
    },
  ],
])(
  'takes in the labels that are upheld against the classifier %s, whatever it says later',
  async (_, uphold) => {
    const desk = disputed();
    await uphold(desk);
    expect(hardSetOf(desk)).toBe('a1 a2');
    classify(desk, SAYS_ALLOWED);
    expect(hardSetOf(desk)).toBe('a1 a2');
    while (desk.undo());
    expect(hardSetOf(desk)).toBe('');
    while (desk.redo());
    expect(hardSetOf(desk)).toBe('a1 a2');
  },
);

it('lets go of a label that is corrected or excluded, until that is undone', () => {
  const desk = disputed();
  desk.choose('a1', 1);
  markHard(desk.corpus, EXPERT, idsOf(desk, 'p1'), true);
  desk.choose('a1', 2);
  desk.exclude('p1');
  expect(hardSetOf(desk)).toBe('');
  desk.undo();
  desk.undo();
  expect(hardSetOf(desk)).toBe('a1 p1');
});

it('takes in no correction, even a confirmed one, and keeps out what the expert took out', () => {
  const desk = disputed();
  desk.choose('p1', 1);
  confirm(desk.corpus, EXPERT, idsOf(desk, 'p1', 'a1'), []);
  markHard(desk.corpus, EXPERT, idsOf(desk, 'a1'), false);
  classify(desk, SAYS_POSSIBLE);
  expect(hardSetOf(desk)).toBe('');
});

it('travels with a merge, and waits while the copies disagree', () => {
  const desk = disputed();
  const copy = copyOf(desk);
  desk.choose('a1', 1);
  desk.choose('a2', 1);
  copy.choose('a2', 2, COLLEAGUE);
  classify(copy, SAYS_ALLOWED);
  mergeInto(copy, desk);
  expect(hardSetOf(copy)).toBe('a1');
  copy.choose('a2', 1, COLLEAGUE);
  expect(hardSetOf(copy)).toBe('a1 a2');
  expect(problemsIn(copy.corpus.path)).toEqual([]);
});
