// Opening, keys and searches on the two corpora that commands.ts has left in the folder.
//
//   node bench/scale/window.ts FOLDER
import { Api } from '../../src-main/api/api.ts';
import { launchBrowser } from '../../test/e2e/support/browser.ts';
import { report, round } from '../accuracy/measures.ts';
import { review, timeOpening } from '../speed/in-window.ts';
import { median } from '../speed/support.ts';
import { parseSizes } from './sizes.ts';

const ROUNDS = 7;
/** As many as the window asks for. */
const PAGE = 50;
const TEXTS = {
  'a common word': 'של',
  'a rarer word': 'ירושלים',
  'a phrase': 'ראש הממשלה',
  'no match': 'קקקק',
};

const [small, large] = parseSizes(process.argv[2]).map((size) => size.path('corpus.magiah')) as [
  string,
  string,
];

/** The two take turns, so that a busy moment slows both. The first round warms the caches. */
async function compare<Subject>(
  pair: [Subject, Subject],
  time: (subject: Subject) => Promise<number>,
): Promise<object> {
  const rounds: [number, number][] = [];
  for (let n = 0; n <= ROUNDS; n++) rounds.push([await time(pair[0]), await time(pair[1])]);
  const [few = NaN, many = NaN] = [0, 1].map((side) =>
    median(rounds.slice(1).map((times) => times[side] ?? NaN)),
  );
  return { '150,000': round(few, 1), '1,500,000': round(many, 1), ratio: round(many / few, 2) };
}

async function opened(path: string): Promise<Api> {
  const api = new Api('command line');
  await api.call('app.prefer', { expert: 'Bench' });
  await api.call('corpus.open', { path });
  return api;
}

const apis: [Api, Api] = [await opened(small), await opened(large)];
const timeCall = (call: (api: Api) => Promise<unknown>): Promise<object> =>
  compare(apis, async (api) => {
    const start = performance.now();
    await call(api);
    return performance.now() - start;
  });
const homograph = (await apis[0].call('corpus.overview', {})).homographs[0]?.form;
const answers: Record<string, object> = {};
for (const [name, text] of Object.entries(TEXTS))
  answers[`search: ${name}`] = await timeCall((api) => api.call('review.search', { text, limit: PAGE }));
answers['a decision, to the disk'] = await timeCall(async (api) => {
  const ids = (await api.call('review.queue', { homograph, limit: 1 })).map(({ id }) => id);
  await api.call('review.decide', { ids, decision: { kind: 'choose', reading: 1 } });
});
for (const api of apis) await api.close();
report(`Milliseconds to answer, without drawing, median of ${ROUNDS}`, answers);

const browser = await launchBrowser();
report(`Milliseconds from launch to the first sentence, median of ${ROUNDS}`, {
  opening: await compare([small, large], (corpus) => timeOpening(browser, corpus)),
});
report('Key to next sentence: 150,000', await review(browser, small, false));
report('Key to next sentence: 1,500,000', await review(browser, large, false));
await browser.close();
