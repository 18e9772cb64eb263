// The real commands on 1.5 million sentences with five simulated votes each, beside 150,000.
// The folder keeps each step's figures, so that a run which was stopped goes on, and the corpora for window.ts.
//
//   node bench/scale/commands.ts FOLDER [STEP...]
import { execFileSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, readFileSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { report, round } from '../accuracy/measures.ts';
import { magiah, type Usage as CommandUsage } from './run.ts';
import { parseSizes, type Size } from './sizes.ts';

type Usage = CommandUsage & { files?: number };

/** As long as an expert takes to correct a sentence. */
const PAUSE_MS = 5000;

const toCorpusPath = (size: Size): string => size.path('corpus.magiah');

function exportAs(name: string): (size: Size) => Usage {
  return (size) => {
    const usage = magiah('export', toCorpusPath(size), size.path(name));
    unlinkSync(size.path(name));
    return usage;
  };
}

/** A command that finds stale homographs as it opens the corpus reassesses them first. */
function reassess(size: Size): Usage {
  const corpus = new Corpus(toCorpusPath(size));
  corpus.write(() => corpus.inventory.listForms().forEach((form) => corpus.assessments.markStale(form)));
  corpus.close();
  return magiah('queue', toCorpusPath(size), '--limit', '1');
}

/** Moves a sentence that is in gold to its homograph's next file. */
async function syncCorrection(size: Size): Promise<Usage> {
  const corpus = new Corpus(toCorpusPath(size));
  const homograph = corpus.inventory.listForms()[0] ?? '';
  const [key, { label }] = corpus.assessments
    .loadQueueFlags({ homograph })
    .entries()
    .find(([, { disputed, decidedBy }]) => !disputed && decidedBy === null) ?? [0, {}];
  const id = corpus.occurrences.load({ keys: [key] })[0]?.id ?? '';
  corpus.close();
  magiah('decide', toCorpusPath(size), id, label === 1 ? '2' : '1');

  await setTimeout(PAUSE_MS);
  const since = Date.now() - PAUSE_MS / 2;
  const gold = size.path('gold');
  const usage = magiah('sync', toCorpusPath(size), gold);
  const written = globSync('*/*', { cwd: gold }).filter((name) => statSync(join(gold, name)).ctimeMs > since);
  return { ...usage, files: written.length };
}

const STEPS: Record<string, (size: Size) => Usage | Promise<Usage>> = {
  import: (size) => magiah('import', toCorpusPath(size), size.path('votes.csv')),
  risk: reassess,
  'export as CSV': exportAs('export.csv'),
  'full sync': (size) => magiah('sync', toCorpusPath(size), size.path('gold')),
  'sync of a first correction': syncCorrection,
  'sync of a second': syncCorrection,
  'preview of the import': (size) =>
    magiah('import', size.path('none.magiah'), size.path('votes.csv'), '--dry-run'),
  'export as JSONL': exportAs('export.jsonl'),
};

async function measureUsage(step: string, size: Size): Promise<Usage> {
  const kept = size.path(`${step}.json`);
  if (!existsSync(kept)) writeFileSync(kept, JSON.stringify(await STEPS[step]?.(size)));
  return JSON.parse(readFileSync(kept, 'utf8')) as Usage;
}

const [folder, ...chosen] = process.argv.slice(2);
const sizes = parseSizes(folder);
for (const size of sizes.filter((one) => !existsSync(one.path('votes.csv')))) {
  mkdirSync(join(size.path(''), '..'), { recursive: true });
  const counts = [size.homographs, size.sentences].map(String);
  execFileSync(process.execPath, [join(import.meta.dirname, 'sheet.ts'), size.path('votes.csv'), ...counts]);
}
for (const step of chosen.length > 0 ? chosen : Object.keys(STEPS)) {
  const rows: Record<string, object> = {};
  let base: Usage | undefined;
  for (const size of sizes) {
    const usage = await measureUsage(step, size);
    const { wall, cpu, megabytes, files } = usage;
    base ??= usage;
    rows[size.sentences.toLocaleString('en')] = {
      'wall s': round(wall, 1),
      'wall ratio': round(wall / base.wall, 1),
      'CPU s': round(cpu, 1),
      'CPU ratio': round(cpu / base.cpu, 1),
      'peak MB': round(megabytes),
      ...(files === undefined ? {} : { 'files written': files }),
    };
  }
  report(step, rows);
}
