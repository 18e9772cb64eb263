// Chooses the text of each line that a sync writes, keeping as many of the folder's own bytes as it can.
import { formatFormerContext } from '../../hebrew/former-text.ts';
import { isPointedFormOf } from '../../hebrew/readings.ts';
import { nameAnswer, type Digit } from '../../concepts/index.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { GoldLineState, TextBase } from '../../corpus/stores/gold-lines.ts';
import { splitLines } from '../../formats/gold-files/file.ts';
import { isHebrew } from '../../formats/names.ts';
import { isPointed } from '../../hebrew/points.ts';
import { formatMarked, haveSameWords, parseMarked, type Sentence } from '../../hebrew/sentence.ts';
import { isSameWord } from '../../hebrew/words.ts';
import type { OccurrenceWithState } from '../../state/occurrence-state.ts';
import { findRivalTexts, findTextBase, needsTextRewrite } from '../rules/texts.ts';
import type { Line } from './lines.ts';
import type { OpenFile } from './open-file.ts';
import type { OutgoingHalf } from './homograph-merge.ts';

export class LineFormatter {
  /** For each line to write whose text was ever edited: its new text, its base, and whether the two differ. */
  readonly textEdits = new Map<OccurrenceKey, { text: TextBase; was: TextBase; isDue: boolean }>();
  readonly #merge: OutgoingHalf;
  readonly #pointsTargets: boolean;
  /** Each occurrence's lines before this sync, from the last file that has any. */
  readonly #linesAsRead = new Map<OccurrenceKey | null, Line[]>();

  constructor(source: string, merge: OutgoingHalf, files: Iterable<OpenFile>, pointsTargets: boolean) {
    this.#merge = merge;
    this.#pointsTargets = pointsTargets;
    for (const { occurrence, to } of [...merge.moves, ...merge.rewrites]) {
      const was = to.length > 0 && findTextBase(occurrence, source);
      if (!was) continue;
      const isDue = needsTextRewrite(occurrence, source);
      this.textEdits.set(occurrence.key, { text: chooseText(occurrence, was), was, isDue });
    }
    for (const file of files)
      for (const [key, lines] of Map.groupBy(file.lines, (line) => line.key))
        this.#linesAsRead.set(key, lines);
  }

  applyTextEdits(lines: readonly Line[], only?: ReadonlySet<OccurrenceKey>): Line[] {
    const byKey = Map.groupBy(lines, ({ key }) => key);
    return lines.map((line) => {
      const edit = line.key !== null && (only?.has(line.key) ?? true) && this.textEdits.get(line.key);
      const old = edit && parseMarked(line.text);
      // A line that only moves keeps the points and the spacing that it has been given outside.
      if (!old || (!edit.isDue && haveSameWords(old, { ...old, ...edit.text }))) return line;
      const [main = old] = findDistinctTexts(byKey.get(line.key) ?? [], [edit.text, edit.was]);
      if (!haveSameWords(main, old)) return line;
      return { ...line, text: toSingleLine({ ...edit.text, target: old.target }) };
    });
  }

  /** The lines, at least one, with which an occurrence enters the file of the analysis `pointed`. */
  formatLines(occurrence: OccurrenceWithState, { removed }: GoldLineState, pointed: string): string[] {
    const edit = this.textEdits.get(occurrence.key);
    const formerLines =
      this.#linesAsRead.get(occurrence.key) ??
      removed.flatMap(({ digit, line }) => (digit === removed[0]?.digit ? splitLines(line) : []));
    const [main, ...others] = findDistinctTexts(formerLines, edit ? [edit.text, edit.was] : []);
    return [main, ...others].map((former) => this.#formatLine(occurrence, former, pointed));
  }

  /** An analysis's pointed form, with its marks in the order that the file's lines have them. */
  findPointedForm(digit: Digit): string {
    const file = this.#merge.files.get(digit);
    const line = file?.lines.find(({ sentence }) => sentence?.target.normalize() === file.pointed);
    return line?.sentence?.target ?? file?.pointed ?? nameAnswer(digit, this.#merge.analyses);
  }

  /** A line that the folder has had keeps its bytes, except for a pointed target. */
  #formatLine(
    { sentence, homograph }: OccurrenceWithState,
    former: Sentence | undefined,
    pointed: string,
  ): string {
    // In a script without points the target gives nothing away, and keeps its capital.
    if (!isHebrew(homograph) && !isPointedFormOf(pointed, homograph))
      return former ? formatMarked(former) : toSingleLine(sentence);
    const target = isPointed(pointed) ? pointed : homograph;
    if (!former) return toSingleLine({ ...sentence, target: this.#pointsTargets ? target : homograph });
    if (isPointed(former.target)) return formatMarked({ ...former, target });
    return formatMarked(isSameWord(former.target, homograph) ? former : { ...former, target: homograph });
  }
}

/** While two edits of its text are in conflict, a line keeps the text that the folder has. */
function chooseText(occurrence: OccurrenceWithState, base: TextBase): TextBase {
  if (findRivalTexts(occurrence).length > 0) return base;
  const { before, after } = occurrence.sentence;
  return { before, after, position: occurrence.review.entries.at(-1)?.position ?? 0 };
}

/**
 * Returns each of the lines' texts once, with a `preferred` one first. Two texts of an occurrence in one file may be two
 * sentences, so neither is dropped or written over the other.
 */
function findDistinctTexts(lines: readonly { text: string }[], preferred: readonly TextBase[]): Sentence[] {
  const texts = lines.flatMap(({ text }) => parseMarked(text) ?? []);
  const isPreferred = (text: Sentence): boolean =>
    preferred.some((one) => haveSameWords(text, { ...text, ...one }));
  // Lines that are typed differently all stay, so only points and spacing are ignored here.
  const byText = Map.groupBy([...texts.filter(isPreferred), ...texts], (text) =>
    formatFormerContext(text, ''),
  );
  return Array.from(byText.values(), ([first]) => first as Sentence);
}

function toSingleLine(sentence: Sentence): string {
  return formatMarked(sentence).replace(/[\r\n]+/g, ' ');
}
