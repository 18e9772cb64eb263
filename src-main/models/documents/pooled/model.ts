// A conditional logit model with hashed weights, trained by AdaGrad. It holds one model for each fold, side by side in
// memory, so that one pass trains them all.
import { softmax } from '../../../stats/vectors.ts';
import { FOLDS } from '../../linear/folds.ts';
import { mixHash } from '../../linear/hash.ts';

const SLOTS = 2 ** 20;
const LEARNING_RATE = 0.035;
/** Keeps a rare feature's first steps short. */
const INITIAL_SQUARES = 0.3;
/** A smaller gradient is not worth a pass over the weights. */
const NEGLIGIBLE = 0.01;
const NOISE = 0.01;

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

/** Returns what takes one step on a labelled choice, in every model but its own fold's. */
export function buildTrainer(weights: Float32Array): (choice: Choice, label: number) => void {
  const squares = new Float32Array(weights.length).fill(INITIAL_SQUARES);
  return (choice, label) => {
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
      // A label that the model all but rules out may be one of the errors, and counts for less.
      const trust = probabilities[label]! / (probabilities[label]! + NOISE);
      for (let analysis = 0; analysis < members.length; analysis++) {
        const error = trust * (probabilities[analysis]! - Number(analysis === label));
        for (const part of members[analysis]!) gradients[part * FOLDS + fold]! += error;
      }
    }

    for (let part = 0; part < parts.length; part++) {
      for (let fold = 0; fold < FOLDS; fold++) {
        const gradient = gradients[part * FOLDS + fold]!;
        if (Math.abs(gradient) < NEGLIGIBLE) continue;
        for (let at = 0; at < context.length; at++) {
          const slot = findSlot(parts[part]!, context[at]!) + fold;
          squares[slot]! += gradient * gradient;
          weights[slot]! -= (LEARNING_RATE * gradient) / Math.sqrt(squares[slot]!);
        }
      }
    }
  };
}
