// Writes corrections into documents. Each is first saved in the corpus as pending (write-ahead), and the next reading of
// the file finds out whether it got there, so a crash at any point loses nothing.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { GoldLineState } from '../../corpus/stores/gold-lines.ts';
import { isDecided } from '../../state/occurrence-state.ts';
import { saveLineStates } from '../merge/register.ts';
import { refuseIfLocked, replaceText } from '../merge/write-file.ts';
import { lineStateOf, markAdding, markRemoving } from '../rules/base.ts';
import type { LocatedDocuments } from './locate.ts';
import type { Correction } from './merge.ts';
import type { ScannedDocument } from './scan.ts';

/** The corrections must be in the file's order. */
export function writeDocument(
  corpus: Corpus,
  located: LocatedDocuments,
  { content }: ScannedDocument,
  corrections: readonly Correction[],
): void {
  const pieces: string[] = [];
  let copied = 0;
  for (const [{ read }, own] of Map.groupBy(corrections, ({ passage }) => passage)) {
    const sources = new Map(own.map(({ index, source }) => [index, source]));
    pieces.push(content.text.slice(copied, read.start), located.format.replaceSources(read, sources));
    copied = read.start + (read.annotation ?? read.text).length;
  }
  refuseIfLocked(content);
  const states = new Map(corrections.map((one) => [one.occurrence.key, markPending(located, one)]));
  const homographs = [...new Set(corrections.map(({ occurrence }) => occurrence.homograph))];
  corpus.write(() => saveLineStates(corpus, located.folder.source, states, homographs));
  replaceText(content, pieces.join('') + content.text.slice(copied));
}

function markPending({ folder, format }: LocatedDocuments, correction: Correction): GoldLineState {
  const { occurrence, passage, index } = correction;
  const [from, to] = [correction.from[0] as Digit, correction.to[0] as Digit];
  const adding = markAdding(lineStateOf(occurrence, folder.source), to, isDecided(occurrence), folder);
  return markRemoving(adding, from, [
    { position: 0, follows: null, line: format.readSource(passage.read, index) },
  ]);
}
