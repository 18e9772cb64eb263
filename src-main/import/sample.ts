import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import { replaceFile } from '../formats/replace-file.ts';
import { sync } from '../gold/sync/sync.ts';
import { learnHomograph } from '../learning/learn.ts';
import { runInstalledModels } from '../models/commands.ts';
import { withModels } from '../models/run.ts';
import { runExclusive } from '../review/reassess.ts';
import { bundledPath } from '../util/paths.ts';
import type { ReportProgress } from '../util/progress.ts';
import { importPaths } from './import.ts';

type Glosses = Record<string, { guideline: string; analyses: Record<string, string> }>;

const samplePath = (name: string): string => bundledPath('db', 'sample', name);

/** Fills a corpus from the sample's source files, with a gold folder beside it. Safe to run again. */
export async function fillSample(corpus: Corpus, report: ReportProgress): Promise<void> {
  const gold = join(dirname(corpus.path), 'gold');
  copyGold(samplePath('gold'), gold);

  const glosses = JSON.parse(readFileSync(samplePath('glosses.json'), 'utf8')) as Glosses;
  runExclusive(corpus, report, () =>
    corpus.stageAndPublish('glosses', (changeset) =>
      changeset.stage(Object.entries(glosses), ([homograph, { guideline, analyses }]) => {
        changeset.inventory.addHomograph(homograph, guideline);
        for (const [pointed, gloss] of Object.entries(analyses)) {
          changeset.inventory.addAnalysis(homograph, { pointed: pointed.normalize(), gloss });
        }
      }),
    ),
  );
  await importPaths(corpus, { paths: [gold], source: 'model-labelled gold' }, report);
  await importPaths(corpus, { paths: [samplePath('taggers.csv')] }, report);
  await runInstalledModels(corpus, undefined, report);
  await withModels(
    () => report('assessing', 0, 1),
    async (run) => {
      for (const homograph of corpus.learning.listOutdated()) await learnHomograph(corpus, run, homograph);
    },
  );
  // Synced now, so that the first preview of a sync shows the newcomer's own corrections and nothing else.
  sync(corpus, { folder: gold }, report);
}

/** File by file, since `cp` cannot read from Electron's archive. The user's own changes stay. */
function copyGold(from: string, to: string): void {
  for (const homograph of readdirSync(from)) {
    mkdirSync(join(to, homograph), { recursive: true });
    for (const name of readdirSync(join(from, homograph))) {
      const copy = join(to, homograph, name);
      if (!existsSync(copy)) replaceFile(copy, (append) => append(readFileSync(join(from, homograph, name))));
    }
  }
}
