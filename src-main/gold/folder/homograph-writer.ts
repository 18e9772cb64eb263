// Writes one homograph's files so that a crash at any point loses no line. Each change is first saved in the corpus
// as pending (write-ahead), and the next sync finds out whether a pending change reached its file.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { EMPTY_LINE_STATE, type GoldLineState } from '../../corpus/stores/gold-lines.ts';
import { identifyOccurrence, lookUpKey } from '../../corpus/occurrence-ids.ts';
import { joinLines } from '../../formats/gold-files/file.ts';
import { isDecided, type OccurrenceWithState } from '../../state/occurrence-state.ts';
import { refuseIfLocked } from '../merge/write-file.ts';
import type { Move } from '../merge/three-way-merge.ts';
import { markAdding, markRemoving, resolvePendingWrites } from '../rules/base.ts';
import { LineFormatter } from './line-formatter.ts';
import { insertLines, listGaps, removeLines, wasAdded, type Line } from './lines.ts';
import { deleteFile, rewriteFile, type OpenFile } from './open-file.ts';
import { findFilePath } from './scan.ts';
import type { OutgoingHalf } from './homograph-merge.ts';

/** Saves what the corpus must hold before the writer goes on. Returns the occurrences whose queue flags may change. */
export type SaveStep = () => OccurrenceKey[];
export type WriterSteps = Generator<SaveStep, void, void>;

export class HomographWriter {
  readonly #corpus: Corpus;
  readonly #folder: GoldFolder;
  readonly #merge: OutgoingHalf;
  readonly #formatter: LineFormatter;
  readonly #lineStates = new Map<OccurrenceKey, GoldLineState>();
  readonly #files = new Map<Digit, OpenFile>();
  /** The occurrences of the last file write, which the corpus still has as pending. */
  #lastWritten: OccurrenceKey[] = [];

