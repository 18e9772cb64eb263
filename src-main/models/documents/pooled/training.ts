import { stopIfCancelled } from '../../../jobs/jobs.ts';
import { createWeights, train, type Choice } from './model.ts';

const MAX_EPOCHS = 3;
/** Fewer epochs are run on more examples. */
const MAX_STEPS = 200_000;

export interface Example {
  choice: Choice;
  /** -1 where there is none. */
  label: number;
  /** Its place in the shuffled order. */
  priority: number;
}

export function trainWeights(examples: readonly Example[], stopFlag: Int32Array): Float32Array {
  const shuffled = examples.toSorted((a, b) => a.priority - b.priority);
  const weights = createWeights();
  const steps = shuffled.length * Math.min(MAX_EPOCHS, Math.ceil(MAX_STEPS / shuffled.length));
  for (let step = 0; step < steps; step++) {
    stopIfCancelled(stopFlag);
    const { choice, label } = shuffled[step % shuffled.length]!;
    if (label >= 0) train(weights, choice, label, step / steps);
  }
  return weights;
}
