// Which models run on which homographs, for each thing that a user can ask.
import type { Corpus } from '../corpus/corpus.ts';
import { UserError } from '../util/errors.ts';
import { toContext } from '../hebrew/sentence.ts';
import { forEachConcurrently } from '../jobs/pool.ts';
import type { ReportProgress, Stage } from '../util/progress.ts';
import { say } from '../i18n/say.ts';
import { buildPaperClassifier } from './paper/classifier.ts';
import { PAPER_MODELS } from './paper/models.ts';
import { readEncodings, refuseUnusedFiles, type WordFiles } from './paper/encodings.ts';
import {
  buildBestOfClassifier,
  findClassifierModel,
  buildClassifierVoter,
  buildDiacritizerVoter,
  findPaperModel,
  type OutOfFoldClassifier,
  type Voter,
} from './voters.ts';
import { BUILT_IN, CONTEXT, listInstalled, LEXICAL, requireModel } from './registry.ts';
import type { ModelRunReport } from './reports.ts';
import { withModels } from './run.ts';
import { storeModelVotes } from './store-votes.ts';

export interface RunRequest {
  homograph?: string | undefined;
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
  const { model: name = CONTEXT, source } = request;
  const model = requireModel(name, 'encoder', [CONTEXT, LEXICAL, BUILT_IN, ...PAPER_MODELS.keys()]);
  refuseUnusedFiles(model, request);
  const vote = (classifier: OutOfFoldClassifier): Promise<ModelRunReport> =>
    inRounds(corpus, request, report, 'classifying', [[buildClassifierVoter(classifier, source)]]);
  if (!PAPER_MODELS.has(model))
    return vote(
      buildBestOfClassifier(() => (model === CONTEXT ? [BUILT_IN, ...listInstalled('encoder')] : [model])),
    );

  const contexts = homographsOf(corpus, request.homograph)
    .values()
    .flatMap((homograph) =>
      corpus.occurrences.load({ homograph }).map(({ sentence }) => toContext(sentence, homograph)),
    );
  return readEncodings(model, request, contexts, report).then(async ({ coverage, ...encodings }) => ({
    ...(await vote(buildPaperClassifier(model, encodings))),
    coverage,
  }));
}

export function diacritize(
  corpus: Corpus,
  request: RunRequest,
  report: ReportProgress,
): Promise<ModelRunReport> {
  const model = requireModel(request.model ?? BUILT_IN, 'diacritizer', [BUILT_IN]);
  return inRounds(corpus, request, report, 'diacritizing', [[buildDiacritizerVoter(model)]]);
}

/** An installed diacritizer votes under its own name, beside the built-in one. */
export function checkCorpus(
  corpus: Corpus,
  first: string | undefined,
  report: ReportProgress,
): Promise<ModelRunReport> {
  const encoders = listInstalled('encoder');
  // A better model's votes are not given up while it waits for its turn.
  const atHand = (homograph: string): string[] => [
    BUILT_IN,
    ...encoders.filter((model) => model === findClassifierModel(corpus, homograph)),
  ];
  return inRounds(corpus, { first }, report, 'checking', [
    [buildClassifierVoter(buildBestOfClassifier(atHand)), buildDiacritizerVoter(BUILT_IN)],
    [
      ...(encoders.length > 0
        ? [buildClassifierVoter(buildBestOfClassifier(() => [BUILT_IN, ...encoders]))]
        : []),
      ...listInstalled('diacritizer').map((model) => buildDiacritizerVoter(model, model)),
    ],
  ]);
}

export async function refit(
  corpus: Corpus,
  homograph: string,
  report: ReportProgress,
): Promise<ModelRunReport | null> {
  const model = findClassifierModel(corpus, homograph);
  if (model === undefined || findPaperModel(corpus, homograph)) return null;
  return classify(corpus, { homograph, model }, report);
}

function homographsOf(corpus: Corpus, only: string | undefined): string[] {
  const homographs =
    only === undefined ? corpus.inventory.listForms() : [corpus.inventory.requireHomograph(only).form];
  if (homographs.length === 0) throw new UserError(say`The corpus has no sentences yet. Import some first.`);
  return homographs;
}

/** Each round goes over all the homographs before the next begins. */
async function inRounds(
  corpus: Corpus,
  { homograph: only, first }: RunRequest,
  report: ReportProgress,
  stage: Stage,
  rounds: Voter[][],
): Promise<ModelRunReport> {
  const homographs = homographsOf(corpus, only);
  const [models, voted, skipped] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let votes = 0;

  const tick = (done: number): void => report(stage, done, homographs.length * rounds.flat().length);
  await withModels(tick, async (run) => {
    for (const passes of rounds) {
      const each = async (homograph: string): Promise<void> => {
        const results = [];
        for (const pass of passes) results.push(await pass(run, corpus, homograph));
        // Work from the cache never waits, so no timer would show its progress or cancel it.
        tick(run.done);
        const casts = results.filter((cast) => cast !== null);
        if (casts.length > 0) storeModelVotes(corpus, homograph, casts, report);
        for (const cast of results) {
          (cast?.votes.length ? voted : skipped).add(homograph);
          if (!cast?.votes.length) continue;
          models.add(cast.model);
          votes += cast.votes.length;
        }
      };
      // The expert is waiting for the first, so it has the threads to itself.
      await forEachConcurrently(
        homographs.filter((form) => form === first),
        each,
      );
      await forEachConcurrently(
        homographs.filter((form) => form !== first),
        each,
      );
    }
  });
  return { models: [...models], homographs: voted.size, votes, skipped: [...skipped] };
}
