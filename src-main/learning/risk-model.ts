// One homograph's risks, as a pure function of its sentences, votes and decisions. Votes and model scores give the
// prior, and a Bayesian regression on the expert's decisions gives the posterior.
import { SUSPECT_RISK, type Analysis, type Vote } from '../concepts/index.ts';
import type { StoredAssessment } from '../corpus/stores/assessments.ts';
import type { Context } from '../hebrew/sentence.ts';
import { buildMatrix, type FeatureMatrix } from '../models/linear/feature-matrix.ts';
import type { ModelRun } from '../models/run.ts';
import {
  assessHomograph,
  assessPosterior,
  estimateReliability,
  type HomographAssessment,
} from '../stats/assess.ts';
import { indexOfReading } from '../stats/vote-table.ts';
import { buildDesignMatrix, type DesignMatrix } from './design-matrix.ts';
import { loadModelScores } from './model-scores.ts';
import { dropSelectionBias, type DecidedReading } from './observations.ts';
import { computePriors, computePosteriors } from './posterior.ts';

export interface RiskModelInput {
  analyses: readonly Analysis[];
  /** In an order that is independent of their labels, and the same in every copy of the corpus. */
  sentences: readonly { context: Context; votes: readonly Vote[] }[];
  /** The encoder behind the homograph's classifier, and the sources whose votes the model scores replace. */
  models: {
    encoder: string;
    /** Tells apart the revisions of an installed encoder. */
    fingerprint?: string | null;
    sources: readonly string[];
  } | null;
}

interface RiskEstimates {
  assessments: StoredAssessment[];
  reliability: Map<string, number>;
}

/** Without model scores every label has some risk, so a label is suspect only if decisions raise it by this factor. */
const SUSPECT_RISE = 2;

/** Holds what does not depend on the decisions, so that each new one costs little. */
export class RiskModel {
  readonly #input: RiskModelInput;
  readonly #votes: HomographAssessment;
  readonly #design: DesignMatrix;
  #matrix: FeatureMatrix | undefined;

  /** Reuses the feature matrix of `earlier` if the sentences and the encoder are the same. */
  static async prepare(run: ModelRun, input: RiskModelInput, earlier?: RiskModel): Promise<RiskModel> {
    const { analyses, sentences, models } = input;
    const digits = analyses.map(({ digit }) => digit);
    const occurrences = sentences.map(({ votes }) => ({
      votes: votes.filter(({ source }) => !models?.sources.includes(source.name)),
    }));
    const votes = assessHomograph(digits, occurrences);
    const modelScores =
      models &&
      (await loadModelScores(run, {
        model: models.encoder,
        analyses,
        examples: votes.assessments.map(({ consensus }, row) => ({
          context: sentences[row]!.context,
          label: consensus === 'other' ? null : consensus,
        })),
      }));
    if (models && !modelScores) return RiskModel.prepare(run, { ...input, models: null }, earlier);
    const model = new RiskModel(input, votes, buildDesignMatrix(occurrences, votes, modelScores));
    if (earlier && haveSameFeatures(earlier.#input, input)) model.#matrix = earlier.#matrix;
    return model;
  }

  private constructor(input: RiskModelInput, votes: HomographAssessment, design: DesignMatrix) {
    this.#input = input;
    this.#votes = votes;
    this.#design = design;
  }

  /** `decided` has the decision on each sentence, or null. A decided sentence keeps its prior risk. */
  async estimate(run: ModelRun, decided: readonly (DecidedReading | null)[]): Promise<RiskEstimates> {
    const design = this.#design;
    const { readings } = design;
    const hasModelScores = this.#input.models !== null;
    const observations = decided.flatMap((decision, row) =>
      decision ? [{ ...decision, row, reading: indexOfReading(readings, decision.reading) }] : [],
    );
    const priors = hasModelScores ? computePriors(design) : this.#votes.posteriors;
    let posteriors = priors;
    if (observations.length > 0 && readings.length > 1) {
      this.#matrix ??= await loadMatrix(run, this.#input);
      const risks = priors.map((probabilities, row) => 1 - (probabilities[design.labels[row]!] ?? 0));
      const unbiased = dropSelectionBias(observations, design.labels, risks);
      posteriors = computePosteriors(design, this.#matrix, observations, unbiased);
    }

    const assessments = this.#votes.assessments.map((byVotes, row): StoredAssessment => {
      if (byVotes.suggestion === null && !hasModelScores) return { ...byVotes, isSuspected: false };
      const probabilities = (decided[row] === null ? posteriors : priors)[row]!;
      const assessment = assessPosterior(readings, probabilities, byVotes.consensus);
      const threshold = Math.max(SUSPECT_RISK, hasModelScores ? 0 : SUSPECT_RISE * byVotes.risk);
      return { ...assessment, isSuspected: byVotes.consensus !== null && assessment.risk >= threshold };
    });
    const bestKnown = [...posteriors];
    for (const { row, reading } of observations)
      bestKnown[row] = Float64Array.from(readings, (_, k) => Number(k === reading));
    return { assessments, reliability: estimateReliability(readings, this.#input.sentences, bestKnown) };
  }
}

function haveSameFeatures(a: RiskModelInput, b: RiskModelInput): boolean {
  const isSame = (x: Context, y: Context): boolean => x.before === y.before && x.after === y.after;
  return (
    a.models?.encoder === b.models?.encoder &&
    a.models?.fingerprint === b.models?.fingerprint &&
    a.sentences.length === b.sentences.length &&
    a.sentences.every(({ context }, row) => isSame(context, b.sentences[row]!.context))
  );
}

async function loadMatrix(run: ModelRun, { sentences, models }: RiskModelInput): Promise<FeatureMatrix> {
  const contexts = sentences.map(({ context }) => context);
  return buildMatrix(sentences, models && (await run.loadVectors(models.encoder, contexts)));
}
