// Brings a homograph's stored risks up to date with its decisions.
import { isDeepStrictEqual } from 'node:util';
import { CLASSIFIER, DIACRITIZER, type ExclusionReason, type Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { toContext } from '../hebrew/sentence.ts';
import { readFingerprint } from '../models/pretrained/store.ts';
import { BUILT_IN, resolveEncoder } from '../models/registry.ts';
import type { ModelRun } from '../models/run.ts';
import { updateRisks } from '../review/queue-flags.ts';
import { resolveMergedVotes } from '../state/analysis-merges.ts';
import { loadReviewStates } from '../state/occurrence-state.ts';
import { computeVerdict, type ReviewState } from '../state/review-state.ts';
import { chunks } from '../util/chunks.ts';
import type { DecidedReading } from './observations.ts';
import { RiskModel, type RiskModelInput } from './risk-model.ts';

/** A risk model, with the versions of the inputs that it was prepared from. */
export interface PreparedRiskModel {
  version: number;
  models: RiskModelInput['models'];
  keys: OccurrenceKey[];
  riskModel: RiskModel;
}

const ROWS_AT_A_TIME = 500;

/** These exclusions say that the target is none of the listed readings. The others say nothing of its reading. */
const REASONS_MEANING_OTHER: readonly ExclusionReason[] = ['typo', 'not-hebrew'];

/**
 * Takes no job lock, so it can run beside an import. If the votes change meanwhile it stops writing, and the
 * homograph stays outdated. Returns what the next call for this homograph should be given as `earlier`.
 */
export async function learnHomograph(
  corpus: Corpus,
  run: ModelRun,
  homograph: string,
  earlier?: PreparedRiskModel,
): Promise<PreparedRiskModel | undefined> {
  const state = corpus.read(() => {
    const versions = corpus.learning.loadVersions(homograph);
    if (!versions) return null;
    // Removing or replacing an encoder changes nothing in the corpus.
    const models = findModels(corpus, homograph);
    const isReusable = versions.inputs === earlier?.version && isDeepStrictEqual(models, earlier.models);
    const fresh = isReusable ? null : loadInput(corpus, homograph, models);
    return { versions, models, fresh, computeReviewState: loadReviewStates(corpus, { homograph }) };
  });
  if (!state) return earlier;
  const { versions, models, fresh, computeReviewState } = state;
  const { keys, riskModel } = fresh
    ? { keys: fresh.keys, riskModel: await RiskModel.prepare(run, fresh.input, earlier?.riskModel) }
    : earlier!;
  const decided = keys.map((key) => toDecided(computeReviewState(key)));
  const { assessments, reliability } = await riskModel.estimate(run, decided);

  const rows = keys.map((key, row) => [key, assessments[row]!] as const).sort(([a], [b]) => a - b);
  const isCurrent = (): boolean => corpus.learning.loadVersions(homograph)?.inputs === versions.inputs;
  corpus.writeInChunks(chunks(rows, ROWS_AT_A_TIME), (some) => {
    if (isCurrent()) updateRisks(corpus, homograph, some);
  });
  corpus.write(() => {
    if (!isCurrent()) return;
    corpus.counts.saveReliability(homograph, reliability);
    corpus.learning.markLearnt(homograph, versions);
  });
  return { version: versions.inputs, models, keys, riskModel };
}

function toDecided(review: ReviewState): DecidedReading | null {
  const reading = toDecidedReading(review);
  // Copies that agree may log their decisions in either order.
  return reading === null ? null : { reading, batch: review.decisions.map(({ batch }) => batch).sort()[0]! };
}

function toDecidedReading(review: ReviewState): Reading | null {
  const verdict = computeVerdict(review);
  if (verdict !== 'excluded') return verdict === 'conflict' ? null : verdict;
  return review.decisions.every(({ act }) => 'reason' in act && REASONS_MEANING_OTHER.includes(act.reason))
    ? 'other'
    : null;
}

function loadInput(corpus: Corpus, homograph: string, models: RiskModelInput['models']) {
  // An id is a hash, so this order is as good as random, and the same in every copy.
  const occurrences = corpus.occurrences.load({ homograph }).sort((a, b) => (a.id < b.id ? -1 : 1));
  const votes = corpus.votes.load({ homograph });
  const merges = corpus.inventory.loadAnalysisMerges({ homograph });
  const sentences = occurrences.map(({ key, sentence }) => ({
    context: toContext(sentence, homograph),
    votes: resolveMergedVotes(votes.get(key) ?? [], merges.get(key)),
  }));
  const input: RiskModelInput = { analyses: corpus.inventory.listAnalyses(homograph), sentences, models };
  return { keys: occurrences.map(({ key }) => key), input };
}

/** Once any of Magiah's classifiers has run, the risk model uses vectors: the installed encoder's if that one voted. */
function findModels(corpus: Corpus, homograph: string): RiskModelInput['models'] {
  const model = corpus.votes.findLastRun(homograph, CLASSIFIER.name)?.model;
  if (model === undefined) return null;
  const hasOwnDiacritizer = corpus.votes.findLastRun(homograph, DIACRITIZER.name)?.model === BUILT_IN;
  return {
    encoder: resolveEncoder(model),
    fingerprint: readFingerprint(model),
    sources: [CLASSIFIER.name, ...(hasOwnDiacritizer ? [DIACRITIZER.name] : [])],
  };
}
