// Fitted on real and simulated errors, by the method in docs/risk.md. All are in units of log odds.

/** How much a signal counts before any decision, and how far a homograph and each of its labels may differ. */
export interface Coefficient {
  weight: number;
  spread: number;
  spreadByLabel: number;
}

/** What speaks for a listed reading, against the label. */
export const LISTED = {
  votes: { weight: 0.48, spread: 0.035, spreadByLabel: 0.115 },
  classifier: { weight: 0.44, spread: 0.025, spreadByLabel: 0.065 },
  vectors: { weight: 2.22, spread: 0.6, spreadByLabel: 1.05 },
  pointing: { weight: 0.145, spread: 0.02, spreadByLabel: 0.015 },
} satisfies Record<string, Coefficient>;

/** What speaks for a reading that no label has. */
export const UNLISTED = {
  constant: { weight: -1.28, spread: 1.6, spreadByLabel: 2.1 },
  misfit: { weight: 1.05, spread: 3.2, spreadByLabel: 0 },
  leverage: { weight: 0.3, spread: 1.05, spreadByLabel: 0 },
} satisfies Record<string, Coefficient>;

/** Trust in one source's answers. Taggers differ more than other sources do. */
export const SOURCE: Coefficient = { weight: 0, spread: 0.45, spreadByLabel: 0 };
export const TAGGER: Coefficient = { weight: 0, spread: 1.6, spreadByLabel: 0 };
/** Trust in one label, which in a gold folder is one file. */
export const LABEL: Coefficient = { weight: 0, spread: 0, spreadByLabel: 1.1 };

/** The prior variance of a reading's score that sentences share when their features are equal. */
export const SIMILARITY = { lexical: 36, vectors: 4.7, unlistedVectors: 35 };

/** Ridge penalties: of the signal `vectors`, and of the regression that carries corrections to like sentences. */
export const PENALTIES = { vectors: 1.8, corrections: 0.5 };
export const CORRECTIONS_WEIGHT = 2.2;

/** Multiplies the final scores. */
export const SHARPNESS = 1.05;

/** For each error found, so many more are expected that no signal points to. */
export const HIDDEN_ERRORS = 0.015;

/** The votes are never taken to rule a reading out beyond this probability. */
export const MIN_CHANCE = { withModels: 1e-5, votesAlone: 1e-3 };
