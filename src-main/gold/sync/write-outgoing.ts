// The corpus's side of a merge: its changes go into one homograph's files.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { nameAnswer, type Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { EMPTY_LINE_STATE, type TextBase, type GoldLineState } from '../../corpus/stores/gold-lines.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { identifyOccurrence } from '../../corpus/stores/occurrences.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { toFailure, UserError } from '../../util/errors.ts';
import { toGoldFileName } from '../../formats/gold-files/folder.ts';
import { joinLines, splitLines } from '../../formats/gold-files/file.ts';
import { toFileName, isHebrew } from '../../formats/names.ts';
import { isPointed } from '../../hebrew/points.ts';
import { formatMarked, haveSameWords, parseMarked, type Sentence } from '../../hebrew/sentence.ts';
import { toBareWord } from '../../hebrew/words.ts';
import type { OccurrenceWithState } from '../../state/occurrence-state.ts';
import { updateQueueFlags } from '../../review/queue-flags.ts';
import { say } from '../../i18n/say.ts';
import { resolvePendingWrites } from '../rules/base.ts';
import { findRivalTexts, findTextBase, lacksTextEdit } from '../rules/texts.ts';
import { insertLines, removeLines, type Gap, type Line } from './lines.ts';
import type { ThreeWayMerge, LineMove } from './three-way-merge.ts';
import { deleted, refuseIfLocked, rewritten, type OpenFile } from './open-file.ts';

export function findFilePath(
  { path }: GoldFolder,
  { homograph, analyses, files }: ThreeWayMerge,
  digit: Digit,
): string {
  const [sibling] = files.values();
  return (
    files.get(digit)?.path ??
    join(
      sibling ? dirname(sibling.path) : join(path, toFileName(homograph)),
      toGoldFileName(nameAnswer(digit, analyses)),
    )
  );
}

/** What the corpus must hold before a writer goes on. It returns the occurrences whose marks that may change. */
type JournalStep = () => OccurrenceKey[];
type Steps = Generator<JournalStep, void, void>;

/**
 * The merges' outside edits must be in the corpus by now. `pointsTargets` is the style for new lines.
 * The homographs take their steps together, and share each commit. If one fails, the others still finish.
 */
export function writeMerges(
  corpus: Corpus,
  folder: GoldFolder,
  merges: readonly ThreeWayMerge[],
  pointsTargets: boolean,
): void {
  const failures: unknown[] = [];
  const advance = (
    homograph: string,
    steps: Steps,
  ): { homograph: string; steps: Steps; save: JournalStep }[] => {
    try {
      const next = steps.next();
      return next.done ? [] : [{ homograph, steps, save: next.value }];
    } catch (error) {
      failures.push(error);
      return [];
    }
  };
  const writers = corpus.read(() =>
    merges.map(
      (merge) => [merge.homograph, new HomographWriter(corpus, folder, merge, pointsTargets)] as const,
    ),
  );
  let waiting = writers.flatMap(([homograph, writer]) => advance(homograph, writer.write()));
  try {
    while (waiting.length > 0) {
      const due = waiting;
      corpus.write(() =>
        updateQueueFlags(
          corpus,
          due.flatMap(({ save }) => save()),
          due.map(({ homograph }) => homograph),
        ),
      );
      waiting = due.flatMap(({ homograph, steps }) => advance(homograph, steps));
    }
  } catch (error) {
    failures.push(error);
  }
  if (failures.length > 0) throw explained(failures[0], folder);
}

class HomographWriter {
  readonly #corpus: Corpus;
  readonly #folder: GoldFolder;
  readonly #merge: ThreeWayMerge;
  readonly #pointsTargets: boolean;
  readonly #traces = new Map<OccurrenceKey, GoldLineState>();
  readonly #files = new Map<Digit, OpenFile>();
  /** Each sentence's lines before this sync, in the last file that has any. */
  readonly #linesAsRead = new Map<OccurrenceKey | null, Line[]>();
  /** For the lines to write whose text was ever edited, the text that they get, and the one that they had. */
  readonly #editedTexts = new Map<OccurrenceKey, { text: TextBase; was: TextBase; isDue: boolean }>();
  /** The lines of the last write, which the corpus still has as pending. */
  #landed: OccurrenceKey[] = [];

