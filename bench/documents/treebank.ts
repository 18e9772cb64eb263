// Another attested parse is planted in 1% of the treebanks' tokens. How many does the classifier bring to the top 5%?
// Usage: node bench/documents/treebank.ts [SET...]. A set is one of the names below. MAGIAH_SEEDS lists the seeds.
import { globSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from 'd3-array';
import { Api } from '../../src-main/api/api.ts';
import { PARSE_CHECK } from '../../src-main/concepts/index.ts';
import { isSameSegmentation, readTokenParse } from '../../src-main/concepts/token-parse.ts';
import type { Word } from '../../src-main/formats/documents/format.ts';
import { readTextFile } from '../../src-main/formats/text.ts';
import { TREEBANK } from '../../src-main/formats/treebank/format.ts';
import { countValues } from '../../src-main/util/count-values.ts';
import { recallAtTop, report, round } from '../accuracy/measures.ts';
import { dataPath } from '../data.ts';
import { benchFolder } from '../speed/support.ts';
import {
  listAttested,
  loadOutcomes,
  plantErrors,
  type SourceDocument,
  type WordOutcome,
} from './planting.ts';

const SEEDS = (process.env.MAGIAH_SEEDS ?? '1 2 3').split(' ').map(Number);
const folder = benchFolder();
const files = globSync('*.conllu', { cwd: dataPath('morphology') }).sort();

/** The models' design was chosen on `dev`. */
const SETS: Record<string, { files: string[]; removesTree?: true }> = {
  all: { files },
  'no-tree': { files, removesTree: true },
  dev: { files: files.filter((file) => file.includes('-dev')) },
  test: { files: files.filter((file) => file.includes('-test')) },
  ...Object.fromEntries(files.map((file) => [file, { files: [file] }])),
};

function readDocument(file: string, removesTree: boolean): SourceDocument {
  const path = dataPath('morphology', file);
  const whole = readTextFile(path).text;
  const text = removesTree ? whole.replace(/^(\d+(?:\t[^\t]*){5})(?:\t[^\t]*){3}/gm, '$1\t_\t_\t_') : whole;
  return { file, text, passages: TREEBANK.read(path, text) };
}

async function classifyPlanted(documents: readonly SourceDocument[], seed: number): Promise<WordOutcome[]> {
  const attested = listAttested(documents.flatMap(({ passages }) => passages.flatMap(({ words }) => words)));
  // Another segmentation would need another tree.
  const listOthers = ({ homograph, analysis }: Word): string[] =>
    (attested.get(homograph) ?? []).filter(
      (other) => other !== analysis && isSameSegmentation(readTokenParse(other), readTokenParse(analysis)),
    );
  const home = mkdtempSync(join(folder, 'run-'));
  const planted = plantErrors(TREEBANK, documents, { folder: join(home, 'gold'), seed, listOthers });
  const api = new Api('window');
  await api.call('corpus.create', { path: join(home, 'bench.magiah') });
  await api.call('import', { paths: [join(home, 'gold')], as: 'gold' });
  await api.call('classify', {});
  const outcomes = await loadOutcomes(api, planted);
  await api.close();
  return outcomes;
}

const isChecked = ({ view }: WordOutcome): boolean =>
  view.votes.some(({ source }) => source.name === PARSE_CHECK.name);

function measure(outcomes: readonly WordOutcome[]): Record<string, number> {
  const nameParse = ({ word }: WordOutcome): string => `${word.homograph} ${word.planted ?? word.analysis}`;
  const parses = new Map(countValues(outcomes.map(nameParse)));
  const spellings = new Map(countValues(outcomes.map(({ word }) => word.homograph)));
  const computeRarity = (outcome: WordOutcome): number =>
    1 - (parses.get(nameParse(outcome)) ?? 0) / (spellings.get(outcome.word.homograph) ?? 1);
  const wrong = outcomes.filter((outcome) => outcome.wrong);
  return {
    queue: recallAtTop(outcomes),
    'without the parse check': recallAtTop(
      outcomes.map((outcome) => (isChecked(outcome) ? { ...outcome, risk: 0 } : outcome)),
    ),
    rarity: recallAtTop(outcomes.map((outcome) => ({ ...outcome, risk: computeRarity(outcome) }))),
    // Planting may replace the only token that had a second parse, and then only the parse check votes.
    'left with two parses': wrong.filter((outcome) => computeRarity(outcome) > 0).length / wrong.length,
  };
}

const rows: Record<string, object> = {};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SETS)) {
  const set = SETS[name];
  if (!set) throw new Error(`Choose from: ${Object.keys(SETS).join(', ')}.`);
  const documents = set.files.map((file) => readDocument(file, set.removesTree ?? false));
  const runs: Record<string, number>[] = [];
  for (const seed of SEEDS) runs.push(measure(await classifyPlanted(documents, seed)));
  const average = (column: string): number => round(mean(runs, (run) => run[column]) ?? NaN, 3);
  rows[name] = {
    ...Object.fromEntries(Object.keys(runs[0] ?? {}).map((column) => [column, average(column)])),
    'queue by seed': runs.map(({ queue = NaN }) => round(queue, 3)).join(' '),
  };
}
report('Recall of planted parses in the top 5% of the tokens', rows);
