// Publishes the 2020 challenge set, sends its sentences out as batches, and has other programs read both.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '../../src-main/api/api.ts';
import { formatCsv } from '../../src-main/formats/sheet/write.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { runPython } from '../accuracy/peers.ts';
import { dataPath, readChallengeSet } from '../data.ts';
import { benchFolder, median, quantile } from '../speed/support.ts';

const KEYS = 100;

const folder = benchFolder();
const api = new Api('command line');

async function timed<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(usage);
  console.log(
    `${name}: ${((performance.now() - start) / 1e3).toFixed(2)} s, ${((user + system) / 1e6).toFixed(2)} s of CPU`,
  );
  return result;
}

async function timeKeys(name: string, ids: string[], press: (id: string) => Promise<unknown>): Promise<void> {
  const times = [];
  for (const id of ids) {
    const start = performance.now();
    await press(id);
    times.push(performance.now() - start);
  }
  console.log(
    `${name}: median ${median(times).toFixed(1)} ms, 95th percentile ${quantile(times, 0.95).toFixed(1)} ms`,
  );
}

await api.call('corpus.create', { path: join(folder, 'bench.magiah') });
await api.call('import', { paths: [dataPath('challenge-2020')] });
await timed('Exporting a gold folder alone', () => api.call('export', { path: join(folder, 'plain') }));
const { sentences } = await timed('Publishing', () => api.call('publish', { folder: join(folder, 'set') }));
const { votes } = await api.call('import', { paths: [join(folder, 'set', 'gold')] });
console.log(`Published ${sentences} sentences. Importing their gold folder cast ${votes} votes.`);

// The other set has further sentences of a few of the same words.
const forms = (await api.call('corpus.overview', {})).homographs.map(({ form }) => form);
const further = readChallengeSet('challenge-2023').filter(({ form }) => forms.includes(form));
const rows = further.flatMap(({ examples }) => examples.map(({ context }) => [formatMarked(context), null]));
writeFileSync(join(folder, 'unlabelled.csv'), formatCsv(['sentence', 'label'], rows));
await api.call('import', { paths: [join(folder, 'unlabelled.csv')] });

const homograph = further[0]?.form ?? '';
const ids = (await api.call('tagging.open', { homograph, tagger: 'simulated' })).sentences
  .slice(0, KEYS)
  .map(({ id }) => id);
await timeKeys("A tagger's answer, saved", ids, (id) =>
  api.call('tagging.answer', { tagger: 'simulated', id, answer: 1 }),
);
await api.call('tagging.close', {});
await timeKeys("An expert's decision, saved", ids, (id) =>
  api.call('review.decide', { ids: [id], decision: { kind: 'choose', reading: 1 } }),
);
await timed(`The status of ${homograph}`, () => api.call('publishing.status', { homograph }));

const request = { taggers: ['simulated A', 'simulated B', 'simulated C'], folder: join(folder, 'batches') };
const round = await timed('Writing batches', () => api.call('batches.send', request));
console.log(`Sent ${round.sentences} sentences in ${round.batches.length} batches.`);

console.log('Hugging Face datasets and openpyxl:', runPython(new URL('peer.py', import.meta.url), folder));
const returned = await api.call('import', { paths: round.batches.flatMap(({ path }) => path ?? []) });
console.log(
  `The answered batches cast ${returned.votes} votes, and added ${returned.occurrences} sentences.`,
);
await api.close();
