import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { UndoIndex } from '../../src-main/state/undo-index.ts';

const entry = (id, kind, ...supersedes) => ({ id, act: { kind }, supersedes });

it('keeps an act undone until each of two undos of it is redone', () => {
  const log = [
    entry('a', 'flag'),
    entry('u1', 'undo', 'a'),
    entry('u2', 'undo', 'a'),
    entry('r1', 'redo', 'u1'),
  ];
  expect(new UndoIndex(log).isUndone('a')).toBe(true);
  expect(new UndoIndex([...log, entry('r2', 'redo', 'u2')]).isUndone('a')).toBe(false);
});

it('does not take a superseded act for an undone one', () => {
  expect(new UndoIndex([entry('a', 'flag'), entry('b', 'unflag', 'a')]).isUndone('a')).toBe(false);
});

it('ends on reversals that name each other', () => {
  const undos = new UndoIndex([
    entry('u', 'undo', 'r'),
    entry('r', 'redo', 'u'),
    entry('self', 'undo', 'self'),
  ]);
  expect(['u', 'r', 'self'].map((id) => undos.isUndone(id))).toEqual([true, true, false]);
});

it('agrees with a backward scan of the log, in whatever order the entries come', async () => {
  const logs = fc
    .array(fc.option(fc.nat()), { maxLength: 30 })
    .map((targets) =>
      targets.map((target, i) =>
        target === null || i === 0 ? entry(`${i}`, 'flag') : entry(`${i}`, 'undo', `${target % i}`),
      ),
    )
    .chain((log) => fc.tuple(fc.constant(log), fc.shuffledSubarray(log, { minLength: log.length })));
  await fc.assert(
    fc.property(logs, ([log, shuffled]) => {
      const undone = new Set();
      for (const { id, supersedes } of log.toReversed())
        if (!undone.has(id)) supersedes.forEach((each) => undone.add(each));
      const undos = new UndoIndex(shuffled);
      expect(new Set(log.map(({ id }) => id).filter((id) => undos.isUndone(id)))).toEqual(undone);
    }),
    { seed: 1 },
  );
});
