// The server's memory over five days' decisions, sent over HTTP as the window sends them.
//
//   node bench/speed/memory.ts
import { join } from 'node:path';
import type { Input, OperationName, Output, Reply } from '../../src-main/api/types.ts';
import { toError } from '../../src-main/util/errors.ts';
import { launchApp, magiah } from '../../test/e2e/support/app.ts';
import { report } from '../accuracy/measures.ts';
import { dataPath } from '../data.ts';
import { benchFolder, median, megabytesOf } from './support.ts';

const DECISIONS = 10_500;
const PER_WORD = 500;
const PER_ROW = 1500;
/** These keys come far faster than a hand's, so the learner and the refit are waited for after so many. */
const PER_PAGE = 50;

const corpus = join(benchFolder(), 'memory.magiah');
await magiah('import', corpus, dataPath('challenge-2020'));
await magiah('classify', corpus, '--model', 'built-in');

const app = await launchApp(corpus);
const { origin, hash } = new URL(app.url);

async function call<Name extends OperationName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const response = await fetch(`${origin}/api/${name}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${hash.replace('#token=', '')}` },
    body: JSON.stringify(name === 'review.decide' ? { ...input, requestId: crypto.randomUUID() } : input),
  });
  const reply = (await response.json()) as Reply<Output<Name>>;
  if (!reply.ok) throw toError(reply.failure);
  return reply.value;
}

async function decidePage(homograph: string): Promise<void> {
  const page = await call('review.queue', { homograph, limit: PER_PAGE });
  if (page.length < PER_PAGE) throw new Error(`${homograph} has too few sentences.`);
  const background = Promise.all([call('review.learn', { homograph }), call('refit', { homograph })]);
  for (const { id, suggestion } of page) {
    await call('review.decide', { ids: [id], decision: { kind: 'choose', reading: suggestion ?? 'other' } });
    await call('review.bookmark', { homograph, occurrence: id });
  }
  await background;
  await call('review.learn', { homograph });
  await call('corpus.overview', {});
  await call('family.find', {
    ids: page.slice(-3).map(({ id }) => id),
    homograph,
    skip: { names: [], ids: [] },
  });
}

try {
  const { homographs } = await call('corpus.overview', {});
  const opened = megabytesOf(app.pid);
  const rows: Record<string, Record<string, number>> = { opened: { median: opened, highest: opened } };
  let readings: number[] = [];
  for (let done = 0; done < DECISIONS;) {
    await decidePage(homographs[Math.floor(done / PER_WORD) % homographs.length]?.form ?? '');
    done += PER_PAGE;
    readings.push(megabytesOf(app.pid));
    if (done % PER_ROW > 0) continue;
    rows[`to ${done}`] = { median: median(readings), highest: Math.max(...readings) };
    readings = [];
  }
  report('Megabytes resident, by decisions made', rows);
} finally {
  await app.stop();
}
