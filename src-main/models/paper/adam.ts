// Trains a network's parameters with Adam (Kingma and Ba 2015), on gradients from jax-js.
import { defaultDevice, grad, init, jit, numpy as np, tree } from '@jax-js/jax';
import { forward, type Parameters, type Sides } from './network.ts';

await init('wasm');
defaultDevice('wasm');

export const LEARNING_RATE = 0.005;
const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-8;

/** A weight, and the running means of its gradient and of that gradient's square. */
type Slot = [weight: np.Array, mean: np.Array, square: np.Array];

/** The gradient of the cross-entropy. `targets` holds each sentence's weight at its class, and zeros elsewhere. */
const computeGradient = jit(
  grad((parameters: Parameters, sides: Sides, targets: np.Array) =>
    forward(parameters, sides).mul(targets).sum().neg(),
  ),
);

const predict = jit(forward);

const adam = jit(([weight, mean, square]: Slot, gradient: np.Array, rate: np.Array): Slot => {
  mean = mean.mul(MEAN_DECAY).add(gradient.ref.mul(1 - MEAN_DECAY));
  square = square.mul(SQUARE_DECAY).add(np.square(gradient).mul(1 - SQUARE_DECAY));
  return [weight.sub(mean.ref.mul(rate).div(np.sqrt(square.ref).add(EPSILON))), mean, square];
});

/** Forces evaluation: jax-js arrays are lazy, and keep all their pending work in memory. */
function materialize(arrays: readonly np.Array[]): void {
  for (const array of arrays) array.ref.dataSync();
}

export class AdamTrainer {
  readonly #shape: ReturnType<typeof tree.structure>;
  #slots: Slot[];
  #checkpoint: np.Array[] = [];
  #steps = 0;

  constructor(parameters: Parameters) {
    this.#shape = tree.structure(parameters);
    this.#slots = tree
      .leaves(parameters)
      .map((weight) => [weight, np.zeros(weight.shape), np.zeros(weight.shape)]);
    this.saveCheckpoint();
  }

  step(sides: Sides, targets: np.Array): void {
    const gradients = tree.leaves(computeGradient(this.#parameters(), sides, targets));
    materialize(gradients);
    const steps = ++this.#steps;
    const rate = (LEARNING_RATE * Math.sqrt(1 - SQUARE_DECAY ** steps)) / (1 - MEAN_DECAY ** steps);
    this.#slots = this.#slots.map((slot, at) => adam(slot, gradients[at]!, np.array(Float32Array.of(rate))));
    materialize(this.#slots.map(([weight]) => weight));
  }

  /** Log probabilities, a row for each sentence. */
  predict(sides: Sides): Float32Array {
    return predict(this.#parameters(), sides).dataSync() as Float32Array;
  }

  saveCheckpoint(): void {
    tree.dispose(this.#checkpoint);
    this.#checkpoint = this.#slots.map(([weight]) => weight.ref);
  }

  restoreCheckpoint(): void {
    this.#slots.forEach((slot, at) => {
      slot[0].dispose();
      slot[0] = this.#checkpoint[at]!.ref;
    });
  }

  dispose(): void {
    tree.dispose([this.#slots, this.#checkpoint]);
  }

  #parameters(): Parameters {
    const weights = this.#slots.map(([weight]) => weight.ref);
    return tree.unflatten(this.#shape, weights) as Parameters;
  }
}
