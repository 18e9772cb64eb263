// Corpora of read lines, made by the real operations.
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { Api } from '../../src-main/api/api.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { userPath } from '../../src-main/util/paths.ts';
import { benchFolder } from '../speed/support.ts';
import type { ReadLine } from './data.ts';

/** With `votes`, a line comes from simulated taggers and not from a gold folder. An empty one is no vote. */
export type Line = ReadLine & { votes?: string[] };

// Only the installed models and the cached vectors are the user's, so that a second run encodes nothing.
const shared = [
  ['data', 'models'],
  ['cache', 'vectors'],
] as const;
const originals = shared.map(([kind, name]) => userPath(kind, name));
const folder = benchFolder();
shared.forEach(([kind, name], index) => {
  const original = originals[index] ?? '';
  for (const path of [original, userPath(kind)]) mkdirSync(path, { recursive: true });
  symlinkSync(original, userPath(kind, name), 'junction');
});

/** Imports the lines and runs the models: `none`, or a classifier's name with the diacritizer beside it. */
export async function openBenchCorpus(lines: readonly Line[], model: string): Promise<Api> {
  const home = mkdtempSync(join(folder, 'run-'));
  const api = new Api('window');
  await api.call('app.prefer', { expert: 'Bench' });
  await api.call('corpus.create', { path: join(home, 'bench.magiah') });
  await api.call('import', { paths: [lines[0]?.votes ? writeSheet(lines, home) : writeGold(lines, home)] });
  if (model !== 'none') {
    await api.call('classify', { model });
    await api.call('diacritize', {});
  }
  return api;
}

function writeGold(lines: readonly Line[], home: string): string {
  for (const [file, members] of Map.groupBy(lines, ({ homograph, label }) =>
    join(homograph, `${label}.txt`),
  )) {
    mkdirSync(join(home, 'gold', file, '..'), { recursive: true });
    writeFileSync(
      join(home, 'gold', file),
      members.map(({ sentence }) => `${formatMarked(sentence)}\n`).join(''),
    );
  }
  return join(home, 'gold');
}

function writeSheet(lines: readonly Line[], home: string): string {
  const rows = lines.flatMap(({ sentence, votes = [] }) =>
    votes.map((label, index) => ({
      sentence: formatMarked(sentence),
      tagger: `simulated ${index + 1}`,
      label,
    })),
  );
  writeFileSync(join(home, 'votes.csv'), Papa.unparse(rows.filter(({ label }) => label !== '')));
  return join(home, 'votes.csv');
}
