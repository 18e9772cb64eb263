// A conditional logit model with hashed weights, trained by stochastic gradient descent. It holds one model for each fold, side by side in
// memory, so that one pass trains them all.
import { softmax } from '../../../stats/vectors.ts';
import { FOLDS } from '../../linear/folds.ts';
import { mixHash } from '../../linear/hash.ts';

const SLOTS = 2 ** 20;
/** At the first step. It falls to 0. */
const LEARNING_RATE = 0.04;
/** A smaller gradient is not worth a pass over the weights. */
const NEGLIGIBLE = 0.01;
/**
 * At the last step, a label that the model gives this probability counts for half, since it may be an error. Earlier
 * the model knows too little to doubt as much.
 */
const DOUBTFUL = 0.15;

/** The analyses of which one is to be chosen. */
export interface Candidates {
  /** The hashes of the parts that some of them have and others lack. The rest would cancel. */
  parts: number[];
  /** For each analysis, its indexes into `parts`. */
  members: number[][];
}

export interface Choice {
  candidates: Candidates;
  /** The hashes of the context's features. */
  context: Int32Array;
  fold: number;
  /** An analysis's log prior, for the model that is not trained on `heldOut`. */
  computePrior(analysis: number, heldOut: number): number;
}

export function toCandidates(partsByAnalysis: readonly (readonly number[])[]): Candidates {
  const parts = [...new Set(partsByAnalysis.flat())].filter(
    (part) => !partsByAnalysis.every((own) => own.includes(part)),
  );
  return {
    parts,
    members: partsByAnalysis.map((own) => [...parts.keys()].filter((at) => own.includes(parts[at]!))),
  };
}

/** In shared memory, so that passing them to a thread copies nothing. */
export function createWeights(): Float32Array {
  return new Float32Array(new SharedArrayBuffer(SLOTS * FOLDS * Float32Array.BYTES_PER_ELEMENT));
}

const findSlot = (part: number, feature: number): number => (mixHash(part, feature) & (SLOTS - 1)) * FOLDS;

/** By the model that was not trained on the choice's fold. */
export function predict(weights: Float32Array, choice: Choice): Float64Array {
  const { candidates, context, fold } = choice;
  const scores = candidates.parts.map((part) => {
    let score = 0;
    for (let at = 0; at < context.length; at++) score += weights[findSlot(part, context[at]!) + fold]!;
    return score;
  });
  return computeProbabilities(choice, fold, (part) => scores[part]!);
}

function computeProbabilities(
  choice: Choice,
  fold: number,
  scorePart: (part: number) => number,
): Float64Array {
  const { members } = choice.candidates;
  const logits = new Float64Array(members.length);
  for (let analysis = 0; analysis < members.length; analysis++) {
    logits[analysis] = choice.computePrior(analysis, fold);
    for (const part of members[analysis]!) logits[analysis]! += scorePart(part);
  }
  return softmax(logits);
}

/** Takes one step on a labelled choice, in every model but its own fold's. `progress` runs from 0 to 1. */
export function train(weights: Float32Array, choice: Choice, label: number, progress: number): void {
  const learningRate = LEARNING_RATE * (1 - progress);
  const doubtful = DOUBTFUL * progress + Number.EPSILON;
  const { context, candidates } = choice;
  const { parts, members } = candidates;
  const scores = new Float64Array(parts.length * FOLDS);
  for (let part = 0; part < parts.length; part++) {
    for (let at = 0; at < context.length; at++) {
      const slot = findSlot(parts[part]!, context[at]!);
      for (let fold = 0; fold < FOLDS; fold++) scores[part * FOLDS + fold]! += weights[slot + fold]!;
    }
  }

  const gradients = new Float64Array(scores.length);
  for (let fold = 0; fold < FOLDS; fold++) {
    if (fold === choice.fold) continue;
    const probabilities = computeProbabilities(choice, fold, (part) => scores[part * FOLDS + fold]!);
    const trust = probabilities[label]! / (probabilities[label]! + doubtful);
    for (let analysis = 0; analysis < members.length; analysis++) {
      const error = trust * (probabilities[analysis]! - Number(analysis === label));
      for (const part of members[analysis]!) gradients[part * FOLDS + fold]! += error;
    }
  }

  for (let part = 0; part < parts.length; part++) {
    for (let fold = 0; fold < FOLDS; fold++) {
      const gradient = gradients[part * FOLDS + fold]!;
      if (Math.abs(gradient) < NEGLIGIBLE) continue;
      for (let at = 0; at < context.length; at++)
        weights[findSlot(parts[part]!, context[at]!) + fold]! -= learningRate * gradient;
    }
  }
}
