// What the annotation tools' exports have in common: a task has a text, and answers that may each have a span.
import { parse } from 'node:path';
import { z } from 'zod';
import type { Inventory, Source, SourceKind } from '../../concepts/index.ts';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { AnnotationCollector, type ReadOptions, type AnnotatedRow } from '../annotations/collector.ts';
import type { AnnotatedSentences, EmbeddedDecision } from '../annotations/annotated-sentence.ts';
import type { InputFile } from '../input.ts';
import { pointedWordIn } from '../annotations/label-parts.ts';
import { memoize } from '../../util/memoize.ts';
import { indexAt, type Unit } from '../annotations/offsets.ts';
import type { Role } from '../annotations/interpretation.ts';
import { roleOf } from '../sheet/header.ts';
import { withLineNumber, RowError, normalizeCell } from '../cells.ts';
import { findHomograph, targetFinder, type Target } from '../annotations/target.ts';
import { readJsonRecords } from '../json-records.ts';

export const offset = z.int().nonnegative();
export const scalar = z.union([z.string(), z.number()]).transform(String);

export interface ToolSpan {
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
  /** The user's own fields, which go by the same names as a sheet's columns. */
  fields: Record<string, unknown>;
  answers: ToolAnswer[];
  decisions?: EmbeddedDecision[] | undefined;
}

export interface ToolFormat {
  /** By the file's first record. */
  recognizes(record: Record<string, unknown>): boolean;
  task: z.ZodType<Task>;
  units: readonly Unit[];
}

export function readTasks(input: InputFile, tool: ToolFormat, options: ReadOptions): AnnotatedSentences {
  const file = input.path;
  const sourcesOf = memoize((kind) => memoize((name): Source => ({ name, kind: kind as SourceKind })));
  const tidied = memoize(normalizeCell);
  const findTarget = taskTargetFinder(options.inventory, tool.units);
  const defaultTagger = options.tagger ?? normalizeCell(parse(file).name);
  let aimless = 0;

  function responsesOf(record: unknown, line: number): AnnotatedRow[] {
    const { data: task, error } = tool.task.safeParse(record);
    if (!task)
      throw new RowError(
        say`${z.core.toDotPath(error.issues[0]?.path ?? [])} is missing, or not as this tool writes it`,
      );
    const responses = findTarget(task).map(({ target, answers }) => ({
      line,
      ...target,
      decisions: task.decisions,
      // Two choices make one label, which has two meanings until the user gives it one.
      answers: answers
        .map(({ who, kind, labels }) => ({
          source: sourcesOf(kind)(tidied(who ?? '') || defaultTagger),
          label: tidied(labels.join(' / ')),
        }))
        .filter(({ label }) => label),
    }));
    if (responses.length === 0) aimless++;
    return responses;
  }

  const box = new AnnotationCollector(options, 'tool');
  box.add(
    file,
    readJsonRecords(input).flatMap(({ line, value }) =>
      withLineNumber(file, line, () => responsesOf(value, line)),
    ),
  );
  if (aimless > 0)
    options.interpretation.warnings.push(
      say`Tasks in ${file} with no answer and no marked target, which were left out: ${aimless}.`,
    );
  return box.finish();
}

export const roleOfField = memoize((name) => roleOf(name) ?? null);

function listValues(fields: Task['fields'], role: Role): string[] {
  return Object.keys(fields)
    .filter((name) => roleOfField(name) === role)
    .map((name) => fields[name])
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .map(String);
}

function textsOf(fields: Task['fields']): string[] {
  const named = listValues(fields, 'sentence');
  if (named.length > 0) return typeof fields.text === 'string' ? [fields.text, ...named] : named;
  const prose = Object.values(fields).filter(
    (value): value is string => typeof value === 'string' && value.includes(' '),
  );
  if (prose.length === 1) return prose;
  throw new RowError(say`no field holds the sentence; call it "text"`);
}

/** Each of a task's targets, with the answers that are about it. */
function taskTargetFinder(inventory: Inventory, units: readonly Unit[]) {
  const findTarget = targetFinder(inventory);
  return ({ fields, answers }: Task): { target: Target; answers: ToolAnswer[] }[] => {
    const texts = textsOf(fields);
    const [text = ''] = texts;
    const [word = '', start = '', end = ''] = (['word', 'start', 'end'] as const).map((role) =>
      normalizeCell(listValues(fields, role)[0]),
    );
    const labelIn = (some: ToolAnswer[]) => some.flatMap(({ labels }) => labels).find(pointedWordIn);

    const marked = texts.find((candidate) => candidate.includes(TARGET_MARK));
    if (marked !== undefined) {
      const target = findTarget({ text: marked, word, start: '', end: '', units });
      const stray = answers.find(({ span }) => span && !touches(span, text, target, units))?.span;
      if (stray)
        throw new RowError(
          say`the span at offset ${stray.start} is not the word between the two ${TARGET_MARK}`,
        );
      return [{ target, answers }];
    }

    const bySpan = Map.groupBy(answers, ({ span }) => spanKeyOf(span));
    const loose = bySpan.get(null) ?? [];
    const found = [...bySpan.values()].flatMap((own) => {
      const span = own[0]?.span;
      if (!span) return [];
      const label = labelIn([...own, ...loose]);
      const clues = { text, word, start: String(span.start), end: String(span.end), units, label };
      return [{ target: findTarget({ ...clues, covered: normalizeCell(span.text ?? '') }), answers: own }];
    });
    const label = labelIn(loose);
    if (found.length > 0 && loose.every(({ labels }) => labels.length === 0)) return found;
    // An answer with no span of its own is about the task's only target.
    const places = new Set(found.map(({ target }) => target.sentence.after.length));
    if (found[0] && places.size === 1) return [{ target: found[0].target, answers }];
    const form = pointedWordIn(label);
    const named = word || (form && !start ? findHomograph(inventory, form) : '');
    if (!named && !start && loose.every(({ labels }) => labels.length === 0)) return [];
    return [
      ...found,
      { target: findTarget({ text, word: named, start, end, units, label }), answers: loose },
    ];
  };
}

function touches(
  { start, end }: ToolSpan,
  text: string,
  { sentence }: Target,
  units: readonly Unit[],
): boolean {
  const from = sentence.before.length;
  const to = from + sentence.target.length + (text.includes(TARGET_MARK) ? 2 * TARGET_MARK.length : 0);
  return units.some(
    (unit) => (indexAt(text, start, unit) ?? to) < to && (indexAt(text, end, unit) ?? from) > from,
  );
}
