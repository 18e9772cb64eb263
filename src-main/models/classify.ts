import type { Probabilities } from '../concepts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { UserError } from '../errors.ts';
import { contextOf } from '../hebrew/sentence.ts';
import { inPool } from '../jobs/pool.ts';
import { workerBeside } from '../jobs/threads.ts';
import type { ReportProgress } from '../progress.ts';
import { casesOf } from '../review/dossier.ts';
import { labelOf } from '../review/standing.ts';
import type { ClassifierName, ModelRunReport } from './reports.ts';
import { storeModelVotes } from './store-votes.ts';

const SOURCE = { name: 'classifier', kind: 'classifier' } as const;

export interface ClassifyRequest {
  homograph?: string | undefined;
  first?: string | undefined;
  model?: ClassifierName | undefined;
}

export async function classify(
  corpus: Corpus,
  request: ClassifyRequest,
  report: ReportProgress,
): Promise<ModelRunReport> {
  const { homograph: only, first, model = 'lexical' } = request;
  const homographs = only === undefined ? corpus.inventory.forms() : [corpus.inventory.homograph(only).form];
  if (homographs.length === 0) throw new UserError('The corpus has no sentences yet. Import some first.');
  homographs.sort((a, b) => Number(b === first) - Number(a === first));

  const result: ModelRunReport = { model, homographs: 0, votes: 0, skipped: [] };
  await inPool(homographs, {
    worker: workerBeside(import.meta.url, 'classifier-worker'),
    tick: (done) => report('classifying', done, homographs.length),
    each: async (homograph, compute) => {
      const cases = casesOf(corpus, { homograph });
      const examples = cases.map(({ sentence, standing, assessment }) => {
        const label = labelOf(standing, assessment.consensus);
        return { context: contextOf(sentence, homograph), label: label === 'other' ? null : label };
      });
      const probabilities = await compute<Probabilities[] | null>(examples);
      if (!probabilities) return void result.skipped.push(homograph);
      const votes = cases.map(({ key }, index) => [key, probabilities[index]!] as const);
      storeModelVotes(corpus, { homograph, source: SOURCE, origin: `classify ${model}` }, votes, report);
      result.homographs++;
      result.votes += votes.length;
    },
  });
  return result;
}
