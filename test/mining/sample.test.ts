import { expect, test } from 'vitest';
import { textMatchSchema } from '../../src-main/formats/jsonl/schema.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { computeNaturalRatio } from '../../src-main/mining/natural-ratio/natural-ratio.ts';
import { listMatchedSentences } from '../../src-main/mining/origins.ts';
import { loadMiningStatus } from '../../src-main/mining/status.ts';
import { decide } from '../../src-main/review/decisions.ts';
import { editAnalysis } from '../../src-main/review/inventory.ts';
import { wilsonInterval } from '../../src-main/stats/intervals.ts';
import { Cancelled } from '../../src-main/util/errors.ts';
import { scratchFile } from '../support/files.ts';
import { ALLOWED, ALLOWED_FILE, Workspace, EXPERT, POSSIBLE } from '../support/workspace.ts';
import { commonSentences, run } from './support.ts';

const homograph = 'אפשר';
const SENTENCES = commonSentences(200);

function sample(workspace, sentences, options = {}, report?) {
  const paths = [scratchFile('text.txt', sentences.join('\n'))];
  return run(
    workspace,
    'sample',
    { paths, homographs: [homograph], analyses: [ALLOWED, POSSIBLE], ...options },
    report,
  );
}
const choose = (workspace, views, reading) =>
  decide(
    workspace.corpus,
    EXPERT,
    views.map(({ id }) => id),
    { kind: 'choose', reading },
  );
const rareShare = (workspace) => computeNaturalRatio(workspace.corpus, homograph)?.shares[0];

test('a sample arrives unlabelled, without near duplicates, and a larger one extends it', async () => {
  const workspace = new Workspace();
  const text = SENTENCES.flatMap((sentence) => [sentence, `אבל ${sentence}`]);
  expect((await sample(workspace, text, { size: 50 })).samples).toEqual([
    { homograph, matches: 400, sampled: 50, added: 50, analyses: [ALLOWED, POSSIBLE] },
  ]);
  const first = listMatchedSentences(workspace.corpus, { homograph });
  expect(textMatchSchema.parse(first[0].finds[0])).toMatchObject({ method: 'sample', document: 'text.txt' });
  expect(workspace.views().map(({ label }) => label)).toEqual(Array(50).fill(null));

  await sample(workspace, text, { size: 50 });
  expect(listMatchedSentences(workspace.corpus, { homograph })).toEqual(first);
  expect((await sample(workspace, text)).samples[0]).toMatchObject({ sampled: 200, added: 150 });
});

test('text that is mostly boilerplate still fills the sample', async () => {
  const boilerplate = Array.from(
    { length: 900 },
    (_, n) => `לפי סעיף ${n} אפשר להגיש ערר בכתב אל הוועדה תוך חודש ימים.`,
  );
  const { samples } = await sample(new Workspace(), [...boilerplate, ...SENTENCES.slice(0, 30)], {
    size: 20,
  });
  expect(samples[0].sampled).toBe(20);
});

test('no match, a mistyped form and cancelling at any point leave the corpus as it was', async () => {
  const workspace = new Workspace();
  const before = workspace.stats();
  expect((await sample(workspace, ['אין כאן כלום.'])).warnings).toEqual([
    expect.stringContaining('no usable sentence'),
  ]);
  await expect(sample(workspace, SENTENCES, { analyses: ['סֵפֶר'] })).rejects.toThrow('not a pointed form');
  for (const last of ['scanning', 'storing', 'assessing']) {
    const cancel = (stage) => {
      if (stage === last) throw new Cancelled();
    };
    await expect(sample(workspace, SENTENCES, {}, cancel)).rejects.toThrow(Cancelled);
  }
  expect(workspace.stats()).toEqual(before);
  await sample(workspace, SENTENCES, { size: 3 });
  expect(listMatchedSentences(workspace.corpus, { homograph }).map(({ finds }) => finds.length)).toEqual([
    1, 1, 1,
  ]);
});

test('the ratio rests on the opening run of the queue, not on sentences that were picked out', async () => {
  const workspace = new Workspace();
  await sample(workspace, SENTENCES);
  const queue = workspace.queue();
  choose(workspace, queue.slice(150, 170), 1);
  expect(rareShare(workspace)).toBeUndefined();
  editAnalysis(workspace.corpus, EXPERT, homograph, 1, { pointed: ALLOWED, gloss: null, naturalShare: 0.25 });
  expect(computeNaturalRatio(workspace.corpus, homograph)).toMatchObject({
    basis: 'stated',
    shares: [{ share: 0.25 }, { share: 0.75 }],
  });

  choose(workspace, queue.slice(0, 4), 1);
  choose(workspace, queue.slice(4, 40), 2);
  expect(rareShare(workspace)).toEqual({ digit: 1, share: 0.1, ...wilsonInterval(0.1, 40) });
  expect(loadMiningStatus(workspace.corpus, homograph)).toMatchObject({
    sample: { size: 200, labelled: 60 },
    ratio: { labelled: 40 },
  });

  // A skipped sentence could have either reading.
  choose(workspace, queue.slice(41, 101), 2);
  expect(rareShare(workspace).share).toBeCloseTo(0.04, 9);
  expect(rareShare(workspace).high).toBeGreaterThan(wilsonInterval(0.04, 100).high);
});

test("taggers' labels count wherever they fall, and sentences that the corpus had keep their own weight", async () => {
  const gold = SENTENCES.slice(0, 20).map((sentence) => sentence.replace(homograph, '‡אפשר‡'));
  const workspace = await Workspace.withGold({ [ALLOWED_FILE]: [...gold, 'זה ‡אפשר‡ הכול.'].join('\n') });
  expect((await sample(workspace, SENTENCES)).samples[0]).toMatchObject({ sampled: 200, added: 180 });
  expect(rareShare(workspace)).toBeUndefined();

  const rows = workspace
    .views()
    .slice(100, 130)
    .map(({ sentence }) => `${formatMarked(sentence)},A,${POSSIBLE}`);
  await workspace.import(scratchFile('votes.csv', ['sentence,tagger,label', ...rows].join('\n')));
  expect(rareShare(workspace).share).toBeCloseTo(20 / 200);
});

test('samples of two texts count by the sizes of those texts', async () => {
  const workspace = new Workspace();
  await sample(workspace, SENTENCES.slice(0, 20));
  choose(workspace, workspace.queue(), 1);
  await sample(workspace, commonSentences(2000).slice(20), { size: 100 });
  expect(rareShare(workspace).share).toBe(1);
  choose(workspace, workspace.queue(), 2);
  expect(rareShare(workspace).share).toBeCloseTo(20 / 2000, 2);
});
