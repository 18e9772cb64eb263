// How soon a decision is learnt, and whether keys feel it: on a usual homograph, and on one of 20,000 sentences.
//
//   node bench/speed/learning.ts
import { identifyOccurrence } from '../../src-main/corpus/occurrence-ids.ts';
import { launchBrowser } from '../../test/e2e/support/browser.ts';
import { report, round } from '../accuracy/measures.ts';
import { seededRandom } from '../accuracy/random.ts';
import { openBenchCorpus } from '../errors/corpus.ts';
import { readWholeHomographs, type ReadLine } from '../errors/data.ts';
import { proofread } from '../errors/expert.ts';
import { review } from './in-window.ts';
import { median } from './support.ts';

const LARGE = 20_000;
const DECISIONS = 15;

/** The published sets have no such homograph, so each line joins the halves of two with one label. */
function enlarge(lines: readonly ReadLine[]): ReadLine[] {
  const [random, byLabel] = [seededRandom(1), Map.groupBy(lines, ({ label }) => label)];
  return Array.from({ length: LARGE }, (_, index) => {
    const line = lines[index % lines.length] as ReadLine;
    const others = byLabel.get(line.label) ?? [];
    const { before } = (others[Math.floor(random() * others.length)] ?? line).sentence;
    const sentence = { ...line.sentence, before };
    return { ...line, sentence, id: identifyOccurrence(line.homograph, sentence).id };
  });
}

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return round(performance.now() - start);
}

const [usual = []] = [...Map.groupBy(readWholeHomographs(), ({ homograph }) => homograph).values()].sort(
  (a, b) => b.length - a.length,
);
const browser = await launchBrowser();
for (const lines of [usual, enlarge(usual)]) {
  const api = await openBenchCorpus(lines, 'built-in');
  const learn = (): Promise<number> => milliseconds(() => api.call('review.learn', {}));
  const decideAndLearn = async (): Promise<number> => {
    const ids = (await api.call('review.queue', { limit: 1 })).map(({ id }) => id);
    await api.call('review.decide', { ids, decision: { kind: 'choose', reading: 1 } });
    return learn();
  };
  const afterModels = await learn();
  await proofread(api, lines, { checkpoints: [0.02], mistakes: 0 });
  const times = [];
  for (let count = 0; count < DECISIONS; count++) times.push(await decideAndLearn());
  const { path, homographs } = await api.call('corpus.overview', {});
  await api.call('corpus.open', { path });
  const afterOpening = await decideAndLearn();
  await api.close();

  report(
    `Milliseconds to learn: ${lines.length} sentences, ${homographs[0]?.progress.decided ?? 0} decided`,
    {
      learning: {
        'after the models': afterModels,
        'a decision, median': median(times),
        'the first after opening': afterOpening,
      },
    },
  );
  report('Key to next sentence', await review(browser, path, false));
}
await browser.close();
