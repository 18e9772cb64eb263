import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyCaps } from '../../src-main/publishing/apply-caps.ts';
import { previewCaps, setCaps } from '../../src-main/publishing/caps.ts';
import { loadPublishingStatus } from '../../src-main/publishing/status.ts';
import { ALLOWED_FILE, Workspace, EXPERT, POSSIBLE_FILE } from '../support/workspace.ts';
import { after, tags } from './support.ts';

const word = fc.constantFrom('a', 'b', 'c', 'd', 'e');
const sentences = fc
  .array(fc.record({ before: word, after: word }), { maxLength: 80, size: 'max' })
  .map((all) => all.map((neighbours, id) => ({ id: String(id), neighbours })));
const caps = fc.uniqueArray(
  fc.record({ side: fc.constantFrom('before', 'after'), word, share: fc.nat(10).map((n) => n / 10) }),
  { selector: ({ side, word }) => side + word, maxLength: 5 },
);
const idsOf = (items) => items.map(({ id }) => id).sort();

test('all caps hold at once, nothing uncapped leaves, and no order has a say', async () => {
  await fc.assert(
    fc.property(sentences, caps, (items, someCaps) => {
      const kept = applyCaps(items, someCaps);
      const isUnder = (item) => (cap) => item.neighbours[cap.side] === cap.word;
      for (const cap of someCaps)
        expect(kept.filter((item) => isUnder(item)(cap)).length).toBeLessThanOrEqual(
          cap.share * kept.length + 1e-9,
        );
      for (const item of items) if (!kept.includes(item)) expect(someCaps.some(isUnder(item))).toBe(true);
      expect(idsOf(applyCaps(items.toReversed(), someCaps.toReversed()))).toEqual(idsOf(kept));
    }),
    { seed: 1 },
  );
});

const workspaceWithPhrases = () =>
  Workspace.withGold({
    [ALLOWED_FILE]: after('הוא', tags('a', 3)),
    [POSSIBLE_FILE]:
      after('אי', tags('p', 60)).replace('אי ', 'אי-').replace('אי ', 'אי־') +
      after('אולי', tags('q', 12)) +
      tags('r', 28)
        .map((tag) => after(tag, [tag]))
        .join(''),
  });
const capOn = (share, word = 'אי') => ({
  homograph: 'אפשר',
  changes: [{ digit: 2, side: 'before', word, share }],
});
const possibleIn = (workspace, request = {}) =>
  previewCaps(workspace.corpus, { homograph: 'אפשר', changes: [], ...request }).analyses[1];

test('a cap is shown first, leaves out no more than it must, changes no label, and is undone', async () => {
  const workspace = await workspaceWithPhrases();
  const labels = () => workspace.views().map(({ label }) => label);
  const before = labels();
  expect(loadPublishingStatus(workspace.corpus, 'אפשר').dominant).toEqual([
    { digit: 2, side: 'before', word: 'אי', share: 0.6 },
  ]);

  const effect = possibleIn(workspace, capOn(0.2));
  expect(effect.neighbours).toMatchObject([
    { word: 'אי', sentences: 60, kept: 10, cap: 0.2, isDominant: false },
    { word: 'אולי', kept: 12, cap: null, isDominant: true },
  ]);
  expect(possibleIn(workspace).kept).toBe(100);

  setCaps(workspace.corpus, EXPERT, capOn(0.2, 'אִי'));
  expect(possibleIn(workspace)).toEqual(effect);
  expect(loadPublishingStatus(workspace.corpus, 'אפשר').heldBack).toEqual({ capped: 50 });
  expect(labels()).toEqual(before);
  setCaps(workspace.corpus, EXPERT, capOn(null));
  expect(possibleIn(workspace).kept).toBe(100);
  workspace.undo();
  expect(possibleIn(workspace).kept).toBe(50);
});

test('capping all also caps a neighbour that only the first cap brings over', async () => {
  const { kept, neighbours } = possibleIn(await workspaceWithPhrases(), { all: { share: 0.2 } });
  expect([kept, ...neighbours.map((neighbour) => [neighbour.kept, neighbour.cap])]).toEqual([
    46,
    [9, 0.2],
    [9, 0.2],
  ]);
});

test('a mistyped neighbour or analysis is refused', async () => {
  const workspace = await workspaceWithPhrases();
  expect(() => setCaps(workspace.corpus, EXPERT, capOn(0.2, 'איי'))).toThrow('has "איי" on that side');
  expect(() => possibleIn(workspace, { changes: [{ ...capOn(0.2).changes[0], digit: 7 }] })).toThrow(
    'no analysis 7',
  );
});
