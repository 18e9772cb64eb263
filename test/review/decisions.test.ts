import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decide, decideEach, note } from '../../src-main/review/decisions.ts';
import { computeReviewState, computeVerdict } from '../../src-main/state/review-state.ts';
import { ALLOWED_FILE, Workspace, EXPERT, GOLD, lines, POSSIBLE_FILE } from '../support/workspace.ts';

describe('deciding', () => {
  it('changes the label and the queue, and no vote', async () => {
    const workspace = await Workspace.withGold();
    const { votes } = workspace.view('a1');
    const change = workspace.choose('a1', 2);
    expect(change.occurrences).toMatchObject([
      { label: 2, consensus: 1, votes, decisions: [{ who: 'expert' }] },
    ]);
    expect(change.homographs[0].progress).toMatchObject({ decided: 1, corrected: 1, unsynced: 1 });
    expect(workspace.queue()).toHaveLength(5);
  });

  it('records a confirmation, and counts neither importing nor looking as review', async () => {
    const workspace = await Workspace.withGold();
    workspace.queue();
    expect(workspace.stats().decisions).toBe(0);
    decide(workspace.corpus, EXPERT, [workspace.view('a1').id], { kind: 'confirm', reading: 1 });
    expect(workspace.progress()).toMatchObject({ decided: 1, corrected: 0, unsynced: 0 });
  });

  it('neither labels nor dequeues with a flag or a note', async () => {
    const workspace = await Workspace.withGold();
    workspace.flag('a1');
    note(workspace.corpus, EXPERT, workspace.view('a1').id, ' לבדוק ');
    expect(workspace.queue({ only: 'flagged' })).toMatchObject([{ label: 1, flagged: true, note: 'לבדוק' }]);
    expect(workspace.queue()).toHaveLength(6);
  });

  it('refuses an unknown analysis or occurrence, and records nothing', async () => {
    const workspace = await Workspace.withGold();
    expect(() => workspace.choose('a1', 3)).toThrow(/no analysis 3/);
    expect(() =>
      decide(workspace.corpus, EXPERT, [workspace.view('a1').id, 'nope'], { kind: 'choose', reading: 1 }),
    ).toThrow(/no occurrence nope/);
    expect(workspace.undo()).toBeNull();
  });
});

describe('undo', () => {
  it("takes back only one's own acts", async () => {
    const workspace = await Workspace.withGold();
    const colleague = { who: 'colleague', how: 'test' };
    workspace.choose('a1', 2);
    workspace.choose('a1', 'other', colleague);
    workspace.undo();
    expect(workspace.view('a1').label).toBe('other');
    expect(workspace.undo()).toBeNull();
    workspace.undo(colleague);
    expect(workspace.view('a1').decisions).toEqual([]);
  });

  it('walks back through 200 decisions across words, one in bulk, after a restart', async () => {
    const tags = Array.from({ length: 20 }, (_, n) => `t${n}`);
    const workspace = await Workspace.withGold({
      [ALLOWED_FILE]: lines(...tags.slice(0, 10)),
      [POSSIBLE_FILE]: lines(...tags.slice(10)),
      'עם/עַם.txt': 'כל ‡עם‡ ודגלו\n',
      'עם/עִם.txt': 'קפה ‡עם‡ חלב\n',
    });
    const ids = workspace.views().map(({ id }) => id);
    const state = () => [
      workspace.views(),
      workspace.overview().homographs.map((word) => ({ ...word, isOutdated: null })),
    ];
    const states = Array.from({ length: 200 }, (_, n) => {
      const before = state();
      const reading = [1, 2, 'other'][n % 3];
      decide(workspace.corpus, EXPERT, n === 101 ? ids : [ids[(n * 7) % ids.length]], {
        kind: 'choose',
        reading,
      });
      return before;
    });
    workspace.restart();
    for (const before of states.reverse()) {
      workspace.undo();
      expect(state()).toEqual(before);
    }
    expect(workspace.undo()).toBeNull();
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
      fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
        const workspace = await Workspace.withGold(GOLD);
        const past = [];
        let future = [];
        for (const [name, ...args] of steps) {
          const before = workspace.views();
          const change = workspace[name](...args);
          if (name !== 'undo' && name !== 'redo') {
            past.push(before);
            future = [];
            continue;
          }
          const [from, to] = name === 'undo' ? [past, future] : [future, past];
          expect(change === null).toBe(from.length === 0);
          expect(workspace.views()).toEqual(from.pop() ?? before);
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
        expect(computeVerdict(computeReviewState(shuffled))).toBe(3);
      }),
    );
  });

  it('is a conflict only where two standing decisions disagree', () => {
    expect(computeVerdict(computeReviewState([entry('a', choose(1)), entry('b', choose(2))]))).toBe(
      'conflict',
    );
    expect(
      computeVerdict(
        computeReviewState([entry('a', choose(1)), entry('b', { kind: 'confirm', reading: 1 })]),
      ),
    ).toBe(1);
  });
});

it('passes over a line of a page that was decided while the page showed', async () => {
  const workspace = await Workspace.withGold();
  const readings = ['a1', 'a2'].map((tag) => ({ id: workspace.view(tag).id, reading: 2, shown: 1 }));
  workspace.choose('a1', 'other');
  expect(decideEach(workspace.corpus, EXPERT, readings).occurrences).toHaveLength(1);
  expect([workspace.view('a1').label, workspace.view('a2').label]).toEqual(['other', 2]);
});
