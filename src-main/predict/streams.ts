// Predicts on a stream in constant memory. Nothing more is read until the last result is taken.
import { encodeWithMarks, countCodePoints, readLines, type Line } from './lines.ts';
import { applyPredictions, type PredictLines } from './predictor.ts';
import type { Bytes, LinePrediction, Prediction } from './views.ts';

type PredictedLine = Line & { predictions: Prediction[] };

async function* predictBatches(
  read: PredictLines,
  input: Bytes,
  name: string,
): AsyncGenerator<PredictedLine[]> {
  for await (const lines of readLines(input, name)) {
    const predictions = await read(lines.map(({ text }) => text));
    yield lines.map((line, at) => ({ ...line, predictions: predictions[at] ?? [] }));
  }
}

export async function* pointBytes(read: PredictLines, input: Bytes, name: string): AsyncGenerator<Buffer> {
  const point = (line: PredictedLine) => encodeWithMarks(line, applyPredictions(line.text, line.predictions));
  for await (const lines of predictBatches(read, input, name))
    if (lines.length > 0) yield Buffer.concat(lines.map(point));
}

export async function* predictBytes(
  read: PredictLines,
  input: Bytes,
  name: string,
): AsyncGenerator<LinePrediction[]> {
  for await (const lines of predictBatches(read, input, name)) yield lines.flatMap(toCodePointOffsets);
}

function toCodePointOffsets({ number, column, text, predictions }: PredictedLine): LinePrediction[] {
  let [units, points] = [0, column];
  const advanceTo = (offset: number): number => {
    points += countCodePoints(text.slice(units, offset));
    units = offset;
    return points;
  };
  return predictions.map(({ start, end, ...rest }) => ({
    line: number,
    start: advanceTo(start),
    end: advanceTo(end),
    ...rest,
  }));
}

/** For a text that is in memory already. Offsets are in its UTF-16 units. */
export async function predictText(read: PredictLines, text: string): Promise<Prediction[]> {
  const all: Prediction[] = [];
  // A lone surrogate becomes U+FFFD, which is as long. The added byte order mark protects the text's own.
  const bytes = Buffer.from(`\uFEFF${text}`);
  let offset = 0;
  for await (const lines of predictBatches(read, [bytes], '')) {
    for (const line of lines) {
      for (const found of line.predictions)
        all.push({ ...found, start: offset + found.start, end: offset + found.end });
      offset += line.text.length;
    }
  }
  return all;
}

export async function* predictJsonLines(
  read: PredictLines,
  input: Bytes,
  name: string,
): AsyncGenerator<string> {
  for await (const predictions of predictBytes(read, input, name))
    if (predictions.length > 0)
      yield predictions.map((prediction) => `${JSON.stringify(prediction)}\n`).join('');
}
