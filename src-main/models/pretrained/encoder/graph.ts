// The graph that is installed: the encoder's first layers, with weights and activations quantized to eight bits.
import { calibrateLayers, type LayerCalibration } from './calibrate.ts';
import type { Checkpoint } from './checkpoint.ts';
import { addEmbeddings, addLayer, type LinearBackend } from './layers.ts';
import { type ExternalFile, GraphBuilder } from './onnx.ts';
import { quantizeLinear } from './quantize.ts';

const MAX_BYTE = 255;
/** The byte that stands for zero. An activation is mostly near zero, and never far below it. */
const ZERO_POINTS = { centred: 128, activated: 20 };
const MIN_PEAK = 1e-6;

/**
 * The graph's output is the mean of the target's pieces. Its last layer is computed for those pieces alone.
 * `sentences` are the token ids to calibrate on.
 */
export async function buildGraph(
  checkpoint: Checkpoint,
  layers: number,
  sentences: readonly (readonly number[])[],
  weights: ExternalFile,
  progress: (share: number) => void,
): Promise<Uint8Array> {
  const { width, activation } = checkpoint.architecture;
  const graph = new GraphBuilder(weights);
  let x = addEmbeddings(graph, checkpoint, graph.input('words', 'FLOAT', ['batch', 'length', width]));
  const targets = graph.input('targets', 'INT64', ['batch', 'pieces', 1]);
  let layer = 0;
  for await (const calibration of calibrateLayers(checkpoint, layers, sentences)) {
    const wanted = layer === layers - 1 ? graph.op('GatherND', [x, targets], { batch_dims: 1 }) : x;
    const backend = buildByteBackend(graph, calibration, activation.minimum);
    x = addLayer(graph, checkpoint, backend, layer, wanted, x);
    progress(++layer / layers);
  }
  graph.output('vectors', graph.op('ReduceMean', [x], { axes: [1], keepdims: 0 }), ['batch', width]);
  return graph.serialize();
}

function buildByteBackend(
  graph: GraphBuilder,
  calibrations: LayerCalibration,
  minActivation: number,
): LinearBackend {
  const scalar = (value: number): string => graph.constant(Float32Array.of(value), []);

  return (input, x) => {
    const calibration = calibrations[input];
    const isActivated = input === 'activated';
    const zero = isActivated ? ZERO_POINTS.activated : ZERO_POINTS.centred;
    // A smaller peak would leave no bytes for the most negative activations.
    const minPeak = Math.max(isActivated ? (-minActivation * (MAX_BYTE - zero)) / zero : 0, MIN_PEAK);
    const gain = graph.constant(calibration.gain);
    const centred = isActivated ? x : graph.op('Sub', [x, graph.constant(calibration.centre)]);
    const calibrated = graph.op('Mul', [centred, gain]);

    // Per-token dynamic quantization: each piece's scale comes from its own largest magnitude, not from its batch.
    const magnitudes = isActivated ? calibrated : graph.op('Abs', [calibrated]);
    const peak = graph.op('Max', [graph.op('ReduceMax', [magnitudes], { axes: [-1] }), scalar(minPeak)]);
    const [step, offset] = [scalar(1 / (MAX_BYTE - zero)), graph.constant(Uint8Array.of(zero), [])];
    const scaled = graph.op('Mul', [calibrated, graph.op('Reciprocal', [peak])]);
    const bytes = graph.op('QuantizeLinear', [scaled, step, offset]);
    return (linear) => {
      const { weights, scales, bias } = quantizeLinear(linear, calibration);
      const matrix = graph.weights(weights, [weights.length / bias.length, bias.length]);
      const operands = [bytes, matrix, step, graph.weights(scales), offset];
      const product = graph.contribOp('MatMulIntegerToFloat', operands);
      return graph.op('Add', [graph.op('Mul', [product, peak]), graph.weights(bias)]);
    };
  };
}
