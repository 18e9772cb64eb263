/** Processors without VNNI add two products in 16 bits, which larger weights could overflow. */
const WEIGHT_STEPS = 64;

export interface Linear {
  /** A row for each output. */
  weights: Float32Array;
  bias: Float32Array;
}

/** Each array has a number for each input channel. The input is quantized as `(x - centre) * gain`. */
export interface Calibration {
  mean: Float32Array;
  centre: Float32Array;
  gain: Float32Array;
}

/** Symmetric quantization: rounds a row to integers at most `steps` from zero, and returns the size of a step. */
export function quantizeRow(row: Float32Array, steps: number, into: Int8Array): number {
  let peak = 0;
  for (let i = 0; i < row.length; i++) if (Math.abs(row[i]!) > peak) peak = Math.abs(row[i]!);
  const step = peak / steps || 1;
  // Truncating a positive number is faster than `Math.floor`.
  for (let i = 0; i < row.length; i++) into[i] = ((row[i]! / step + 128.5) | 0) - 128;
  return step;
}

/**
 * Quantizes a linear map for calibrated inputs, with a column of bytes and a scale for each output. Bias correction
 * cancels the rounding error at the mean input, which is most of the error where a row has one very large weight.
 */
export function quantizeLinear(
  { weights, bias }: Linear,
  { mean, centre, gain }: Calibration,
): { weights: Int8Array; scales: Float32Array; bias: Float32Array } {
  const [inputs, outputs] = [weights.length / bias.length, bias.length];
  const result = {
    weights: new Int8Array(weights.length),
    scales: new Float32Array(outputs),
    bias: bias.slice(),
  };
  const calibratedMean = mean.map((value, input) => (value - centre[input]!) * gain[input]!);
  const [row, bytes] = [new Float32Array(inputs), new Int8Array(inputs)];
  for (let output = 0; output < outputs; output++) {
    let [exact, rounded] = [0, 0];
    for (let input = 0; input < inputs; input++) {
      const weight = weights[output * inputs + input]!;
      exact += weight * mean[input]!;
      row[input] = weight / gain[input]!;
    }
    const step = quantizeRow(row, WEIGHT_STEPS, bytes);
    for (let input = 0; input < inputs; input++) {
      rounded += bytes[input]! * calibratedMean[input]!;
      result.weights[input * outputs + output] = bytes[input]!;
    }
    result.scales[output] = step;
    result.bias[output]! += exact - rounded * step;
  }
  return result;
}
