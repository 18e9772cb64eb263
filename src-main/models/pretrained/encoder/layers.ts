// BERT's arithmetic as ONNX nodes. All the sentences of a batch have one length, so there is no padding to mask.
import type { Checkpoint } from './checkpoint.ts';
import type { GraphBuilder } from './onnx.ts';
import type { Linear } from './quantize.ts';

/** The places in a layer where linear maps read: the layer's input, attention's output, and so on. */
export type LinearInput = 'input' | 'attended' | 'normalized' | 'activated';

/** How linear maps are computed. It readies the value `x` once, for all the maps that read it. */
export type Arithmetic = (site: LinearInput, x: string) => (linear: Linear) => string;

/** Adds the position's and the first segment's embeddings to the pieces' own. */
export function addEmbeddings(graph: GraphBuilder, checkpoint: Checkpoint, words: string): string {
  const { width, firstPosition, positions } = checkpoint.architecture;
  const table = checkpoint.floats(
    'embeddings.position_embeddings.weight',
    [firstPosition + positions, width],
    firstPosition,
  );
  const segment = checkpoint.floats('embeddings.token_type_embeddings.weight', [null, width], 0, 1);
  const addends = graph.weights(
    table.map((value, i) => value + segment[i % width]!),
    [positions, width],
  );
  const length = graph.op('Shape', [words], { start: 1, end: 2 });
  const used = graph.op('Slice', [addends, graph.constant(BigInt64Array.of(0n)), length]);
  return addNormalizedSum(graph, checkpoint, 'embeddings', words, used);
}

/** One layer, computed for the pieces `x`, which attend to those of `context`. */
export function addLayer(
  graph: GraphBuilder,
  checkpoint: Checkpoint,
  arithmetic: Arithmetic,
  layer: number,
  x: string,
  context = x,
): string {
  const { width, innerWidth, heads, activation } = checkpoint.architecture;
  const at = `encoder.layer.${layer}`;
  const linear = (name: string, inputs = width, outputs = width): Linear =>
    checkpoint.linear(`${at}.${name}`, inputs, outputs);

  const ofContext = arithmetic('input', context);
  const ofX = x === context ? ofContext : arithmetic('input', x);
  const attended = graph.contribOp(
    'MultiHeadAttention',
    [
      ofX(linear('attention.self.query')),
      ofContext(linear('attention.self.key')),
      ofContext(linear('attention.self.value')),
    ],
    { num_heads: heads },
  );
  const mixed = arithmetic('attended', attended)(linear('attention.output.dense'));
  const normalized = addNormalizedSum(graph, checkpoint, `${at}.attention.output`, x, mixed);
  const inner = arithmetic('normalized', normalized)(linear('intermediate.dense', width, innerWidth));
  const outer = arithmetic(
    'activated',
    activation.apply(graph, inner),
  )(linear('output.dense', innerWidth, width));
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
    graph.weights(checkpoint.floats(`${at}.LayerNorm.${part}`, [width])),
  );
  return graph.op('LayerNormalization', [graph.op('Add', [x, y]), ...parameters], {
    epsilon: { float: epsilon },
  });
}
