// A network with its optimizer, Adam (Kingma and Ba). The gradients are the library's.
import { defaultDevice, grad, init, jit, numpy as np, tree } from '@jax-js/jax';
import { forward, type Parameters, type Sides } from './network.ts';

await init('wasm');
defaultDevice('wasm');

export const RATE = 0.005;
const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-8;

/** A weight, and the running means of its gradient and of that gradient's square. */
type Slot = [weight: np.Array, mean: np.Array, square: np.Array];

/** `truths` holds each sentence's weight at its class, and zeros elsewhere. */
const gradientOf = jit(
  grad((parameters: Parameters, sides: Sides, truths: np.Array) =>
    forward(parameters, sides).mul(truths).sum().neg(),
  ),
);

const predict = jit(forward);

const adam = jit(([weight, mean, square]: Slot, gradient: np.Array, rate: np.Array): Slot => {
  mean = mean.mul(MEAN_DECAY).add(gradient.ref.mul(1 - MEAN_DECAY));
  square = square.mul(SQUARE_DECAY).add(np.square(gradient).mul(1 - SQUARE_DECAY));
  return [weight.sub(mean.ref.mul(rate).div(np.sqrt(square.ref).add(EPSILON))), mean, square];
});

/** Arrays are lazy, and carry along all the work that nobody has read yet. */
function settle(arrays: readonly np.Array[]): void {
  for (const array of arrays) array.ref.dataSync();
}

export class AdamTrainer {
  readonly #shape: ReturnType<typeof tree.structure>;
  #slots: Slot[];
  #kept: np.Array[] = [];
  #steps = 0;

  constructor(parameters: Parameters) {
    this.#shape = tree.structure(parameters);
    this.#slots = tree
      .leaves(parameters)
      .map((weight) => [weight, np.zeros(weight.shape), np.zeros(weight.shape)]);
    this.keep();
  }

  learn(sides: Sides, truths: np.Array): void {
    const gradients = tree.leaves(gradientOf(this.#parameters(), sides, truths));
    settle(gradients);
    const steps = ++this.#steps;
    const rate = (RATE * Math.sqrt(1 - SQUARE_DECAY ** steps)) / (1 - MEAN_DECAY ** steps);
    this.#slots = this.#slots.map((slot, at) => adam(slot, gradients[at]!, np.array(Float32Array.of(rate))));
    settle(this.#slots.map(([weight]) => weight));
  }

  /** Log probabilities, a sentence after a sentence. */
  predict(sides: Sides): Float32Array {
    return predict(this.#parameters(), sides).dataSync() as Float32Array;
  }

  /** Remembers the weights as they are, for `revert`. */
  keep(): void {
    tree.dispose(this.#kept);
    this.#kept = this.#slots.map(([weight]) => weight.ref);
  }

  revert(): void {
    this.#slots.forEach((slot, at) => {
      slot[0].dispose();
      slot[0] = this.#kept[at]!.ref;
    });
  }

  dispose(): void {
    tree.dispose([this.#slots, this.#kept]);
  }

  #parameters(): Parameters {
    const weights = this.#slots.map(([weight]) => weight.ref);
    return tree.unflatten(this.#shape, weights) as Parameters;
  }
}