  constructor(corpus: Corpus, folder: GoldFolder, merge: ThreeWayMerge, pointsTargets: boolean) {
    this.#corpus = corpus;
    this.#folder = folder;
    this.#merge = merge;
    this.#pointsTargets = pointsTargets;
    const { homograph } = merge;
    for (const [key, bySource] of corpus.goldLines.loadStates({ homograph })) {
      this.#traces.set(key, bySource.get(folder.source) ?? EMPTY_LINE_STATE);
    }
    for (const { occurrence, to } of [...merge.moves, ...merge.rewrites]) {
      const was = to.length > 0 && findTextBase(occurrence, folder.source);
      if (!was) continue;
      const isDue = lacksTextEdit(occurrence, folder.source);
      this.#editedTexts.set(occurrence.key, { text: chooseText(occurrence, was), was, isDue });
    }
    const keys =
      merge.files.size > 0 ? corpus.occurrences.loadKeysById(homograph) : new Map<string, OccurrenceKey>();
    for (const [digit, file] of merge.files) {
      const lines = file.lines.map(({ text, ending, sentence }) => {
        const key = (sentence && keys.get(identifyOccurrence(homograph, sentence).id)) ?? null;
        return { text, ending, key, isAdded: key !== null && this.#wasAdded(key, digit) };
      });
      this.#files.set(digit, { ...file, exists: true, lines });
      for (const [key, own] of Map.groupBy(lines, (line) => line.key)) this.#linesAsRead.set(key, own);
    }
  }

  /** Every destination before any source, so that a sentence is never in neither file. */
  *write(): Steps {
    const { analyses, moves } = this.#merge;
    // A line that cannot leave its file would stay in two.
    for (const digit of new Set(moves.flatMap(({ from }) => from))) refuseIfLocked(this.#fileOf(digit));
    for (const { digit } of analyses) {
      yield* this.#insert(
        digit,
        moves.filter(({ from, to }) => to.includes(digit) && !from.includes(digit)),
      );
    }
    for (const { digit } of analyses) {
      yield* this.#remove(
        digit,
        moves.filter(({ from, to }) => from.includes(digit) && !to.includes(digit)),
      );
    }
    for (const [digit, file] of this.#files) {
      const lines = this.#withEditedTexts(file.lines);
      // This needs no journal: the old text and the new one are the same occurrence.
      if (joinLines(lines) !== file.text) this.#files.set(digit, rewritten(file, lines));
    }
    yield () => {
      for (const [key, { text }] of this.#editedTexts)
        this.#corpus.goldLines.saveTextBase(this.#folder.source, key, text);
      this.#saveTraces(this.#landed);
      return [...new Set([...this.#landed, ...this.#editedTexts.keys()])];
    };
  }

  #withEditedTexts(lines: readonly Line[], only?: ReadonlySet<OccurrenceKey>): Line[] {
    const byKey = Map.groupBy(lines, ({ key }) => key);
    return lines.map((line) => {
      const edit = line.key !== null && (only?.has(line.key) ?? true) && this.#editedTexts.get(line.key);
      const old = edit && parseMarked(line.text);
      // A line that only moves keeps the points and the spacing that it has been given outside.
      if (!old || (!edit.isDue && haveSameWords(old, { ...old, ...edit.text }))) return line;
      const texts = (byKey.get(line.key) ?? []).flatMap(({ text }) => parseMarked(text) ?? []);
      const [main = old] = findDistinctTexts(texts, [edit.text, edit.was]);
      if (!haveSameWords(main, old)) return line;
      return { ...line, text: oneLine({ ...edit.text, target: old.target }) };
    });
  }

  *#insert(digit: Digit, shifts: LineMove[]): Steps {
    if (shifts.length === 0) return;
    const file = this.#fileOf(digit);
    const gaps = this.#gapsIn(digit);
    const arriving = new Set(shifts.map(({ occurrence }) => occurrence.key));
    const restored = arriving.intersection(new Set(gaps.map(({ key }) => key)));
    const ending = [file, ...this.#files.values()].map(({ lines }) => lines[0]?.ending).find(Boolean) ?? '\n';
    const pointed = this.#pointedFormIn(digit);
    const appended = shifts
      .filter(({ occurrence }) => !restored.has(occurrence.key))
      .flatMap(({ occurrence }) =>
        this.#linesFor(occurrence, pointed).map((text) => ({
          text,
          ending,
          key: occurrence.key,
          isAdded: true,
        })),
      );

    yield* this.#commit(
      digit,
      this.#withEditedTexts(insertLines(file.lines, gaps, { restored, appended, ending }), arriving),
      shifts,
      ({ occurrence }, trace) => {
        const isOwn = restored.has(occurrence.key) && !this.#wasAdded(occurrence.key, digit);
        const addition = {
          digit,
          byDecision: occurrence.review.decisions.length > 0,
          claims: this.#folder.role === 'imported',
          pending: !restored.has(occurrence.key),
        };
        return {
          ...trace,
          added: isOwn ? trace.added : [...trace.added.filter((line) => line.digit !== digit), addition],
          removed: trace.removed.map((line) => ({ ...line, pending: line.digit === digit })),
        };
      },
    );
  }

  *#remove(digit: Digit, shifts: LineMove[]): Steps {
    if (shifts.length === 0) return;
    const keys = new Set(shifts.map(({ occurrence }) => occurrence.key));
    const { lines, gaps } = removeLines(this.#fileOf(digit).lines, this.#gapsIn(digit), keys);
    const gapsByKey = Map.groupBy(gaps, ({ key }) => key);
    yield* this.#commit(digit, lines, shifts, ({ occurrence }, trace) => ({
      ...trace,

      removed: [
        ...trace.removed,
        ...(gapsByKey.get(occurrence.key) ?? []).map((gap) => ({ ...gap, digit, pending: true })),
      ],
    }));
  }

  /**
   * Journals the change and writes the file. One journal closes as the next opens, so that for as long as a line
   * may be in two files, the corpus shows a sync under way.
   */
  *#commit(
    digit: Digit,
    lines: Line[],
    shifts: LineMove[],
    journal: (shift: LineMove, trace: GoldLineState) => GoldLineState,
  ): Steps {
    const { source } = this.#folder;
    const { homograph } = this.#merge;
    const file = this.#fileOf(digit);
    const keys = shifts.map(({ occurrence }) => occurrence.key);

    yield () => {
      this.#saveTraces(this.#landed);
      for (const shift of shifts)
        this.#traces.set(shift.occurrence.key, journal(shift, this.#traceOf(shift.occurrence.key)));
      this.#saveTraces(keys);
      if (!file.exists) this.#corpus.goldFolders.recordCreatedFile(source, homograph, digit);
      return this.#landed;
    };
    const isSpent =
      lines.length === 0 && this.#corpus.goldFolders.listCreatedFiles(source, homograph).includes(digit);
    this.#files.set(
      digit,
      isSpent && this.#gapsIn(digit).every(({ isAdded }) => isAdded) ? deleted(file) : rewritten(file, lines),
    );
    const present = new Set(lines.map(({ key }) => key));
    for (const key of keys)
      this.#traces.set(
        key,
        resolvePendingWrites(this.#traceOf(key), () => present.has(key)),
      );
    this.#landed = keys;
  }

  #saveTraces(keys: readonly OccurrenceKey[]): void {
    this.#corpus.goldLines.saveStates(
      this.#folder.source,
      new Map(keys.map((key) => [key, this.#traceOf(key)])),
    );
  }

  /** At least one. */
  #linesFor(occurrence: OccurrenceWithState, pointed: string): string[] {
    const edit = this.#editedTexts.get(occurrence.key);
    const [main, ...others] = findDistinctTexts(
      this.#findOwnTexts(occurrence.key),
      edit ? [edit.text, edit.was] : [],
    );
    return [main, ...others].map((own) => this.#lineFor(occurrence, own, pointed));
  }

  /** The sentence as one file of this folder has it, or had it. */
  #findOwnTexts(key: OccurrenceKey): Sentence[] {
    const { removed } = this.#traceOf(key);
    const lines =
      this.#linesAsRead.get(key) ??
      removed.flatMap(({ digit, line }) => (digit === removed[0]?.digit ? splitLines(line) : []));
    return lines.flatMap(({ text }) => parseMarked(text) ?? []);
  }

  /** A line that the folder has had keeps its bytes, but for a pointed target. */
  #lineFor({ sentence, homograph }: OccurrenceWithState, own: Sentence | undefined, pointed: string): string {
    // In a script without points the target gives nothing away, and keeps its capital.
    if (!isHebrew(homograph)) return own ? formatMarked(own) : oneLine(sentence);
    const shown = isPointed(pointed) ? pointed : homograph;
    if (own && isPointed(own.target)) return formatMarked({ ...own, target: shown });
    if (own) return formatMarked(toBareWord(own.target) === homograph ? own : { ...own, target: homograph });
    return oneLine({ ...sentence, target: this.#pointsTargets ? shown : homograph });
  }

  /** With the marks in the order that the file's lines have them. */
  #pointedFormIn(digit: Digit): string {
    const file = this.#merge.files.get(digit);
    const line = file?.lines.find(({ sentence }) => sentence?.target.normalize() === file.pointed);
    return line?.sentence?.target ?? file?.pointed ?? nameAnswer(digit, this.#merge.analyses);
  }

  #fileOf(digit: Digit): OpenFile {
    const path = findFilePath(this.#folder, this.#merge, digit);
    return (
      this.#files.get(digit) ?? { path, exists: false, lines: [], text: '', encoding: 'utf-8', hasBom: false }
    );
  }

  #traceOf(key: OccurrenceKey): GoldLineState {
    return this.#traces.get(key) ?? EMPTY_LINE_STATE;
  }

  #wasAdded(key: OccurrenceKey, digit: Digit): boolean {
    return this.#traceOf(key).added.some((line) => line.digit === digit);
  }

  #gapsIn(digit: Digit): Gap[] {
    return [...this.#traces].flatMap(([key, { removed }]) =>
      removed
        .filter((line) => line.digit === digit)
        .map((line) => ({ ...line, key, isAdded: this.#wasAdded(key, digit) })),
    );
  }
}

/** While two edits of its text are in conflict, a line keeps the text that the folder has. */
function chooseText(occurrence: OccurrenceWithState, base: TextBase): TextBase {
  if (findRivalTexts(occurrence).length > 0) return base;
  const { before, after } = occurrence.sentence;
  return { before, after, position: occurrence.review.entries.at(-1)?.position ?? 0 };
}

/**
 * Two texts of an occurrence that stand in one file may be two sentences, so neither is dropped or written over the
 * other. Returns each text once, with a `preferred` one first.
 */
function findDistinctTexts(texts: readonly Sentence[], preferred: readonly TextBase[]): Sentence[] {
  const isPreferred = (text: Sentence): boolean =>
    preferred.some((one) => haveSameWords(text, { ...text, ...one }));
  return [...texts.filter(isPreferred), ...texts].filter(
    (text, index, all) => !all.slice(0, index).some((other) => haveSameWords(other, text)),
  );
}

/** The system's words alone would leave the expert wondering what became of the folder. */
function explained(error: unknown, { path }: GoldFolder): unknown {
  const { kind, message } = toFailure(error);
  if (kind !== 'user') return error;
  if (!existsSync(path)) {
    return new UserError(
      say`The gold folder ${path} has gone. Put it back, sync with its new place, or export a new one there.`,
    );
  }
  return error instanceof UserError
    ? error
    : new UserError(
        say`The sync stopped before its end, and lost nothing. Mend this, and sync again. ${message}`,
      );
}

function oneLine(sentence: Sentence): string {
  return formatMarked(sentence).replace(/[\r\n]+/g, ' ');
}
