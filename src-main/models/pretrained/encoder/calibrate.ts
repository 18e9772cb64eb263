// A few outlier channels of a layer's inputs would use up the eight bits, so they are scaled down and their weights
// up, as in SmoothQuant. Calibration finds them by running the model in 32-bit floats, one layer at a time to save
// memory.
import { sum } from 'd3-array';
import { openSession, Tensor } from '../../runtime.ts';
import type { Checkpoint } from './checkpoint.ts';
import { addEmbeddings, addLayer, type LinearBackend, type LinearInput } from './layers.ts';
import { GraphBuilder } from './onnx.ts';
import type { Calibration } from './quantize.ts';

export type LayerCalibration = Record<LinearInput, Calibration>;

/** An activation of this size is ordinary, even in a layer where most channels never fire. */
const ORDINARY_ACTIVATION = 2;

/** Gives the calibration of each of the first `layers` in turn. `sentences` are token ids. */
export async function* calibrateLayers(
  checkpoint: Checkpoint,
  layers: number,
  sentences: readonly (readonly number[])[],
): AsyncGenerator<LayerCalibration> {
  const { width, innerWidth } = checkpoint.architecture;
  let states: Tensor[] = sentences.map((ids) => {
    const words = new Float32Array(ids.length * width);
    ids.forEach((id, place) => words.set(checkpoint.readWordEmbeddings(id, 1), place * width));
    return new Tensor(words, [1, ids.length, width]);
  });
  for (let layer = 0; layer < layers; layer++) {
    const session = await openSession(buildFloatLayer(checkpoint, layer));
    const results: Readonly<Record<string, Tensor>>[] = [];
    try {
      for (const state of states) results.push(await session.run({ state }));
    } finally {
      await session.release();
    }
    states = results.map(({ output }) => output!);
    const calibrate = (input: LinearInput): Calibration => {
      const values = results.map((result) => result[input]!.data as Float32Array);
      const mean = computeMean(values, input === 'activated' ? innerWidth : width);
      if (input !== 'activated') return { mean, centre: mean, gain: computeGain(values, mean, 0) };
      // An activation is mostly near zero, which must stay exact, so it is not centred.
      const centre = new Float32Array(innerWidth);
      return { mean, centre, gain: computeGain(values, centre, ORDINARY_ACTIVATION) };
    };
    yield {
      input: calibrate('input'),
      attended: calibrate('attended'),
      normalized: calibrate('normalized'),
      activated: calibrate('activated'),
    };
  }
}

function buildFloatLayer(checkpoint: Checkpoint, layer: number): Uint8Array {
  const graph = new GraphBuilder();
  const { width, innerWidth } = checkpoint.architecture;
  const shape = [1, 'length', width];
  const floatBackend: LinearBackend = (input, x) => {
    graph.output(input, x, [1, 'length', input === 'activated' ? innerWidth : width]);
    return ({ weights, bias }) => {
      const matrix = graph.weights(weights, [bias.length, weights.length / bias.length]);
      return graph.op('Add', [graph.op('MatMul', [x, graph.op('Transpose', [matrix])]), graph.weights(bias)]);
    };
  };
  const state = graph.input('state', 'FLOAT', shape);
  const x = layer === 0 ? addEmbeddings(graph, checkpoint, state) : state;
  graph.output('output', addLayer(graph, checkpoint, floatBackend, layer, x), shape);
  return graph.serialize();
}

function computeMean(sentences: readonly Float32Array[], width: number): Float32Array {
  const pieces = sum(sentences, (values) => values.length / width);
  const mean = new Float32Array(width);
  for (const values of sentences)
    for (let i = 0; i < values.length; i++) mean[i % width]! += values[i]! / pieces;
  return mean;
}

/** Shrinks the channels that stray further from their centre than the median one does, and than `ordinary`. */
function computeGain(
  sentences: readonly Float32Array[],
  centre: Float32Array,
  ordinary: number,
): Float32Array {
  const width = centre.length;
  const ranges = new Float32Array(width);
  for (const values of sentences) {
    for (let i = 0; i < values.length; i++)
      ranges[i % width] = Math.max(ranges[i % width]!, Math.abs(values[i]! - centre[i % width]!));
  }
  const typical = Math.max(ranges.toSorted()[width >> 1]!, ordinary);
  return ranges.map((range) => (range > typical && typical > 0 ? Math.sqrt(typical / range) : 1));
}