  constructor(corpus: Corpus, folder: GoldFolder, merge: OutgoingHalf, pointsTargets: boolean) {
    this.#corpus = corpus;
    this.#folder = folder;
    this.#merge = merge;
    const { homograph } = merge;
    for (const [key, bySource] of corpus.goldLines.loadStates({ homograph }))
      this.#lineStates.set(key, bySource.get(folder.source) ?? EMPTY_LINE_STATE);
    const keys = merge.files.size > 0 ? corpus.occurrences.loadKeysById(homograph) : undefined;
    for (const [digit, file] of merge.files) {
      const lines = file.lines.map(({ text, ending, sentence }) => {
        const key = (sentence && keys && lookUpKey(keys, identifyOccurrence(homograph, sentence))) ?? null;
        return { text, ending, key, isAdded: key !== null && wasAdded(this.#lineStates.get(key), digit) };
      });
      this.#files.set(digit, { ...file, exists: true, lines });
    }
    this.#formatter = new LineFormatter(folder.source, merge, this.#files.values(), pointsTargets);
  }

  /** Makes every insertion before any removal, so that a moving line is always in some file. */
  *write(): WriterSteps {
    const { analyses, moves } = this.#merge;
    // A line that cannot leave its file would stay in two.
    for (const digit of new Set(moves.flatMap(({ from }) => from))) refuseIfLocked(this.#findFile(digit));
    for (const { digit } of analyses) {
      const entering = moves.filter(({ from, to }) => to.includes(digit) && !from.includes(digit));
      if (entering.length > 0) yield* this.#insert(digit, entering);
    }
    for (const { digit } of analyses) {
      const leaving = moves.filter(({ from, to }) => from.includes(digit) && !to.includes(digit));
      if (leaving.length > 0) yield* this.#remove(digit, leaving);
    }
    for (const [digit, file] of this.#files) {
      const lines = this.#formatter.applyTextEdits(file.lines);
      // Nothing is saved as pending here: the old text and the new one are the same occurrence.
      if (joinLines(lines) !== file.text) this.#files.set(digit, rewriteFile(file, lines));
    }
    yield () => {
      const { textEdits } = this.#formatter;
      for (const [key, { text }] of textEdits)
        this.#corpus.goldLines.saveTextBase(this.#folder.source, key, text);
      this.#saveLineStates(this.#lastWritten);
      return [...new Set([...this.#lastWritten, ...textEdits.keys()])];
    };
  }

  *#insert(digit: Digit, moves: Move[]): WriterSteps {
    const file = this.#findFile(digit);
    const gaps = listGaps(this.#lineStates, digit);
    const keys = new Set(moves.map(({ occurrence }) => occurrence.key));
    const restored = keys.intersection(new Set(gaps.map(({ key }) => key)));
    const ending = [file, ...this.#files.values()].map(({ lines }) => lines[0]?.ending).find(Boolean) ?? '\n';
    const pointed = this.#formatter.findPointedForm(digit);
    const appended = moves.flatMap(({ occurrence }) => {
      const { key } = occurrence;
      if (restored.has(key)) return [];
      const texts = this.#formatter.formatLines(occurrence, this.#lineStateOf(key), pointed);
      return texts.map((text) => ({ text, ending, key, isAdded: true }));
    });
    const inserted = insertLines(file.lines, gaps, restored, appended, ending);
    const lines = this.#formatter.applyTextEdits(inserted, keys);

    yield* this.#commit(digit, lines, moves, (occurrence, lineState) =>
      markAdding(lineState, digit, isDecided(occurrence), this.#folder),
    );
  }

  *#remove(digit: Digit, moves: Move[]): WriterSteps {
    const keys = new Set(moves.map(({ occurrence }) => occurrence.key));
    const { lines, gaps } = removeLines(this.#findFile(digit).lines, listGaps(this.#lineStates, digit), keys);
    const gapsByKey = Map.groupBy(gaps, ({ key }) => key);
    yield* this.#commit(digit, lines, moves, ({ key }, lineState) =>
      markRemoving(lineState, digit, gapsByKey.get(key) ?? []),
    );
  }

  /**
   * Saves the change as pending, then writes the file. The same transaction confirms the previous write, so the corpus
   * shows a sync under way for as long as a line may be in two files.
   */
  *#commit(
    digit: Digit,
    lines: Line[],
    moves: Move[],
    markPending: (occurrence: OccurrenceWithState, lineState: GoldLineState) => GoldLineState,
  ): WriterSteps {
    const { goldFolders } = this.#corpus;
    const { source } = this.#folder;
    const { homograph } = this.#merge;
    const file = this.#findFile(digit);
    const keys = moves.map(({ occurrence }) => occurrence.key);

    yield () => {
      this.#saveLineStates(this.#lastWritten);
      for (const { occurrence } of moves)
        this.#lineStates.set(occurrence.key, markPending(occurrence, this.#lineStateOf(occurrence.key)));
      this.#saveLineStates(keys);
      if (!file.exists) goldFolders.recordCreatedFile(source, homograph, digit);
      return this.#lastWritten;
    };
    const isDisposable =
      lines.length === 0 &&
      goldFolders.listCreatedFiles(source, homograph).includes(digit) &&
      listGaps(this.#lineStates, digit).every(({ isAdded }) => isAdded);
    this.#files.set(digit, isDisposable ? deleteFile(file) : rewriteFile(file, lines));
    const present = new Set(lines.map(({ key }) => key));
    for (const key of keys) {
      const confirmed = resolvePendingWrites(this.#lineStateOf(key), () => present.has(key));
      this.#lineStates.set(key, confirmed);
    }
    this.#lastWritten = keys;
  }

  #saveLineStates(keys: readonly OccurrenceKey[]): void {
    const lineStates = new Map(keys.map((key) => [key, this.#lineStateOf(key)]));
    this.#corpus.goldLines.saveStates(this.#folder.source, lineStates);
  }

  #findFile(digit: Digit): OpenFile {
    const path = findFilePath(this.#folder, this.#merge, digit);
    return (
      this.#files.get(digit) ?? { path, exists: false, lines: [], text: '', encoding: 'utf-8', hasBom: false }
    );
  }

  #lineStateOf(key: OccurrenceKey): GoldLineState {
    return this.#lineStates.get(key) ?? EMPTY_LINE_STATE;
  }
}
