// Corpora of read lines, made by the real operations.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { Api } from '../../src-main/api/api.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { benchFolder } from '../speed/support.ts';
import type { ReadLine } from './data.ts';

/** With `votes`, a line comes from simulated taggers and not from a gold folder. An empty one is no vote. */
export type Line = ReadLine & { votes?: string[] };

/** With `MAGIAH_HOME` set, its models and cached vectors are used. */
const folder = process.env.MAGIAH_HOME ? mkdtempSync(join(tmpdir(), 'magiah-bench-')) : benchFolder();
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** Imports the lines and runs the models: `none`, or a classifier's name with the diacritizer beside it. */
export async function openCorpusOf(lines: readonly Line[], model: string): Promise<Api> {
  const home = mkdtempSync(join(folder, 'run-'));
  const api = new Api('window');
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
