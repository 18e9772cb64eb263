// Which word of its task each answer is about.
import type { Inventory } from '../../concepts/index.ts';
import { fitsHomograph } from '../../hebrew/pointing.ts';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import type { ReadOptions } from '../annotations/collector.ts';
import { findPointedWord } from '../annotations/label-parts.ts';
import { toStringIndex, type OffsetUnit } from '../annotations/offsets.ts';
import { createTargetFinder, findHomograph, type Target } from '../annotations/target.ts';
import { catchRowError, normalizeCell, RowError } from '../cells.ts';
import type { TargetFields } from './fields.ts';
import type { ToolAnnotation, ToolResult, ToolSpan } from './tasks.ts';

export interface AnsweredTarget extends Target {
  /** Each annotation's labels for this word. */
  answers: Map<ToolAnnotation, readonly string[]>;
}

/** Finds a task's targets, each with the answers that are about it. */
export class TaskTargetFinder {
  readonly #inventory: Inventory;
  readonly #units: readonly OffsetUnit[];
  readonly #isAnswer: (result: ToolResult) => boolean;
  readonly #findTarget: ReturnType<typeof createTargetFinder>;

  constructor(
    { inventory, words }: ReadOptions,
    units: readonly OffsetUnit[],
    isAnswer: (result: ToolResult) => boolean,
  ) {
    this.#inventory = inventory;
    this.#units = units;
    this.#isAnswer = isAnswer;
    this.#findTarget = createTargetFinder(inventory, words !== undefined);
  }

  find(fields: TargetFields, annotations: readonly ToolAnnotation[]): AnsweredTarget[] {
    const marked = fields.texts.find((text) => text.includes(TARGET_MARK));
    return marked === undefined
      ? this.#findUnmarked(fields, annotations)
      : [this.#findMarked(marked, fields, annotations)];
  }

  /** Whether its span, if it has one, is on a target. Another control's spans may mark anything. */
  #isOnTarget(result: ToolResult): boolean {
    return result.labels.length === 0 || this.#isAnswer(result);
  }

  #findMarked(
    text: string,
    { texts, word }: TargetFields,
    annotations: readonly ToolAnnotation[],
  ): AnsweredTarget {
    const units = this.#units;
    const target = toAnswered(this.#findTarget({ text, word, start: '', end: '', units }));
    for (const annotation of annotations)
      for (const result of annotation.results) {
        const { span } = result;
        if (span && this.#isOnTarget(result) && !overlapsTarget(span, texts[0] ?? '', target, units))
          throw new RowError(
            say`the span at offset ${span.start} is not the word between the two ${TARGET_MARK}`,
          );
        if (this.#isAnswer(result)) addAnswer(target, annotation, result);
      }
    return target;
  }

  #findUnmarked(
    { texts, word, start, end }: TargetFields,
    annotations: readonly ToolAnnotation[],
  ): AnsweredTarget[] {
    const listSpanless = ({ results }: ToolAnnotation) =>
      results.filter((one) => !one.span && this.#isAnswer(one));
    const label = annotations
      .flatMap(listSpanless)
      .flatMap(({ labels }) => labels)
      .find(findPointedWord);
    const hints = { text: texts[0] ?? '', word, start, end, units: this.#units, label };
    const findAtSpan = (span: ToolSpan, own?: string) =>
      this.#findTarget({
        ...hints,
        start: String(span.start),
        end: String(span.end),
        covered: normalizeCell(span.text ?? ''),
        label: own ?? label,
      });

    const targets = new Map<number, AnsweredTarget>();
    function addTarget(target: Target): AnsweredTarget {
      if (!targets.has(placeOf(target))) targets.set(placeOf(target), toAnswered(target));
      return targets.get(placeOf(target)) as AnsweredTarget;
    }
    const bySpan = new Map<string, AnsweredTarget>();
    for (const annotation of annotations)
      for (const result of annotation.results) {
        const { span, labels } = result;
        if (!span || !this.#isOnTarget(result)) continue;
        const key = `${span.start} ${span.end}`;
        const target = bySpan.get(key) ?? addTarget(findAtSpan(span, labels.find(findPointedWord)));
        bySpan.set(key, target);
        addAnswer(target, annotation, result);
      }

    // An answer with no span is about the word that its annotation marks, or else that another or the task does.
    for (const annotation of annotations)
      for (const result of listSpanless(annotation)) {
        const form = findPointedWord(label);
        const named = word || (form && !start ? findHomograph(this.#inventory, form) : '');
        const fits = ({ homograph }: Target) => Boolean(word) || !form || fitsHomograph(form, homograph);
        const own = annotation.results.flatMap(
          ({ span }) => (span && catchRowError(() => findAtSpan(span))) ?? [],
        );
        const marks = [own, start ? [] : [...bySpan.values()]]
          .map((some) => some.filter(fits))
          .find(({ length }) => length > 0);
        const isAmbiguous = new Set(marks?.map(placeOf)).size > 1;
        if (isAmbiguous && !start)
          throw new RowError(
            say`several words are marked, and an answer does not say which of them it is about`,
          );
        const target = (isAmbiguous ? undefined : marks?.[0]) ?? this.#findTarget({ ...hints, word: named });
        addAnswer(addTarget(target), annotation, result);
      }
    if (targets.size === 0 && (word || start)) addTarget(this.#findTarget(hints));
    return [...targets.values()];
  }
}

/** Where the word ends, since a selection may or may not take in a prefix. */
const placeOf = ({ sentence }: Target): number => sentence.after.length;

const toAnswered = ({ homograph, sentence }: Target): AnsweredTarget => ({
  homograph,
  sentence,
  answers: new Map(),
});

function addAnswer({ answers }: AnsweredTarget, annotation: ToolAnnotation, { labels }: ToolResult): void {
  answers.set(annotation, answers.get(annotation)?.concat(labels) ?? labels);
}

function overlapsTarget(
  { start, end }: ToolSpan,
  text: string,
  { sentence }: Target,
  units: readonly OffsetUnit[],
): boolean {
  const from = sentence.before.length;
  const to = from + sentence.target.length + (text.includes(TARGET_MARK) ? 2 * TARGET_MARK.length : 0);
  return units.some(
    (unit) =>
      (toStringIndex(text, start, unit) ?? to) < to && (toStringIndex(text, end, unit) ?? from) > from,
  );
}
