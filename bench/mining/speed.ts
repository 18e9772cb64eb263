// Scanning raw text for 20 words, beside ripgrep: node bench/mining/speed.ts
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listTexts } from '../../src-main/formats/raw-text/files.ts';
import { withNewOrExistingCorpus } from '../../src-main/hosts/cli/run.ts';
import { THREAD_LIMITS } from '../../src-main/jobs/threads.ts';
import { report, round, timed } from '../accuracy/measures.ts';
import { seededRandom } from '../accuracy/random.ts';
import { readChallengeSet } from '../data.ts';
import { benchFolder } from '../speed/support.ts';
import { unpack } from './texts.ts';

const folder = benchFolder();
const homographs = readChallengeSet('challenge-2020').slice(0, 20);
const words = homographs.map(({ form }) => form);
const plainText = listTexts([unpack('plain-text', folder)]).map(({ path }) => readFileSync(path, 'utf8'));
const tokens = plainText.join('\n').split(' ');
const text = join(folder, 'text.txt');
const random = seededRandom(1);

/** The real text's words and line ends in random order, so that no sentence is a copy, which would be cheaper. */
function growText(bytes: number): void {
  do {
    const drawn = Array.from({ length: 100_000 }, () => tokens[Math.floor(random() * tokens.length)]);
    appendFileSync(text, `${drawn.join(' ')}\n`);
  } while (statSync(text).size < bytes);
}

/** It writes the matching lines to a file, since it would stop at the first if they went nowhere. */
function ripgrep(): { cpu: number; wall: number } {
  const script = 'TIMEFORMAT="%U %S"; { time rg --word-regexp --fixed-strings "$@" > "$0"; } 2>&1';
  const options = [join(folder, 'lines.txt'), ...words.flatMap((word) => ['-e', word]), text];
  const { result, wall } = timed(() =>
    execFileSync('bash', ['-c', script, ...options], { encoding: 'utf8' }),
  );
  const [user = NaN, system = NaN] = result.split(' ').map(Number);
  return { cpu: user + system, wall };
}

/** As on a job's thread, where the app scans. The young generation is three semi-spaces. */
const youngGeneration = `--max-semi-space-size=${THREAD_LIMITS.maxYoungGenerationSizeMb / 3}`;

function magiah(what: 'scan' | 'sample', corpus: string): { cpu: number; wall: number; megabytes: number } {
  const command = [youngGeneration, join(import.meta.dirname, 'speed-run.ts'), what, text, corpus, ...words];
  const { result, wall } = timed(() => execFileSync(process.execPath, command, { encoding: 'utf8' }));
  return { ...(JSON.parse(result) as { cpu: number; megabytes: number }), wall };
}

for (const megabytes of [100, 1000]) {
  growText(megabytes * 1e6);
  const corpus = join(folder, `${megabytes}.magiah`);
  await withNewOrExistingCorpus(corpus, async (api) => {
    for (const { form, pointed } of homographs)
      await api.call('mining.accept', {
        homograph: form,
        readings: pointed.map((one) => ({ pointed: one })),
      });
  });
  const peer = ripgrep();
  const row = (run: { cpu: number; wall: number; megabytes?: number }): object => ({
    seconds: round(run.wall, 1),
    'CPU seconds': round(run.cpu, 1),
    "× ripgrep's time": round(run.wall / peer.wall, 1),
    "× ripgrep's CPU": round(run.cpu / peer.cpu, 1),
    ...(run.megabytes && { 'peak MB': round(run.megabytes) }),
  });
  report(`${megabytes} MB of text, ${words.length} words`, {
    ripgrep: row(peer),
    'scan, and draw 5,000 of each': row(magiah('scan', corpus)),
    'all of `sample`, which stores them': row(magiah('sample', corpus)),
  });
}
