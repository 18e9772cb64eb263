import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sum } from 'd3-array';
import type { Context } from '../../../hebrew/sentence.ts';
import { openSession, Tensor } from '../../runtime.ts';
import { batchByShape } from '../batches.ts';
import type { CatalogEntry } from '../catalog.ts';
import { verifyModel } from '../store.ts';
import { toMarkClasses, toWindow } from './alphabet.ts';
import { GRAPH } from './prepare.ts';
import { respell } from './respell.ts';

const BATCH_LETTERS = 4096;

/** A diacritizer computes on the calling thread. */
export interface Diacritizer {
  /** For each context, the log probability of each form's marks, whether the form is spelled plene or not. */
  scorePointings(contexts: readonly Context[], forms: readonly string[]): Promise<number[][]>;
  release(): Promise<void>;
}

export async function openNakdimon(entry: CatalogEntry): Promise<Diacritizer> {
  const folder = await verifyModel(entry);
  const session = await openSession(await readFile(join(folder, GRAPH)));
  return {
    async scorePointings(contexts, forms) {
      const windows = contexts.map(toWindow);
      const scores = new Array<number[]>(contexts.length);
      const shapes = windows.map(({ ids }) => [ids.length] as const);
      for (const batch of batchByShape(shapes, BATCH_LETTERS)) {
        const ids = batch.flatMap((index) => windows[index]!.ids);
        const length = ids.length / batch.length;
        const outputs = await session.run({ input: new Tensor('int32', ids, [batch.length, length]) });
        for (const [row, index] of batch.entries()) {
          const start = row * length + windows[index]!.start;
          scores[index] = forms.map((form) => scoreForm(form, contexts[index]!.target, outputs, start));
        }
      }
      return scores;
    },
    release: () => session.release(),
  };
}

function scoreForm(form: string, target: string, outputs: Record<string, Tensor>, start: number): number {
  let score = 0;
  for (const [index, letter] of respell(form, target).entries()) {
    for (const [name, chosen] of Object.entries(toMarkClasses(letter))) {
      // A first letter's dagesh comes and goes with what precedes the word.
      if (index > 0 || name !== 'D') score += logSoftmaxAt(outputs[name]!, start + index, chosen);
    }
  }
  return score;
}

function logSoftmaxAt({ data, dims }: Tensor, position: number, chosen: number): number {
  const classes = dims.at(-1)!;
  const logits = (data as Float32Array).subarray(position * classes, (position + 1) * classes);
  const top = Math.max(...logits);
  return logits[chosen]! - top - Math.log(sum(logits, (logit) => Math.exp(logit - top)));
}
