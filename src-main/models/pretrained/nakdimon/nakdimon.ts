import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sum } from 'd3-array';
import type { Context } from '../../../hebrew/sentence.ts';
import { argmax } from '../../../stats/vectors.ts';
import { openSession, Tensor } from '../../runtime.ts';
import { batchByShape } from '../batches.ts';
import type { CatalogEntry } from '../catalog.ts';
import { verifyModel } from '../store.ts';
import { addMarks, toIds, toMarkClasses, toWindow } from './alphabet.ts';
import { GRAPH } from './prepare.ts';
import { respell } from './respell.ts';

const BATCH_LETTERS = 4096;

type Outputs = Record<string, Tensor>;

/** A diacritizer computes on the calling thread. */
export interface Diacritizer {
  /** For each context, the log probability of each form's marks, whether the form is spelled plene or not. */
  scorePointings(contexts: readonly Context[], forms: readonly string[]): Promise<number[][]>;
  /** Each sentence is a list of unpointed pieces, and comes back as the same pieces, pointed. */
  pointSentences(sentences: readonly (readonly string[])[]): Promise<string[][]>;
  release(): Promise<void>;
}

export async function openNakdimon(entry: CatalogEntry): Promise<Diacritizer> {
  const folder = await verifyModel(entry);
  const session = await openSession(await readFile(join(folder, GRAPH)));

  /** `read` is given a sequence's index, the outputs of its batch, and where it starts in those. */
  async function run<Result>(
    sequences: readonly number[][],
    read: (index: number, outputs: Outputs, start: number) => Result,
  ): Promise<Result[]> {
    const results = new Array<Result>(sequences.length);
    const shapes = sequences.map((ids) => [ids.length] as const);
    for (const batch of batchByShape(shapes, BATCH_LETTERS)) {
      const ids = batch.flatMap((index) => sequences[index]!);
      const length = ids.length / batch.length;
      const outputs = await session.run({ input: new Tensor('int32', ids, [batch.length, length]) });
      for (const [row, index] of batch.entries()) results[index] = read(index, outputs, row * length);
    }
    return results;
  }

  return {
    scorePointings(contexts, forms) {
      const windows = contexts.map(toWindow);
      return run(
        windows.map(({ ids }) => ids),
        (index, outputs, start) =>
          forms.map((form) =>
            scoreForm(form, contexts[index]!.target, outputs, start + windows[index]!.start),
          ),
      );
    },
    pointSentences: (sentences) =>
      run(
        sentences.map((pieces) => pieces.flatMap(toIds)),
        (index, outputs, start) => pointPieces(sentences[index]!, outputs, start),
      ),
    release: () => session.release(),
  };
}

function pointPieces(pieces: readonly string[], outputs: Outputs, start: number): string[] {
  let position = start - 1;
  const pointCharacter = (character: string): string => {
    position++;
    return addMarks(character, (name) => argmax(readLogits(outputs[name]!, position)));
  };
  return pieces.map((piece) => Array.from(piece, pointCharacter).join('').normalize());
}

function scoreForm(form: string, target: string, outputs: Outputs, start: number): number {
  let score = 0;
  for (const [index, letter] of respell(form, target).entries()) {
    for (const [name, chosen] of Object.entries(toMarkClasses(letter))) {
      // A first letter's dagesh comes and goes with what precedes the word.
      if (index > 0 || name !== 'D') score += logSoftmaxAt(outputs[name]!, start + index, chosen);
    }
  }
  return score;
}

function readLogits({ data, dims }: Tensor, position: number): Float32Array {
  const classes = dims.at(-1)!;
  return (data as Float32Array).subarray(position * classes, (position + 1) * classes);
}

function logSoftmaxAt(output: Tensor, position: number, chosen: number): number {
  const logits = readLogits(output, position);
  const top = Math.max(...logits);
  return logits[chosen]! - top - Math.log(sum(logits, (logit) => Math.exp(logit - top)));
}
