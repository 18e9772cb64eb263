import { cpSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import { classify } from '../models/classify.ts';
import { bundledPath } from '../paths.ts';
import type { ReportProgress } from '../progress.ts';
import { importPaths } from './import.ts';

type Glosses = Record<string, { guideline: string; analyses: Record<string, string> }>;

const samplePath = (name: string): string => bundledPath('db', 'sample', name);

/** Fills a corpus from the sample's source files, with a gold folder beside it. Safe to run again. */
export async function fillSample(corpus: Corpus, report: ReportProgress): Promise<void> {
  const gold = join(dirname(corpus.path), 'gold');
  cpSync(samplePath('gold'), gold, { recursive: true, force: false });

  const glosses = JSON.parse(readFileSync(samplePath('glosses.json'), 'utf8')) as Glosses;
  corpus.asOnlyJob(report, () =>
    corpus.takeIn('sample glosses', (intake) =>
      intake.stage(Object.entries(glosses), ([homograph, { guideline, analyses }]) => {
        intake.addHomograph(homograph, guideline);
        for (const [pointed, gloss] of Object.entries(analyses)) {
          intake.addAnalysis(homograph, { pointed: pointed.normalize(), gloss });
        }
      }),
    ),
  );
  importPaths(corpus, { paths: [gold], source: 'model-labelled gold' }, report);
  importPaths(corpus, { paths: [samplePath('taggers.csv')] }, report);
  importPaths(
    corpus,
    { paths: [samplePath('simulated-diacritizer.txt')], as: 'diacritizer', source: 'simulated diacritizer' },
    report,
  );
  await classify(corpus, {}, report);
}
