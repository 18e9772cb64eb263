import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decide, decideEach, note } from '../../src-main/review/acts.ts';
import { standingOf, verdictOf } from '../../src-main/state/review-state.ts';
import { ALLOWED_FILE, Desk, EXPERT, GOLD, lines, POSSIBLE_FILE } from '../support/workspace.ts';

describe('deciding', () => {
  it('changes the label and the queue, and no vote', () => {
    const desk = Desk.withGold();
    const { votes } = desk.view('a1');
    const change = desk.choose('a1', 2);
    expect(change.occurrences).toMatchObject([
      { label: 2, consensus: 1, votes, decisions: [{ who: 'expert' }] },
    ]);
    expect(change.homographs[0].progress).toMatchObject({ decided: 1, corrected: 1, unsynced: 1 });
    expect(desk.queue()).toHaveLength(5);
  });

  it('records a confirmation, and counts neither importing nor looking as review', () => {
    const desk = Desk.withGold();
    desk.queue();
    expect(desk.stats().decisions).toBe(0);
    decide(desk.corpus, EXPERT, [desk.view('a1').id], { kind: 'confirm', reading: 1 });
    expect(desk.progress()).toMatchObject({ decided: 1, corrected: 0, unsynced: 0 });
  });

  it('neither labels nor dequeues with a flag or a note', () => {
    const desk = Desk.withGold();
    desk.flag('a1');
    note(desk.corpus, EXPERT, desk.view('a1').id, ' לבדוק ');
    expect(desk.queue({ only: 'flagged' })).toMatchObject([{ label: 1, flagged: true, note: 'לבדוק' }]);
    expect(desk.queue()).toHaveLength(6);
  });

  it('refuses an unknown analysis or occurrence, and records nothing', () => {
    const desk = Desk.withGold();
    expect(() => desk.choose('a1', 3)).toThrow(/no analysis 3/);
    expect(() =>
      decide(desk.corpus, EXPERT, [desk.view('a1').id, 'nope'], { kind: 'choose', reading: 1 }),
    ).toThrow(/no occurrence nope/);
    expect(desk.undo()).toBeNull();
  });
});

describe('undo', () => {
  it("takes back only one's own acts", () => {
    const desk = Desk.withGold();
    const colleague = { who: 'colleague', how: 'test' };
    desk.choose('a1', 2);
    desk.choose('a1', 'other', colleague);
    desk.undo();
    expect(desk.view('a1').label).toBe('other');
    expect(desk.undo()).toBeNull();
    desk.undo(colleague);
    expect(desk.view('a1').decisions).toEqual([]);
  });

  it('walks back through 200 decisions across words, one in bulk, after a restart', () => {
    const tags = Array.from({ length: 20 }, (_, n) => `t${n}`);
    const desk = Desk.withGold({
      [ALLOWED_FILE]: lines(...tags.slice(0, 10)),
      [POSSIBLE_FILE]: lines(...tags.slice(10)),
      'עם/עַם.txt': 'כל ‡עם‡ ודגלו\n',
      'עם/עִם.txt': 'קפה ‡עם‡ חלב\n',
    });
    const ids = desk.views().map(({ id }) => id);
    const state = () => [
      desk.views(),
      desk.overview().homographs.map((word) => ({ ...word, isOutdated: null })),
    ];
    const states = Array.from({ length: 200 }, (_, n) => {
      const before = state();
      const reading = [1, 2, 'other'][n % 3];
      decide(desk.corpus, EXPERT, n === 101 ? ids : [ids[(n * 7) % ids.length]], { kind: 'choose', reading });
      return before;
    });
    desk.restart();
    for (const before of states.reverse()) {
      desk.undo();
      expect(state()).toEqual(before);
    }
    expect(desk.undo()).toBeNull();
  });

  it('agrees with two plain stacks under any run of acts, undos and redos', async () => {
    const tag = fc.constantFrom('a1', 'p1');
    const step = fc.oneof(
      fc.tuple(fc.constant('choose'), tag, fc.constantFrom(1, 2, 'other')),
      fc.tuple(fc.constant('exclude'), tag),
      fc.tuple(fc.constant('flag'), tag, fc.boolean()),
      { arbitrary: fc.constantFrom(['undo'], ['undo'], ['redo']), weight: 4 },
    );
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
        const desk = Desk.withGold(GOLD);
        const past = [];
        let future = [];
        for (const [name, ...args] of steps) {
          const before = desk.views();
          const change = desk[name](...args);
          if (name !== 'undo' && name !== 'redo') {
            past.push(before);
            future = [];
            continue;
          }
          const [from, to] = name === 'undo' ? [past, future] : [future, past];
          expect(change === null).toBe(from.length === 0);
          expect(desk.views()).toEqual(from.pop() ?? before);
          if (change) to.push(before);
        }
      }),
      { numRuns: 25 },
    );
  });
});

describe('standing', () => {
  const entry = (id, act, ...supersedes) => ({ id, act, supersedes });
  const choose = (reading) => ({ kind: 'choose', reading });

  it('does not depend on the order of the entries', async () => {
    const entries = [
      entry('first', choose(1)),
      entry('second', choose(2), 'first'),
      entry('third', choose(3), 'second'),
      entry('undo', { kind: 'undo' }, 'second'),
    ];
    await fc.assert(
      fc.property(fc.shuffledSubarray(entries, { minLength: 4 }), (shuffled) => {
        expect(verdictOf(standingOf(shuffled))).toBe(3);
      }),
    );
  });

  it('is a conflict only where two standing decisions disagree', () => {
    expect(verdictOf(standingOf([entry('a', choose(1)), entry('b', choose(2))]))).toBe('conflict');
    expect(verdictOf(standingOf([entry('a', choose(1)), entry('b', { kind: 'confirm', reading: 1 })]))).toBe(
      1,
    );
  });
});

it('passes over a line of a page that was decided while the page showed', () => {
  const desk = Desk.withGold();
  const readings = ['a1', 'a2'].map((tag) => ({ id: desk.view(tag).id, reading: 2, shown: 1 }));
  desk.choose('a1', 'other');
  expect(decideEach(desk.corpus, EXPERT, readings).occurrences).toHaveLength(1);
  expect([desk.view('a1').label, desk.view('a2').label]).toEqual(['other', 2]);
});
