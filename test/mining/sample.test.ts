import { expect, test } from 'vitest';
import { findSchema } from '../../src-main/formats/find.ts';
import { Cancelled } from '../../src-main/util/errors.ts';
import { naturalRatioOf } from '../../src-main/mining/natural-ratio.ts';
import { foundSentences, statusOf } from '../../src-main/mining/status.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { decide } from '../../src-main/review/acts.ts';
import { shareInterval } from '../../src-main/stats/intervals.ts';
import { editAnalysis } from '../../src-main/review/inventory.ts';
import { ALLOWED, ALLOWED_FILE, Desk, EXPERT, POSSIBLE } from '../support/workspace.ts';
import { scratchFile } from '../support/files.ts';
import { commonSentences, run } from './support.ts';

const homograph = 'אפשר';
const SENTENCES = commonSentences(200);

function sample(desk, sentences, options = {}, report?) {
  const paths = [scratchFile('text.txt', sentences.join('\n'))];
  return run(
    desk,
    'sample',
    { paths, homographs: [homograph], analyses: [ALLOWED, POSSIBLE], ...options },
    report,
  );
}
const choose = (desk, views, reading) =>
  decide(
    desk.corpus,
    EXPERT,
    views.map(({ id }) => id),
    { kind: 'choose', reading },
  );
const rareShare = (desk) => naturalRatioOf(desk.corpus, homograph)?.shares[0];

test('a sample arrives unlabelled, without near duplicates, and a larger one extends it', async () => {
  const desk = new Desk();
  const text = SENTENCES.flatMap((sentence) => [sentence, `אבל ${sentence}`]);
  expect((await sample(desk, text, { size: 50 })).samples).toEqual([
    { homograph, matches: 400, sampled: 50, added: 50, analyses: [ALLOWED, POSSIBLE] },
  ]);
  const first = foundSentences(desk.corpus, { homograph });
  expect(findSchema.parse(first[0].finds[0])).toMatchObject({ method: 'sample', document: 'text.txt' });
  expect(desk.views().map(({ label }) => label)).toEqual(Array(50).fill(null));

  await sample(desk, text, { size: 50 });
  expect(foundSentences(desk.corpus, { homograph })).toEqual(first);
  expect((await sample(desk, text)).samples[0]).toMatchObject({ sampled: 200, added: 150 });
});

test('text that is mostly boilerplate still fills the sample', async () => {
  const boilerplate = Array.from(
    { length: 900 },
    (_, n) => `לפי סעיף ${n} אפשר להגיש ערר בכתב אל הוועדה תוך חודש ימים.`,
  );
  const { samples } = await sample(new Desk(), [...boilerplate, ...SENTENCES.slice(0, 30)], { size: 20 });
  expect(samples[0].sampled).toBe(20);
});

test('no match, a mistyped form and cancelling at any point leave the corpus as it was', async () => {
  const desk = new Desk();
  const before = desk.stats();
  expect((await sample(desk, ['אין כאן כלום.'])).warnings).toEqual([
    expect.stringContaining('no usable sentence'),
  ]);
  await expect(sample(desk, SENTENCES, { analyses: ['סֵפֶר'] })).rejects.toThrow('not a pointed form');
  for (const last of ['scanning', 'storing', 'assessing']) {
    const cancel = (stage) => {
      if (stage === last) throw new Cancelled();
    };
    await expect(sample(desk, SENTENCES, {}, cancel)).rejects.toThrow(Cancelled);
  }
  expect(desk.stats()).toEqual(before);
  await sample(desk, SENTENCES, { size: 3 });
  expect(foundSentences(desk.corpus, { homograph }).map(({ finds }) => finds.length)).toEqual([1, 1, 1]);
});

test('the ratio rests on the opening run of the queue, not on sentences that were picked out', async () => {
  const desk = new Desk();
  await sample(desk, SENTENCES);
  const queue = desk.queue();
  choose(desk, queue.slice(150, 170), 1);
  expect(rareShare(desk)).toBeUndefined();
  editAnalysis(desk.corpus, EXPERT, homograph, 1, { pointed: ALLOWED, gloss: null, naturalShare: 0.25 });
  expect(naturalRatioOf(desk.corpus, homograph)).toMatchObject({
    basis: 'stated',
    shares: [{ share: 0.25 }, { share: 0.75 }],
  });

  choose(desk, queue.slice(0, 4), 1);
  choose(desk, queue.slice(4, 40), 2);
  expect(rareShare(desk)).toEqual({ digit: 1, share: 0.1, ...shareInterval(0.1, 40) });
  expect(statusOf(desk.corpus, homograph)).toMatchObject({
    sample: { size: 200, labelled: 60 },
    ratio: { labelled: 40 },
  });

  // A skipped sentence could have either reading.
  choose(desk, queue.slice(41, 101), 2);
  expect(rareShare(desk).share).toBeCloseTo(0.04, 9);
  expect(rareShare(desk).high).toBeGreaterThan(shareInterval(0.04, 100).high);
});

test("taggers' labels count wherever they fall, and sentences that the corpus had keep their own weight", async () => {
  const gold = SENTENCES.slice(0, 20).map((sentence) => sentence.replace(homograph, '‡אפשר‡'));
  const desk = Desk.withGold({ [ALLOWED_FILE]: [...gold, 'זה ‡אפשר‡ הכול.'].join('\n') });
  expect((await sample(desk, SENTENCES)).samples[0]).toMatchObject({ sampled: 200, added: 180 });
  expect(rareShare(desk)).toBeUndefined();

  const rows = desk
    .views()
    .slice(100, 130)
    .map(({ sentence }) => `${formatMarked(sentence)},A,${POSSIBLE}`);
  desk.import(scratchFile('votes.csv', ['sentence,tagger,label', ...rows].join('\n')));
  expect(rareShare(desk).share).toBeCloseTo(20 / 200);
});

test('samples of two texts count by the sizes of those texts', async () => {
  const desk = new Desk();
  await sample(desk, SENTENCES.slice(0, 20));
  choose(desk, desk.queue(), 1);
  await sample(desk, commonSentences(2000).slice(20), { size: 100 });
  expect(rareShare(desk).share).toBe(1);
  choose(desk, desk.queue(), 2);
  expect(rareShare(desk).share).toBeCloseTo(20 / 2000, 2);
});
