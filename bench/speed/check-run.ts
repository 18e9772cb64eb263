// "Run models" as a window asks for it, with a given checkout's code. Prints the seconds of each step.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Seconds } from '../accuracy/measures.ts';

const [checkout = '', path = ''] = process.argv.slice(2);
const source = pathToFileURL(join(checkout, 'src-main/api/api.ts')).href;
const { Api } = (await import(source)) as typeof import('../../src-main/api/api.ts');
const hasLearner = existsSync(join(checkout, 'src-main/learning'));

async function time(work: () => Promise<unknown>): Promise<Seconds> {
  const [usage, start] = [process.cpuUsage(), performance.now()];
  await work();
  const { user, system } = process.cpuUsage(usage);
  return { cpu: (user + system) / 1e6, wall: (performance.now() - start) / 1e3 };
}

const api = new Api('window');
await api.call('corpus.open', { path });
const check = await time(() => api.call('check', {}));
const learning = await time(async () => hasLearner && api.call('review.learn', {}));
await api.close();
console.log(JSON.stringify({ check, learning }));
