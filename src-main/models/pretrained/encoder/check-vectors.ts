import type { Context } from '../../../hebrew/sentence.ts';
import { say } from '../../../i18n/say.ts';
import { argmax } from '../../../stats/vectors.ts';
import { standardize } from '../../linear/feature-matrix.ts';
import { fitRidgeLeaveOneOut } from '../../linear/ridge.ts';
import { UnsuitableModel } from '../unsuitable.ts';
import type { Encoder } from './encoder.ts';

/** The threshold lies between the accuracies of untrained or mismatched encoders and those of real ones. */
const MIN_ACCURACY = 0.7;
const PENALTY = 1;

/**
 * The leave-one-out accuracy of ridge regression on the encoder's vectors alone. `sample` has the sentences by
 * homograph and then by analysis. Refuses an encoder that does little better than a random one.
 */
export async function checkVectors(
  encoder: Encoder,
  sample: readonly Context[][][],
  progress: (share: number) => void,
): Promise<number> {
  const total = sample.flat(2).length;
  let [done, right] = [0, 0];
  for (const analyses of sample) {
    const vectors: Float32Array[] = [];
    for (const contexts of analyses) {
      progress(done / total);
      vectors.push(...(await encoder.encode(contexts)));
      done += contexts.length;
    }
    if (!vectors.every((vector) => vector.every(Number.isFinite)))
      throw new UnsuitableModel(say`its vectors hold NaN or infinity`);
    const labels = Int32Array.from(analyses.flatMap((contexts, label) => contexts.map(() => label)));
    const { scores } = fitRidgeLeaveOneOut(standardize(vectors, 1), labels, analyses.length, PENALTY);
    right += labels.filter((label, row) => argmax(scores.map((ofClass) => ofClass[row]!)) === label).length;
  }
  const accuracy = right / total;
  if (accuracy >= MIN_ACCURACY) return accuracy;
  throw new UnsuitableModel(
    say`it gives nonsense on the sample: its vectors tell the right reading in ${Math.floor(100 * accuracy)}% of the sentences, where at least ${100 * MIN_ACCURACY}% is needed. Its weights may be untrained or not trained on Hebrew, or its tokenizer may be another model's`,
  );
}
