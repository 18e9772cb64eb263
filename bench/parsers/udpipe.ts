// A real parser from end to end on challenge-2020: export, UDPipe, import, mapping and evaluation.
// Usage: node bench/parsers/udpipe.ts FOLDER. UDPipe's model and output are kept there, and used again.
import { execFileSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from 'd3-array';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { evaluateSources } from '../../src-main/evaluation/scores/evaluate.ts';
import { exportCorpus } from '../../src-main/export/export.ts';
import { importPaths } from '../../src-main/import/import.ts';
import { loadParserOverview, listParses } from '../../src-main/parsers/listing.ts';
import { editAnalysis } from '../../src-main/review/inventory.ts';
import { mapParses } from '../../src-main/review/mappings.ts';
import { updateParserVotes } from '../../src-main/review/reassess.ts';
import { removeFile } from '../../src-main/util/file-system.ts';
import { dataPath } from '../data.ts';

const folder = process.argv[2] ?? 'udpipe-bench';
const [path, model, input, output] = ['udpipe.magiah', 'he.udpipe', 'sentences.txt', 'udpipe.conllu'].map(
  (name) => join(folder, name),
) as [string, string, string, string];
const quietly = (): void => undefined;

function udpipe(...args: string[]): void {
  execFileSync(
    process.env.MAGIAH_PYTHON ?? 'python3',
    [join(import.meta.dirname, 'udpipe_peer.py'), ...args],
    { stdio: 'inherit' },
  );
}

mkdirSync(folder, { recursive: true });
removeFile(path);
const corpus = new Corpus(path, { create: true });
await importPaths(corpus, { paths: [dataPath('challenge-2020')] }, quietly);
await exportCorpus(corpus, { path: input, format: 'sentences' }, quietly);
if (!existsSync(model)) udpipe('train', model, ...globSync(join(dataPath('morphology'), '*.conllu')).sort());
if (!existsSync(output)) udpipe('parse', model, input, output);

const [cpu, start] = [process.cpuUsage(), performance.now()];
await importPaths(corpus, { paths: [output], as: 'parser' }, quietly);
const { user, system } = process.cpuUsage(cpu);
console.log(
  `Import: ${((performance.now() - start) / 1e3).toFixed(1)} s, ${((user + system) / 1e6).toFixed(1)} s of CPU`,
);

const homographs = corpus.inventory.listForms();
const parses = () => homographs.flatMap((homograph) => listParses(corpus, homograph, 0).parses);

function standing(mapping: string): object {
  updateParserVotes(corpus, quietly);
  const overview = loadParserOverview(corpus);
  const [{ voted, unaligned, strayCount } = {}] = overview.parsers;
  const [score] = evaluateSources(corpus, { sources: ['udpipe'], resamples: 1000, seed: 1 }, quietly);
  const figures = [score?.macroF1, score?.interval.low, score?.interval.high].map((value) =>
    value?.toFixed(3),
  );
  const waiting = sum(overview.homographs.map((each) => each.waiting));
  return {
    mapping,
    parses: parses().length,
    waiting,
    voted,
    unaligned,
    strayCount,
    'macro F1, low, high': figures.join(' '),
  };
}

const rows = [standing('the pointing alone')];

// Model-labelled, from the pointed forms: each analysis's parts of speech, and after `=` its lemmas.
const written = JSON.parse(
  readFileSync(join(import.meta.dirname, 'traits-2020.json'), 'utf8').normalize(),
) as Record<string, string>;
for (const homograph of homographs) {
  for (const analysis of corpus.inventory.listAnalyses(homograph)) {
    const words = written[analysis.pointed]?.split(' ') ?? [];
    const lemmas = words.filter((word) => word.startsWith('=')).map((word) => word.slice(1));
    const traits = { lemmas, partsOfSpeech: words.filter((word) => !word.startsWith('=')) };
    editAnalysis(corpus, { who: 'bench', how: 'bench' }, homograph, analysis.digit, { ...analysis, traits });
  }
}
rows.push(standing('model-labelled traits'));

// What Magiah declines to do by itself.
mapParses(
  corpus,
  { who: 'bench', how: 'bench' },
  parses().map(({ id, labels }) => ({ parse: id, reading: labels[0]?.label ?? null })),
);
rows.push(standing('each parse to its commonest label'));
console.table(rows);
corpus.close();
