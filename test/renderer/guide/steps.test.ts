import { expect, it } from 'vitest';
import { computeStepStates } from '../../../src-renderer/guide/steps.ts';

function statesOf({
  labelled = [0, 0],
  sampled = 0,
  open = 0,
  found = 0,
  unsent = 0,
  batchesOut = 0,
  disputesLeft = 0,
  dominant = [],
  alone = 0,
  audit = null,
  lastPublished = null,
  isCurrent = undefined,
}) {
  const mining = {
    analyses: labelled.map((count) => ({ labelled: count })),
    sample: { size: sampled, labelled: sampled - open, open },
    mined: { all: { found } },
    ratio: sampled > open ? {} : null,
  };
  const ready = { publishable: [{ sentences: 700 }], heldBack: { 'one-voice': alone } };
  const publishing = { unsent, batchesOut, dominant, audit, lastPublished, ...ready };
  return computeStepStates({ mining, publishing, disputesLeft, isCurrent });
}

const tagged = { labelled: [490, 10], sampled: 500 };
const mined = { ...tagged, found: 300 };
const audited = { ...mined, audit: {} };
const published = { ...mined, lastPublished: { sentences: 700 }, isCurrent: true };

it.each([
  ['analyses', { labelled: [0] }],
  ['sample', {}],
  ['tagSample', { sampled: 500, open: 500, unsent: 500 }],
  ['tagSample', { ...tagged, open: 250, batchesOut: 1 }],
  ['mine', tagged],
  ['mine', { ...tagged, open: 3, disputesLeft: 3 }],
  ['tagMined', { ...mined, open: 3, unsent: 300 }],
  ['secondOpinion', { ...mined, alone: 700 }],
  ['review', { ...mined, disputesLeft: 4 }],
  ['audit', mined],
  ['caps', { ...audited, dominant: [{}] }],
  ['publish', audited],
  [undefined, { ...published, dominant: [{}] }],
  ['publish', { ...published, isCurrent: false }],
  ['publish', { ...published, isCurrent: undefined }],
  ['review', { ...published, disputesLeft: 1 }],
  ['mine', { labelled: [900, 20] }],
])('the next step is %s for %j', (step, standing) => {
  expect(statesOf(standing).find(([, state]) => state === 'next')?.[0]).toBe(step);
});

it('does not ask for a sample or for mining where a set came whole', () => {
  const skipped = statesOf({ labelled: [900, 400] }).filter(([, state]) => state === 'skipped');
  expect(skipped.map(([name]) => name)).toEqual(['sample', 'tagSample', 'ratio', 'mine', 'tagMined']);
});
