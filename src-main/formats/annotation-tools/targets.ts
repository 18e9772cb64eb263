// Which word of its task each answer is about.
import type { Inventory } from '../../concepts/index.ts';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { findPointedWord } from '../annotations/label-parts.ts';
import { toStringIndex, type OffsetUnit } from '../annotations/offsets.ts';
import { createTargetFinder, findHomograph, type Target } from '../annotations/target.ts';
import { normalizeCell, RowError } from '../cells.ts';
import type { TargetFields } from './fields.ts';
import type { ToolAnnotation, ToolResult, ToolSpan } from './tasks.ts';

export interface AnsweredTarget extends Target {
  /** Each annotation's labels for this word. */
  answers: Map<ToolAnnotation, string[]>;
}

/** Returns the finder of a task's targets. `isAnswer` tells the results of the controls that hold answers. */
export function createTaskTargetFinder(
  inventory: Inventory,
  units: readonly OffsetUnit[],
  isAnswer: (result: ToolResult) => boolean,
) {
  const findTarget = createTargetFinder(inventory);
  return (
    { texts, word, start, end }: TargetFields,
    annotations: readonly ToolAnnotation[],
  ): AnsweredTarget[] => {
    const [text = ''] = texts;
    const markedText = texts.find((candidate) => candidate.includes(TARGET_MARK));
    // By where the word ends, since a selection may or may not take in a prefix.
    const targets = new Map<number, AnsweredTarget>();
    function addTarget(target: Target): AnsweredTarget {
      const place = target.sentence.after.length;
      if (!targets.has(place)) targets.set(place, { ...target, answers: new Map() });
      return targets.get(place) as AnsweredTarget;
    }
    const marked =
      markedText === undefined
        ? null
        : addTarget(findTarget({ text: markedText, word, start: '', end: '', units }));
    const findPointedLabel = (results: readonly ToolResult[]) =>
      results.flatMap((result) => (isAnswer(result) ? result.labels : [])).find(findPointedWord);
    const spanless = marked ? [] : annotations.flatMap(({ results }) => results.filter(({ span }) => !span));
    const label = findPointedLabel(spanless);

    function findAtSpan(span: ToolSpan, label: string | undefined, named = word): Target {
      const covered = normalizeCell(span.text ?? '');
      return findTarget({
        text,
        word: named,
        start: String(span.start),
        end: String(span.end),
        units,
        label,
        covered,
      });
    }
    const bySpan = new Map<string, AnsweredTarget>();
    function addSpan(span: ToolSpan, result: ToolResult): AnsweredTarget {
      if (marked && !overlapsTarget(span, text, marked, units))
        throw new RowError(
          say`the span at offset ${span.start} is not the word between the two ${TARGET_MARK}`,
        );
      if (marked) return marked;
      const key = `${span.start} ${span.end}`;
      if (!bySpan.has(key)) bySpan.set(key, addTarget(findAtSpan(span, findPointedLabel([result]) ?? label)));
      return bySpan.get(key) as AnsweredTarget;
    }

    const nameWord = (): string => {
      const form = findPointedWord(label);
      return word || (form && !start ? findHomograph(inventory, form) : '');
    };
    /** Another control's spans may mark anything, so they count only where they fit the word. */
    function listOtherSpans({ results }: ToolAnnotation): Target[] {
      return results.flatMap(({ span }) => {
        try {
          const target = span && findAtSpan(span, label);
          return target && [target.homograph, ''].includes(nameWord()) ? [target] : [];
        } catch (error) {
          if (error instanceof RowError) return [];
          throw error;
        }
      });
    }
    /** An answer with no span is about the only word that its annotation marks, or else that the task names. */
    function findImplied(annotation: ToolAnnotation, own: AnsweredTarget[]): Target {
      const findOnly = (some: readonly Target[]) =>
        new Set(some.map(({ sentence }) => sentence.after.length)).size === 1 ? some[0] : undefined;
      return (
        findOnly(own) ??
        findOnly(listOtherSpans(annotation)) ??
        (own.length === 0 && !start ? findOnly([...bySpan.values()]) : undefined) ??
        findTarget({ text, word: nameWord(), start, end, units, label })
      );
    }

    const addAnswer = ({ answers }: AnsweredTarget, annotation: ToolAnnotation, { labels }: ToolResult) =>
      answers.set(annotation, [...(answers.get(annotation) ?? []), ...labels]);
    const marksOfAnnotations = annotations.map((annotation) =>
      annotation.results.flatMap((result) => {
        if (!result.span || (result.labels.length > 0 && !isAnswer(result))) return [];
        const target = addSpan(result.span, result);
        addAnswer(target, annotation, result);
        return [target];
      }),
    );
    for (const [index, annotation] of annotations.entries())
      for (const result of annotation.results)
        if (!result.span && isAnswer(result))
          addAnswer(
            marked ?? addTarget(findImplied(annotation, marksOfAnnotations[index] ?? [])),
            annotation,
            result,
          );
    if (targets.size === 0 && (word || start)) addTarget(findTarget({ text, word, start, end, units }));
    return [...targets.values()];
  };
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
