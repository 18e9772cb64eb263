// The graph that is installed: the encoder's first layers, with weights and activations rounded to eight bits.
import { calibrateLayers, type LayerCalibration } from './calibrate.ts';
import type { Checkpoint } from './checkpoint.ts';
import { addEmbeddings, addLayer, type Arithmetic } from './layers.ts';
import { type ExternalFile, GraphBuilder } from './onnx.ts';
import { type Calibration, quantizeLinear } from './quantize.ts';

const LARGEST_BYTE = 255;
/** The byte that stands for zero. An activation is mostly near zero, and never far below it. */
const ZERO = { centred: 128, activated: 20 };
const MIN_PEAK = 1e-6;

interface GraphRequest {
  checkpoint: Checkpoint;
  layers: number;
  /** The token ids of the sentences to calibrate on. */
  sentences: readonly (readonly number[])[];
  weights: ExternalFile;
}

/** Its output is the mean of the target's pieces, for which alone the last layer is computed. */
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
    x = addLayer(graph, checkpoint, inBytes(graph, calibration, activation.minimum), layer, wanted, x);
    progress(++layer / layers);
  }
  graph.output('vectors', graph.op('ReduceMean', [x], { axes: [1], keepdims: 0 }), ['batch', width]);
  return graph.serialize();
}

function inBytes(graph: GraphBuilder, calibrations: LayerCalibration, leastActivation: number): Arithmetic {
  const scalar = (value: number): string => graph.constant(Float32Array.of(value), []);

  /** Each piece gets its own scale, from its largest size, which keeps it independent of its batch. */
  function round(
    x: string,
    sizes: string,
    leastPeak: number,
    zero: number,
    calibration: Calibration,
  ): ReturnType<Arithmetic> {
    const peak = graph.op('Max', [graph.op('ReduceMax', [sizes], { axes: [-1] }), scalar(leastPeak)]);
    const [step, offset] = [scalar(1 / (LARGEST_BYTE - zero)), graph.constant(Uint8Array.of(zero), [])];
    const bytes = graph.op('QuantizeLinear', [
      graph.op('Mul', [x, graph.op('Reciprocal', [peak])]),
      step,
      offset,
    ]);
    return (linear) => {
      const { weights, scales, bias } = quantizeLinear(linear, calibration);
      const matrix = graph.weights(weights, [weights.length / bias.length, bias.length]);
      const product = graph.contribOp('MatMulIntegerToFloat', [
        bytes,
        matrix,
        step,
        graph.weights(scales),
        offset,
      ]);
      return graph.op('Add', [graph.op('Mul', [product, peak]), graph.weights(bias)]);
    };
  }

  return (site, x) => {
    const calibration = calibrations[site];
    const gain = graph.constant(calibration.gain);
    if (site === 'activated') {
      // A smaller peak would leave no bytes for the most negative activations.
      const leastPeak = (-leastActivation * (LARGEST_BYTE - ZERO.activated)) / ZERO.activated;
      const scaled = graph.op('Mul', [x, gain]);
      return round(scaled, scaled, Math.max(leastPeak, MIN_PEAK), ZERO.activated, calibration);
    }
    const centred = graph.op('Sub', [x, graph.constant(calibration.centre)]);
    const scaled = graph.op('Mul', [centred, gain]);
    return round(scaled, graph.op('Abs', [scaled]), MIN_PEAK, ZERO.centred, calibration);
  };
}
