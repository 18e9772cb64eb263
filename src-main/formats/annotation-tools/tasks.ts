// What the annotation tools' exports have in common: a task has a text, and answers that may each have a span.
import { z } from 'zod';
import type { Inventory, Source, SourceKind } from '../../concepts/index.ts';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { memoize } from '../../util/memoize.ts';
import type { AnnotatedSentences, EmbeddedDecision } from '../annotations/annotated-sentence.ts';
import { AnnotationCollector, type ReadOptions, type AnnotatedRow } from '../annotations/collector.ts';
import type { Role } from '../annotations/interpretation.ts';
import { findPointedWord } from '../annotations/label-parts.ts';
import { toStringIndex, type OffsetUnit } from '../annotations/offsets.ts';
import { findHomograph, createTargetFinder, type Target } from '../annotations/target.ts';
import { withLineNumber, RowError, normalizeCell } from '../cells.ts';
import type { InputFile } from '../input.ts';
import { readJsonRecords, type JsonRecord } from '../json-records.ts';
import { roleOf } from '../sheet/header.ts';

export const offset = z.int().nonnegative();
export const scalar = z.union([z.string(), z.number()]).transform(String);

interface ToolSpan {
  start: number;
  end: number;
  text?: string | null | undefined;
}

export const spanKeyOf = (span: ToolSpan | undefined): string | null =>
  span ? `${span.start} ${span.end}` : null;

export interface ToolAnswer {
  /** Null where the file does not say. */
  who: string | null;
  kind: SourceKind;
  /** Empty for a span that only shows the target. */
  labels: readonly string[];
  span?: ToolSpan | undefined;
}

export interface Task {
  /** The user's own fields, which are recognized by the same names as a sheet's columns. */
  fields: Record<string, unknown>;
  answers: ToolAnswer[];
  decisions?: EmbeddedDecision[] | undefined;
}

export interface ToolFormat {
  /** Whether a file that starts with this record is the tool's export. */
  recognizes(record: Record<string, unknown>): boolean;
  task: z.ZodType<Task>;
  units: readonly OffsetUnit[];
}

export function readTasks(input: InputFile, tool: ToolFormat, options: ReadOptions): AnnotatedSentences {
  const file = input.path;
  const getSources = memoize((kind: SourceKind) => memoize((name): Source => ({ name, kind })));
  const normalize = memoize(normalizeCell);
  const findTarget = createTaskTargetFinder(options.inventory, tool.units);
  let targetless = 0;

  function toRows(record: unknown, line: number): AnnotatedRow[] {
    const { data: task, error } = tool.task.safeParse(record);
    if (!task)
      throw new RowError(
        say`${z.core.toDotPath(error.issues[0]?.path ?? [])} is missing, or not as this tool writes it`,
      );
    const rows = findTarget(task).map(({ target, answers }) => ({
      line,
      ...target,
      decisions: task.decisions,
      // Several choices are joined into one label, which is ambiguous until the user overrides it.
      answers: answers
        .map(({ who, kind, labels }) => ({
          source: getSources(kind)(normalize(who ?? '')),
          label: normalize(labels.join(' / ')),
        }))
        .filter(({ label }) => label),
    }));
    if (rows.length === 0) targetless++;
    return rows;
  }

  const collector = new AnnotationCollector(options, { path: file, shape: 'tasks', style: 'tool' });
  const readRecord = ({ line, value }: JsonRecord) => withLineNumber(file, line, () => toRows(value, line));
  collector.add(file, readJsonRecords(input).flatMap(readRecord));
  if (targetless > 0)
    options.interpretation.warnings.push(
      say`Tasks in ${file} with no answer and no marked target, which were left out: ${targetless}.`,
    );
  return collector.finish();
}

export const roleOfField = memoize((name) => roleOf(name) ?? null);

function listValues(fields: Task['fields'], role: Role): string[] {
  return Object.keys(fields)
    .filter((name) => roleOfField(name) === role)
    .map((name) => fields[name])
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .map(String);
}

function listTexts(fields: Task['fields']): string[] {
  const named = listValues(fields, 'sentence');
  if (named.length > 0) return typeof fields.text === 'string' ? [fields.text, ...named] : named;
  const prose = Object.values(fields).filter(
    (value): value is string => typeof value === 'string' && value.includes(' '),
  );
  if (prose.length === 1) return prose;
  throw new RowError(say`no field holds the sentence; call it "text"`);
}

/** Each of a task's targets, with the answers that are about it. */
function createTaskTargetFinder(inventory: Inventory, units: readonly OffsetUnit[]) {
  const findTarget = createTargetFinder(inventory);
  return ({ fields, answers }: Task): { target: Target; answers: ToolAnswer[] }[] => {
    const texts = listTexts(fields);
    const [text = ''] = texts;
    const [word = '', start = '', end = ''] = (['word', 'start', 'end'] as const).map((role) =>
      normalizeCell(listValues(fields, role)[0]),
    );
    const findPointedLabel = (some: ToolAnswer[]) =>
      some.flatMap(({ labels }) => labels).find(findPointedWord);

    const marked = texts.find((candidate) => candidate.includes(TARGET_MARK));
    if (marked !== undefined) {
      const target = findTarget({ text: marked, word, start: '', end: '', units });
      const stray = answers.find(({ span }) => span && !overlapsTarget(span, text, target, units))?.span;
      if (stray)
        throw new RowError(
          say`the span at offset ${stray.start} is not the word between the two ${TARGET_MARK}`,
        );
      return [{ target, answers }];
    }

    const bySpan = Map.groupBy(answers, ({ span }) => spanKeyOf(span));
    const spanless = bySpan.get(null) ?? [];
    const targets = [...bySpan.values()].flatMap((sameSpan) => {
      const span = sameSpan[0]?.span;
      if (!span) return [];
      const label = findPointedLabel([...sameSpan, ...spanless]);
      const hints = { text, word, start: String(span.start), end: String(span.end), units, label };
      const target = findTarget({ ...hints, covered: normalizeCell(span.text ?? '') });
      return [{ target, answers: sameSpan }];
    });
    const label = findPointedLabel(spanless);
    const hasSpanlessLabel = spanless.some(({ labels }) => labels.length > 0);
    if (targets.length > 0 && !hasSpanlessLabel) return targets;
    // An answer with no span of its own is about the task's only target.
    const places = new Set(targets.map(({ target }) => target.sentence.after.length));
    if (targets[0] && places.size === 1) return [{ target: targets[0].target, answers }];
    const form = findPointedWord(label);
    const named = word || (form && !start ? findHomograph(inventory, form) : '');
    if (!named && !start && !hasSpanlessLabel) return [];
    const target = findTarget({ text, word: named, start, end, units, label });
    return [...targets, { target, answers: spanless }];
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
