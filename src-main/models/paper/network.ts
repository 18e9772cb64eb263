// The networks, in jax-js. Passing an array to a function gives it up, so one that is needed again goes as `.ref`.
import { nn, numpy as np, tree } from '@jax-js/jax';
import type { Side } from '../../hebrew/sentence.ts';
import type { Random } from '../../stats/resampling.ts';
import type { PaperArchitecture } from './models.ts';
import type { Tables } from './tables.ts';

export const WIDTHS = { embedding: 32, state: 32, hidden: 64 };
const NEIGHBOURS = 3;

// jax-js takes its trees as type aliases, never as interfaces.
type Layer = { weights: np.Array; biases: np.Array };
type Lstm = { weights: np.Array; recurrent: np.Array };
export type Parameters = {
  embeddings?: np.Array;
  lstms?: Record<Side, Lstm>;
  hidden: Layer;
  output: Layer;
};

/** One word of each sentence in a batch. Where a sentence has none, it has zeros. */
export type Step = { vectors?: np.Array; lattices?: np.Array };
/** Each side runs from the sentence's edge to its target. */
export type Sides = Record<Side, Step[]>;

export function initializeParameters(
  { reader }: PaperArchitecture,
  { vectors, lattices }: Tables,
  classes: number,
  random: Random,
): Parameters {
  /** Glorot uniform initialization. */
  const matrix = (rows: number, columns: number): np.Array => {
    const limit = Math.sqrt(6 / (rows + columns));
    const values = Float32Array.from({ length: rows * columns }, () => (2 * random() - 1) * limit);
    return np.array(values, { shape: [rows, columns] });
  };
  const layer = (inputs: number, outputs: number): Layer => ({
    weights: matrix(inputs, outputs),
    biases: np.array(new Float32Array(outputs)),
  });
  const { embedding, state, hidden } = WIDTHS;
  const word = (vectors?.width ?? 0) + (lattices ? embedding : 0);
  const lstm = (): Lstm => ({ weights: matrix(word, 4 * state), recurrent: matrix(state, 4 * state) });
  return {
    ...(lattices && { embeddings: matrix(lattices.width, embedding) }),
    ...(reader === 'bilstm' && { lstms: { before: lstm(), after: lstm() } }),
    hidden: layer(2 * (reader === 'bilstm' ? state : NEIGHBOURS * word), hidden),
    output: layer(hidden, classes),
  };
}

/** Each sentence's log probability of each class. */
export function forward(parameters: Parameters, sides: Sides): np.Array {
  const { embeddings, lstms, hidden, output } = parameters;
  const context = (['before', 'after'] as const).flatMap((side) => {
    const words = sides[side].map((step) => encode(step, embeddings));
    return lstms ? runLstm(lstms[side], words) : words;
  });
  const logits = apply(output, nn.relu(apply(hidden, np.concatenate(context, 1))));
  tree.dispose([parameters, sides]);
  return nn.logSoftmax(logits);
}

/** A word's vector, and the sum of the embeddings of its lattice's features. */
function encode({ vectors, lattices }: Step, embeddings: np.Array | undefined): np.Array {
  const parts = [vectors?.ref, lattices && embeddings && np.matmul(lattices.ref, embeddings.ref)];
  return np.concatenate(
    parts.filter((part) => part !== undefined),
    1,
  );
}

function apply({ weights, biases }: Layer, inputs: np.Array): np.Array {
  return np.matmul(inputs, weights.ref).add(biases.ref);
}

/** The final state. The gates have no biases, so the state stays zero through the padding, which needs no mask. */
function runLstm({ weights, recurrent }: Lstm, words: np.Array[]): np.Array {
  let state = np.zeros([words[0]!.shape[0]!, WIDTHS.state]);
  let memory = state.ref;
  for (const word of words) {
    const gates = np.matmul(word, weights.ref).add(np.matmul(state, recurrent.ref));
    const [input, forget, cell, output] = np.split(gates, 4, 1) as [np.Array, np.Array, np.Array, np.Array];
    memory = nn
      .sigmoid(forget)
      .mul(memory)
      .add(nn.sigmoid(input).mul(np.tanh(cell)));
    state = nn.sigmoid(output).mul(np.tanh(memory.ref));
  }
  memory.dispose();
  return state;
}
