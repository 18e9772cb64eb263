// BERT's arithmetic as ONNX nodes. All the sentences of a batch have one length, so there is no padding to mask.
import type { Checkpoint } from './checkpoint.ts';
import type { GraphBuilder } from './onnx.ts';
import type { Linear } from './quantize.ts';

/** The values in a layer that linear maps take as input. */
export type LinearInput = 'input' | 'attended' | 'normalized' | 'activated';

/** Computes linear maps, in floats or in bytes. It prepares the value `x` once for all the maps that take it. */
export type LinearBackend = (input: LinearInput, x: string) => (linear: Linear) => string;

/** Adds the position's and the first segment's embeddings to the pieces' own. */
export function addEmbeddings(graph: GraphBuilder, checkpoint: Checkpoint, words: string): string {
  const { width, firstPosition, positions } = checkpoint.architecture;
  const table = checkpoint.readFloats(
    'embeddings.position_embeddings.weight',
    [firstPosition + positions, width],
    firstPosition,
  );
  const segment = checkpoint.readFloats('embeddings.token_type_embeddings.weight', [null, width], 0, 1);
  const sums = table.map((value, i) => value + segment[i % width]!);
  const addends = graph.weights(sums, [positions, width]);
  const length = graph.op('Shape', [words], { start: 1, end: 2 });
  const used = graph.op('Slice', [addends, graph.constant(BigInt64Array.of(0n)), length]);
  return addNormalizedSum(graph, checkpoint, 'embeddings', words, used);
}

/** One layer, computed for the pieces `x`, which attend to those of `context`. */
export function addLayer(
  graph: GraphBuilder,
  checkpoint: Checkpoint,
  backend: LinearBackend,
  layer: number,
  x: string,
  context = x,
): string {
  const { width, innerWidth, heads, activation } = checkpoint.architecture;
  const at = `encoder.layer.${layer}`;
  const linear = (name: string, inputs = width, outputs = width): Linear =>
    checkpoint.readLinear(`${at}.${name}`, inputs, outputs);

  const projectContext = backend('input', context);
  const projectX = x === context ? projectContext : backend('input', x);
  const query = projectX(linear('attention.self.query'));
  const key = projectContext(linear('attention.self.key'));
  const value = projectContext(linear('attention.self.value'));
  const attended = graph.contribOp('MultiHeadAttention', [query, key, value], { num_heads: heads });
  const mixed = backend('attended', attended)(linear('attention.output.dense'));
  const normalized = addNormalizedSum(graph, checkpoint, `${at}.attention.output`, x, mixed);
  const inner = backend('normalized', normalized)(linear('intermediate.dense', width, innerWidth));
  const activated = activation.apply(graph, inner);
  const outer = backend('activated', activated)(linear('output.dense', innerWidth, width));
  return addNormalizedSum(graph, checkpoint, `${at}.output`, normalized, outer);
}

function addNormalizedSum(
  graph: GraphBuilder,
  checkpoint: Checkpoint,
  at: string,
  x: string,
  y: string,
): string {
  const { width, epsilon } = checkpoint.architecture;
  const parameters = ['weight', 'bias'].map((part) =>
    graph.weights(checkpoint.readFloats(`${at}.LayerNorm.${part}`, [width])),
  );
  return graph.op('LayerNormalization', [graph.op('Add', [x, y]), ...parameters], {
    epsilon: { float: epsilon },
  });
}
