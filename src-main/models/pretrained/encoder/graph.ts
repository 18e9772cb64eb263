// The graph that is installed: the encoder's first layers, with weights and activations quantized to eight bits.
import { calibrateLayers, type LayerCalibration } from './calibrate.ts';
import type { Checkpoint } from './checkpoint.ts';
import { addEmbeddings, addLayer, type LinearBackend } from './layers.ts';
import { type ExternalFile, GraphBuilder } from './onnx.ts';
import { type Calibration, quantizeLinear } from './quantize.ts';

const MAX_BYTE = 255;
/** The byte that stands for zero. An activation is mostly near zero, and never far below it. */
const ZERO_POINTS = { centred: 128, activated: 20 };
const MIN_PEAK = 1e-6;

interface GraphRequest {
  checkpoint: Checkpoint;
  layers: number;
  /** The token ids of the sentences to calibrate on. */
  sentences: readonly (readonly number[])[];
  weights: ExternalFile;
}

/** The graph's output is the mean of the target's pieces. Its last layer is computed for those pieces alone. */
export async function buildGraph(
  { checkpoint, layers, sentences, weights }: GraphRequest,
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

  /** Per-token dynamic quantization: each piece's scale comes from its own largest magnitude, not from its batch. */
  function quantize(
    x: string,
    magnitudes: string,
    minPeak: number,
    zero: number,
    calibration: Calibration,
  ): ReturnType<LinearBackend> {
    const peak = graph.op('Max', [graph.op('ReduceMax', [magnitudes], { axes: [-1] }), scalar(minPeak)]);
    const [step, offset] = [scalar(1 / (MAX_BYTE - zero)), graph.constant(Uint8Array.of(zero), [])];
    const scaled = graph.op('Mul', [x, graph.op('Reciprocal', [peak])]);
    const bytes = graph.op('QuantizeLinear', [scaled, step, offset]);
    return (linear) => {
      const { weights, scales, bias } = quantizeLinear(linear, calibration);
      const matrix = graph.weights(weights, [weights.length / bias.length, bias.length]);
      const operands = [bytes, matrix, step, graph.weights(scales), offset];
      const product = graph.contribOp('MatMulIntegerToFloat', operands);
      return graph.op('Add', [graph.op('Mul', [product, peak]), graph.weights(bias)]);
    };
  }

  return (input, x) => {
    const calibration = calibrations[input];
    const gain = graph.constant(calibration.gain);
    if (input === 'activated') {
      // A smaller peak would leave no bytes for the most negative activations.
      const minPeak = (-minActivation * (MAX_BYTE - ZERO_POINTS.activated)) / ZERO_POINTS.activated;
      const scaled = graph.op('Mul', [x, gain]);
      return quantize(scaled, scaled, Math.max(minPeak, MIN_PEAK), ZERO_POINTS.activated, calibration);
    }
    const centred = graph.op('Sub', [x, graph.constant(calibration.centre)]);
    const scaled = graph.op('Mul', [centred, gain]);
    return quantize(scaled, graph.op('Abs', [scaled]), MIN_PEAK, ZERO_POINTS.centred, calibration);
  };
}
