import { join } from 'node:path';
import { expect, test } from 'vitest';
import { statusOf } from '../../src-main/mining/status.ts';
import { decide } from '../../src-main/review/acts.ts';
import { ALLOWED, Desk, EXPERT, POSSIBLE } from '../support/workspace.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { latestImport, mergeInto, withdraw } from '../replication/support.ts';
import { commonSentences, naturalText, run } from './support.ts';

const homograph = 'אפשר';
const textOf = (content) => [scratchFile('text.txt', content)];

async function sample(desk, size) {
  const paths = textOf(commonSentences(40).join('\n'));
  const request = { paths, homographs: [homograph], analyses: [ALLOWED, POSSIBLE], size };
  return (await run(desk, 'sample', request)).samples[0];
}
const sampled = (desk) => statusOf(desk.corpus, homograph).sample.size;

function decideAll(desk) {
  const ids = desk.views().map(({ id }) => id);
  decide(desk.corpus, EXPERT, ids, { kind: 'choose', reading: 2 });
}

test('withdrawn sentences can be sampled again, and are as random as they were', async () => {
  const desk = new Desk();
  await sample(desk, 10);
  const before = desk.views().map(({ id }) => id);
  withdraw(desk);
  expect(desk.views()).toEqual([]);
  expect(await sample(desk, 10)).toMatchObject({ added: 10 });
  expect(desk.views().map(({ id }) => id)).toEqual(before);
  expect([...desk.corpus.finds.of({ homograph }).values()].flat()).toMatchObject(
    Array(10).fill({ wasKnown: false }),
  );
});

test('withdrawn sentences can be mined again', async () => {
  const desk = new Desk();
  await run(desk, 'accept', { homograph, readings: [{ pointed: ALLOWED }, { pointed: POSSIBLE }] });
  const request = { paths: textOf(naturalText(5)), homograph, analyses: [ALLOWED], methods: ['telltale'] };
  await run(desk, 'mine', request);
  withdraw(desk);
  expect(await run(desk, 'mine', request)).toMatchObject({ added: 2, known: 0 });
  expect(desk.views()).toHaveLength(2);
  expect(statusOf(desk.corpus, homograph).mined.telltale.found).toBe(2);
});

test.each([10, 15])('a later sample of %i holds the sentences that it drew again', async (size) => {
  const desk = new Desk();
  await sample(desk, 10);
  const first = latestImport(desk);
  await sample(desk, size);
  withdraw(desk, first);
  expect([desk.views().length, sampled(desk)]).toEqual([size, size]);
  withdraw(desk);
  expect(desk.views()).toEqual([]);
});

test.each(['magiah', 'jsonl'])(
  'a withdrawn sample stops counting in a copy that got it as .%s',
  async (kind) => {
    const [ours, theirs] = [new Desk(), new Desk()];
    async function send() {
      if (kind === 'magiah') return mergeInto(theirs, ours);
      const path = join(scratchFolder(), 'all.jsonl');
      await ours.export(path);
      return theirs.import(path);
    }
    await sample(ours, 10);
    decideAll(ours);
    await send();
    expect(statusOf(theirs.corpus, homograph).ratio).toMatchObject({ labelled: 10 });

    withdraw(ours);
    await send();
    for (const desk of [ours, theirs]) {
      expect(desk.views()).toHaveLength(10);
      expect(statusOf(desk.corpus, homograph)).toMatchObject({ sample: { size: 0 }, ratio: null });
    }
    await sample(ours, 10);
    await send();
    expect(sampled(theirs)).toBe(10);
  },
);
