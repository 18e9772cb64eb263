// Prunes YAP's lattices to the chosen analyses. Lines are only ever removed.
import type { NumberedLine } from '../formats/parser-output/blocks.ts';
import { parseLattice, listPaths, type Edge, type LatticeToken } from '../formats/parser-output/yap.ts';
import { matchParse } from '../parsers/match.ts';
import { buildParse } from '../parsers/parse.ts';
import type { Classifier } from './classifier.ts';
import { encodeLine, readLines, type Line } from './lines.ts';
import type { PredictLines } from './predictor.ts';
import type { Bytes, Prediction } from './views.ts';

export interface Pruning {
  read: PredictLines;
  classifierOf: (homograph: string) => Classifier | null;
  /** Called for each homograph that had an analysis chosen, with whether any of its lines were removed. */
  note?: (homograph: string, wasPruned: boolean) => void;
}

/** Each sentence comes out once its blank line has come in. A damaged one is refused with its line. */
export async function* pruneLattices(
  pruning: Pruning,
  input: Bytes,
  name: string,
): AsyncGenerator<Uint8Array> {
  let waiting: Line[] = [];
  for await (const lines of readLines(input, name)) {
    waiting = waiting.concat(lines);
    const whole = waiting.splice(0, waiting.findLastIndex(isBlank) + 1);
    if (whole.length > 0) yield await prune(pruning, whole, name);
  }
  if (waiting.length > 0) yield await prune(pruning, waiting, name);
}

const isBlank = ({ text }: Line): boolean => text.trim() === '';

async function prune(
  { read, classifierOf, note }: Pruning,
  lines: readonly Line[],
  name: string,
): Promise<Uint8Array> {
  const blocks: NumberedLine[][] = [[]];
  for (const line of lines) {
    if (isBlank(line)) blocks.push([]);
    else blocks.at(-1)?.push({ line: line.number, raw: line.text });
  }
  const sentences = blocks.map((rows) => recoverSentence(parseLattice(name, rows)));
  const predictions = await read(sentences.map(({ text }) => text));

  const removed = new Set<number>();
  sentences.forEach(({ tokenAt }, index) => {
    for (const prediction of predictions[index] ?? []) {
      const [located, classifier] = [tokenAt.get(prediction.start), classifierOf(prediction.homograph)];
      if (located?.word !== prediction.word || !classifier || prediction.analysis === null) continue;
      const contradicting = findContradictingEdges(located.token, prediction, classifier);
      for (const { line } of contradicting) removed.add(line);
      note?.(prediction.homograph, contradicting.length > 0);
    }
  });
  return Buffer.concat(lines.filter((line) => isBlank(line) || !removed.has(line.number)).map(encodeLine));
}

/** The lattice has no column for the text, but a token's shortest path nearly always spells it. */
function recoverSentence(tokens: readonly LatticeToken[]) {
  const tokenAt = new Map<number, { token: LatticeToken; word: string }>();
  let text = '';
  for (const token of tokens) {
    const [shortest = []] = listPaths(token).sort((a, b) => a.length - b.length);
    const word = shortest.map(({ form }) => form).join('');
    if (text !== '' && !/^[,.:;?!)-]$/.test(word) && !/[(-]$/.test(text)) text += ' ';
    tokenAt.set(text.length, { token, word });
    text += word;
  }
  return { text, tokenAt };
}

/** The edges on no path that can mean the chosen analysis. None, if there is no such path. */
function findContradictingEdges(
  token: LatticeToken,
  { word, homograph, analysis }: Prediction,
  { analyses, mappings }: Classifier,
): Edge[] {
  const chosen = analyses.find(({ pointed }) => pointed === analysis);
  const prefix = word.slice(0, word.length - homograph.length);
  const canMeanChosen = (path: Edge[]): boolean =>
    matchParse(buildParse(path, homograph, prefix), analyses, mappings).fits.some(
      (digit) => digit === chosen?.digit,
    );
  const kept = new Set(listPaths(token).filter(canMeanChosen).flat());
  return kept.size === 0 ? [] : token.edges.filter((edge) => !kept.has(edge));
}
