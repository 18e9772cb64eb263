// The risk model's hyperparameters, fitted on real and simulated errors (bench/errors). Scores are in log odds.

/** A coefficient's hierarchical normal prior: a homograph, and each of its labels, deviate from the mean. */
export interface Prior {
  mean: number;
  deviation: number;
  deviationByLabel: number;
}

/** The features of a listed reading, against the label. */
export const LISTED = {
  votes: { mean: 0.48, deviation: 0.035, deviationByLabel: 0.115 },
  classifier: { mean: 0.44, deviation: 0.025, deviationByLabel: 0.065 },
  vectors: { mean: 2.22, deviation: 0.6, deviationByLabel: 1.05 },
  pointing: { mean: 0.145, deviation: 0.02, deviationByLabel: 0.015 },
} satisfies Record<string, Prior>;

/** The features of a reading that no label has. */
export const UNLISTED = {
  constant: { mean: -1.28, deviation: 1.6, deviationByLabel: 2.1 },
  misfit: { mean: 1.05, deviation: 3.2, deviationByLabel: 0 },
  leverage: { mean: 0.3, deviation: 1.05, deviationByLabel: 0 },
} satisfies Record<string, Prior>;

/** Trust in one source's answers. Taggers differ more than other sources do. */
export const SOURCE: Prior = { mean: 0, deviation: 0.45, deviationByLabel: 0 };
export const TAGGER: Prior = { mean: 0, deviation: 1.6, deviationByLabel: 0 };
/** Trust in one label, which in a gold folder is one file. */
export const LABEL: Prior = { mean: 0, deviation: 0, deviationByLabel: 1.1 };

/** The prior variance of a reading's score that sentences share when their features are equal. */
export const VARIANCES = { lexical: 36, vectors: 4.7, unlistedVectors: 35 };

/** Ridge penalties: of the score `vectors`, and of the regression that carries corrections to similar sentences. */
export const PENALTIES = { vectors: 1.8, corrections: 0.5 };
export const CORRECTIONS_WEIGHT = 2.2;

/** Multiplies the final scores. */
export const LOGIT_SCALE = 1.05;

/** For each error found, so many more are expected that no model detects. */
export const HIDDEN_ERRORS = 0.015;

/** A floor under the probability that the votes give a reading. */
export const MIN_PROBABILITY = { withModels: 1e-5, votesAlone: 1e-3 };
