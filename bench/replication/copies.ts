// Merging, withdrawing, backing up and checking a simulated corpus with five votes a sentence, beside importing
// the same votes from sheets and copying the file. Each step has a process of its own, for its peak memory.
//
//   node bench/replication/copies.ts [SENTENCES]
import { execFileSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads';
import { backUp } from '../../src-main/corpus/backups/backups.ts';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { check } from '../../src-main/durability/check.ts';
import { importPaths } from '../../src-main/import/import.ts';
import { THREAD_LIMITS } from '../../src-main/jobs/threads.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { listImports, withdrawImport } from '../../src-main/replication/withdraw-import.ts';
import { report, round, startStopwatch, type Seconds } from '../accuracy/measures.ts';
import { benchFolder } from '../speed/support.ts';

const PER_HOMOGRAPH = 5000;
const LETTERS = 'בגדזחטלסעקרשת';
const TAGGERS = ['A', 'B', 'C', 'D', 'E'];
const quietly = (): void => undefined;

function buildSheet(index: number): string {
  const [first = '', second = '', third = ''] = [1, 13, 169].map(
    (place) => LETTERS[Math.floor(index / place) % 13],
  );
  const forms = [`${first}ָ${second}ַ${third}`, `${first}ֶ${second}ֶ${third}`];
  const rows = Array.from({ length: PER_HOMOGRAPH }, (_, n) => {
    const labels = TAGGERS.map((_, tagger) => forms[(n + Number((n * 7 + tagger) % 41 === 0)) % 2]);
    return `במשפט שמספרו ${n} באה המילה ‡${first}${second}${third}‡ בין עוד כמה וכמה מילים אחרות,${labels.join()}`;
  });
  return [`sentence,${TAGGERS.join()}`, ...rows].join('\n');
}

async function withCorpus(path: string, work: (corpus: Corpus) => unknown): Promise<void> {
  const corpus = new Corpus(path, { create: true });
  await work(corpus);
  corpus.close();
}

function listSteps(folder: string, sentences: number): Record<string, () => unknown> {
  const [ours, theirs, sheet] = [
    join(folder, 'ours.magiah'),
    join(folder, 'theirs.magiah'),
    join(folder, 'sheet.csv'),
  ];
  return {
    'import the sheets': () =>
      withCorpus(theirs, async (corpus) => {
        for (let index = 0; index < sentences / PER_HOMOGRAPH; index++) {
          writeFileSync(sheet, buildSheet(index));
          await importPaths(corpus, { paths: [sheet] }, quietly);
        }
      }),
    'merge into an empty corpus': () => withCorpus(ours, (corpus) => mergeCopy(corpus, theirs, quietly)),
    'merge again': () => withCorpus(ours, (corpus) => mergeCopy(corpus, theirs, quietly)),
    'withdraw one sheet': () =>
      withCorpus(ours, (corpus) =>
        withdrawImport(
          corpus,
          { who: 'bench', how: 'bench' },
          { id: listImports(corpus)[0]?.id ?? '', restore: false },
          quietly,
        ),
      ),
    check: () => check({ path: ours, mend: false }, quietly),
    'back up': () => backUp(ours, 'manual'),
    'copy the file': () => copyFileSync(ours, join(folder, 'copy.magiah')),
  };
}

const [sentences = '150000', folder, step = ''] = isMainThread
  ? process.argv.slice(2)
  : (workerData as string[]);
if (folder === undefined) {
  const home = benchFolder();
  const rows = Object.keys(listSteps(home, 0)).map((name): [string, object] => [
    name,
    JSON.parse(
      execFileSync(process.execPath, [import.meta.filename, sentences, home, name], { encoding: 'utf8' }),
    ) as object,
  ]);
  report(`${sentences} simulated sentences with five votes each`, Object.fromEntries(rows));
} else if (isMainThread) {
  // On a thread with a job's limits, as in the app.
  new Worker(import.meta.filename, {
    workerData: [sentences, folder, step],
    resourceLimits: THREAD_LIMITS,
  }).on('message', ({ wall, cpu }: Seconds) => {
    const peak = round(process.resourceUsage().maxRSS / 1024);
    console.log(JSON.stringify({ 'wall s': round(wall, 1), 'CPU s': round(cpu, 1), 'peak MB': peak }));
  });
} else {
  const elapsed = startStopwatch();
  await listSteps(folder, Number(sentences))[step]?.();
  parentPort?.postMessage(elapsed());
}
