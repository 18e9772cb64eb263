import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EncoderEntry } from '../catalog.ts';
import { GRAPH, TOKENIZER, WEIGHTS, WORDS } from './files.ts';
import { quantizeLinear } from './quantize.ts';
import { Safetensors } from './safetensors.ts';
import { packRows } from './word-table.ts';

const ROWS_AT_ONCE = 4096;

/** From training/pretrained/encoder_graph.py. The numbers are offsets in the weights file. */
interface Layout {
  bytes: number;
  words: string;
  copies: { source: string; offset: number }[];
  linears: { source: string; calibration: string | null; weights: number; scales: number; bias: number }[];
}

/** Fills the weightless graph from the makers' checkpoint. `progress` hears the share done. */
export function prepareEncoder(
  entry: EncoderEntry,
  sources: string,
  out: string,
  progress: (share: number) => void,
): void {
  // Not `copyFile`, which would carry over a read-only original's permissions.
  writeFileSync(join(out, GRAPH), readFileSync(join(entry.graph, GRAPH)));
  writeFileSync(join(out, TOKENIZER), readFileSync(join(sources, TOKENIZER)));
  const calibration = new Safetensors(join(entry.graph, 'calibration.safetensors'));
  const checkpoint = new Safetensors(join(sources, 'model.safetensors'));
  try {
    const layout = JSON.parse(calibration.metadata.layout!) as Layout;
    const weights = weightsOf(layout, checkpoint, calibration, (share) => progress(share / 2));
    writeFileSync(join(out, WEIGHTS), weights);
    const { rows, columns } = checkpoint.shape(layout.words);
    for (let row = 0; row < rows; row += ROWS_AT_ONCE) {
      progress((1 + row / rows) / 2);
      appendFileSync(join(out, WORDS), packRows(checkpoint.floats(layout.words, row, ROWS_AT_ONCE), columns));
    }
  } finally {
    checkpoint.close();
    calibration.close();
  }
}

function weightsOf(
  layout: Layout,
  checkpoint: Safetensors,
  calibration: Safetensors,
  progress: (share: number) => void,
): Uint8Array {
  const file = new Uint8Array(layout.bytes);
  const put = (values: Float32Array | Int8Array, offset: number) =>
    file.set(new Uint8Array(values.buffer), offset);
  for (const { source, offset } of layout.copies) put(checkpoint.floats(source), offset);
  for (const [index, linear] of layout.linears.entries()) {
    progress(index / layout.linears.length);
    const quantized = quantizeLinear(
      {
        weights: checkpoint.floats(`${linear.source}.weight`),
        bias: checkpoint.floats(`${linear.source}.bias`),
      },
      linear.calibration === null
        ? null
        : {
            mean: calibration.floats(`${linear.calibration}.mean`),
            gain: calibration.floats(`${linear.calibration}.gain`),
          },
    );
    for (const part of ['weights', 'scales', 'bias'] as const) put(quantized[part], linear[part]);
  }
  return file;
}
