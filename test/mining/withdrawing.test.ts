import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadMiningStatus } from '../../src-main/mining/status.ts';
import { decide } from '../../src-main/review/decisions.ts';
import { latestImport, mergeInto, withdraw } from '../replication/support.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, POSSIBLE } from '../support/workspace.ts';
import { commonSentences, naturalText, run } from './support.ts';

const homograph = 'אפשר';
const textOf = (content) => [scratchFile('text.txt', content)];

async function sample(workspace, size) {
  const paths = textOf(commonSentences(40).join('\n'));
  const request = { paths, homographs: [homograph], analyses: [ALLOWED, POSSIBLE], size };
  return (await run(workspace, 'sample', request)).samples[0];
}
const sampled = (workspace) => loadMiningStatus(workspace.corpus, homograph).sample.size;

function decideAll(workspace) {
  const ids = workspace.views().map(({ id }) => id);
  decide(workspace.corpus, EXPERT, ids, { kind: 'choose', reading: 2 });
}

test('withdrawn sentences can be sampled again, and are as random as they were', async () => {
  const workspace = new Workspace();
  await sample(workspace, 10);
  const before = workspace.views().map(({ id }) => id);
  withdraw(workspace);
  expect(workspace.views()).toEqual([]);
  expect(await sample(workspace, 10)).toMatchObject({ added: 10 });
  expect(workspace.views().map(({ id }) => id)).toEqual(before);
  expect([...workspace.corpus.textMatches.load({ homograph }).values()].flat()).toMatchObject(
    Array(10).fill({ wasKnown: false }),
  );
});

test('withdrawn sentences can be mined again', async () => {
  const workspace = new Workspace();
  await run(workspace, 'accept', { homograph, readings: [{ pointed: ALLOWED }, { pointed: POSSIBLE }] });
  const request = { paths: textOf(naturalText(5)), homograph, analyses: [ALLOWED], methods: ['telltale'] };
  await run(workspace, 'mine', request);
  withdraw(workspace);
  expect(await run(workspace, 'mine', request)).toMatchObject({ added: 2, known: 0 });
  expect(workspace.views()).toHaveLength(2);
  expect(loadMiningStatus(workspace.corpus, homograph).mined.telltale.found).toBe(2);
});

test.each([10, 15])('a later sample of %i holds the sentences that it drew again', async (size) => {
  const workspace = new Workspace();
  await sample(workspace, 10);
  const first = latestImport(workspace);
  await sample(workspace, size);
  withdraw(workspace, first);
  expect([workspace.views().length, sampled(workspace)]).toEqual([size, size]);
  withdraw(workspace);
  expect(workspace.views()).toEqual([]);
});

test.each(['magiah', 'jsonl'])(
  'a withdrawn sample stops counting in a copy that got it as .%s',
  async (kind) => {
    const [ours, theirs] = [new Workspace(), new Workspace()];
    async function send() {
      if (kind === 'magiah') return mergeInto(theirs, ours);
      const path = join(scratchFolder(), 'all.jsonl');
      await ours.export(path);
      return theirs.import(path);
    }
    await sample(ours, 10);
    decideAll(ours);
    await send();
    expect(loadMiningStatus(theirs.corpus, homograph).ratio).toMatchObject({ labelled: 10 });

    withdraw(ours);
    await send();
    for (const workspace of [ours, theirs]) {
      expect(workspace.views()).toHaveLength(10);
      expect(loadMiningStatus(workspace.corpus, homograph)).toMatchObject({
        sample: { size: 0 },
        ratio: null,
      });
    }
    await sample(ours, 10);
    await send();
    expect(sampled(theirs)).toBe(10);
  },
);
