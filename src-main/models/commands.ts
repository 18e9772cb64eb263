// Which models run on which homographs, for each thing that a user can ask.
import type { Corpus } from '../corpus/corpus.ts';
import { toContext } from '../hebrew/sentence.ts';
import { forEachConcurrently } from '../jobs/pool.ts';
import type { ReportProgress, Stage } from '../util/progress.ts';
import { checkDocuments, classifyDocuments, diacritizeDocuments } from './documents/commands.ts';
import { buildPaperClassifier } from './paper/classifier.ts';
import { readEncodings, refuseUnusedFiles, type WordFiles } from './paper/encodings.ts';
import { PAPER_MODELS } from './paper/models.ts';
import { BUILT_IN, CONTEXT, listInstalled, LEXICAL, requireModel } from './registry.ts';
import type { ModelRunReport } from './reports.ts';
import { withModels } from './run.ts';
import { storeModelVotes } from './store-votes.ts';
import {
  buildBestOfVoter,
  findClassifierModel,
  buildClassifierVoter,
  buildDiacritizerVoter,
  findModelToRefit,
  requireHomographs,
  type Voter,
} from './voters.ts';

export interface RunRequest {
  homograph?: string | undefined;
  /** The homograph to do before the others. */
  first?: string | undefined;
  model?: string | undefined;
}

export interface ClassifyRequest extends RunRequest, WordFiles {
  /** The name to vote under. */
  source?: string | undefined;
}

export function classify(
  corpus: Corpus,
  request: ClassifyRequest,
  report: ReportProgress,
): Promise<ModelRunReport> {
  const format = corpus.documents.findFormat();
  if (format) return classifyDocuments(corpus, format, request, report);
  const { model: name = CONTEXT, source } = request;
  const model = requireModel(name, 'encoder', [CONTEXT, LEXICAL, BUILT_IN, ...PAPER_MODELS.keys()]);
  refuseUnusedFiles(model, request);
  const vote = (voter: Voter) => runRounds(corpus, request, report, 'classifying', [[voter]]);
  const listCandidates = () => (model === CONTEXT ? [BUILT_IN, ...listInstalled('encoder')] : [model]);
  if (!PAPER_MODELS.has(model)) return vote(buildBestOfVoter(listCandidates, source));

  const contexts = requireHomographs(corpus, request.homograph)
    .values()
    .flatMap((homograph) =>
      corpus.occurrences.load({ homograph }).map(({ sentence }) => toContext(sentence, homograph)),
    );
  return readEncodings(model, request, contexts, report).then(async ({ coverage, ...encodings }) => ({
    ...(await vote(buildClassifierVoter(buildPaperClassifier(model, encodings), source))),
    coverage,
  }));
}

export function diacritize(
  corpus: Corpus,
  request: RunRequest,
  report: ReportProgress,
): Promise<ModelRunReport> {
  const model = requireModel(request.model ?? BUILT_IN, 'diacritizer', [BUILT_IN]);
  const format = corpus.documents.findFormat();
  if (format) return diacritizeDocuments(corpus, format, { ...request, model }, report);
  return runRounds(corpus, request, report, 'diacritizing', [[buildDiacritizerVoter(model)]]);
}

/**
 * Runs every model: first the quick built-in one on all homographs, and then the installed ones. An installed
 * diacritizer votes under its own name, beside the built-in one.
 */
export function runInstalledModels(
  corpus: Corpus,
  first: string | undefined,
  report: ReportProgress,
): Promise<ModelRunReport> {
  const format = corpus.documents.findFormat();
  if (format) return checkDocuments(corpus, format, report);
  const encoders = listInstalled('encoder');
  // An encoder that cast the current votes joins the first round, or worse votes would replace them until the second.
  const listFirstRound = (homograph: string): string[] => [
    BUILT_IN,
    ...encoders.filter((model) => model === findClassifierModel(corpus, homograph)),
  ];
  return runRounds(corpus, { first }, report, 'voting', [
    [buildBestOfVoter(listFirstRound), buildDiacritizerVoter(BUILT_IN)],
    [
      ...(encoders.length > 0 ? [buildBestOfVoter(() => [BUILT_IN, ...encoders])] : []),
      ...listInstalled('diacritizer').map((model) => buildDiacritizerVoter(model, model)),
    ],
  ]);
}

export async function refit(
  corpus: Corpus,
  homograph: string,
  report: ReportProgress,
): Promise<ModelRunReport | null> {
  const model = findModelToRefit(corpus, homograph);
  return model === undefined ? null : classify(corpus, { homograph, model }, report);
}

/** Each round goes over all the homographs before the next begins. */
async function runRounds(
  corpus: Corpus,
  { homograph: only, first }: RunRequest,
  report: ReportProgress,
  stage: Stage,
  rounds: Voter[][],
): Promise<ModelRunReport> {
  const homographs = requireHomographs(corpus, only);
  const [models, voted, skipped] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let votes = 0;

  const tick = (done: number): void => report(stage, done, homographs.length * rounds.flat().length);
  await withModels(tick, async (run) => {
    for (const voters of rounds) {
      const voteOn = async (homograph: string): Promise<void> => {
        const results = [];
        for (const voter of voters) results.push(await voter(run, corpus, homograph));
        // Cached work never yields to the pool's timer, so progress and cancelling need this call.
        tick(run.done);
        const toStore = results.filter((result) => result !== null);
        if (toStore.length > 0) storeModelVotes(corpus, homograph, toStore, report);
        for (const result of results) {
          (result?.votes.length ? voted : skipped).add(homograph);
          if (!result?.votes.length) continue;
          models.add(result.model);
          votes += result.votes.length;
        }
      };
      // The expert is waiting for the homograph `first`, so it has the threads to itself.
      const isFirst = (form: string): boolean => form === first;
      for (const some of [homographs.filter(isFirst), homographs.filter((form) => !isFirst(form))])
        await forEachConcurrently(some, voteOn);
    }
  });
  return { models: [...models], homographs: voted.size, votes, skipped: [...skipped] };
}
