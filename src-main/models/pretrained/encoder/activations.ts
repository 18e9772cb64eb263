import type { GraphBuilder } from './onnx.ts';

export interface Activation {
  apply: (graph: GraphBuilder, x: string) => string;
  /** A lower bound of the function. */
  minimum: number;
}

const gelu: Activation = { apply: (graph, x) => graph.contribOp('Gelu', [x]), minimum: -0.17 };
const tanhGelu: Activation = { apply: (graph, x) => graph.contribOp('FastGelu', [x]), minimum: -0.171 };
const relu: Activation = { apply: (graph, x) => graph.op('Relu', [x]), minimum: 0 };
const silu: Activation = {
  apply: (graph, x) => graph.op('Mul', [x, graph.op('Sigmoid', [x])]),
  minimum: -0.279,
};

/** By the names that `hidden_act` takes. */
export const ACTIVATIONS: ReadonlyMap<string, Activation> = new Map([
  ['gelu', gelu],
  ['gelu_python', gelu],
  ['gelu_new', tanhGelu],
  ['gelu_fast', tanhGelu],
  ['gelu_pytorch_tanh', tanhGelu],
  ['relu', relu],
  ['silu', silu],
  ['swish', silu],
]);
