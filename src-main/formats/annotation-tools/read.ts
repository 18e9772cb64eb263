// Reads a tool's export. Which controls hold the answers, and whose they are, is decided for the file as a whole.
import { isDeepStrictEqual } from 'node:util';
import type { SourceKind } from '../../concepts/index.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { memoize } from '../../util/memoize.ts';
import type { AnnotatedSentences } from '../annotations/annotated-sentence.ts';
import {
  AnnotationCollector,
  type AnnotatedRow,
  type ReadOptions,
  type Voter,
} from '../annotations/collector.ts';
import type { ColumnInterpretation, ColumnUse } from '../annotations/interpretation.ts';
import type { LabelStyle } from '../annotations/label-meanings.ts';
import { createLabelTest } from '../annotations/label-parts.ts';
import { appliesToFile, createValueReader } from '../annotations/overrides.ts';
import { Questions } from '../annotations/questions.ts';
import { normalizeCell, quoteCell, RowError } from '../cells.ts';
import { readAddress } from '../documents/place-columns.ts';
import type { JsonRecord } from '../json-records.ts';
import { chooseControls, listExamples, listPassedOver } from './controls.ts';
import { roleOfField, toText } from './fields.ts';
import { Survey, type SurveyedTask } from './survey.ts';
import { chooseTaggerField, joinSessions } from './taggers.ts';
import { TaskTargetFinder } from './targets.ts';
import type { ToolContext, ToolFormat, ToolResult } from './tasks.ts';

/** A file is read as its opening tasks suggest, and read again in the rare case that the rest shows otherwise. */
const OPENING_TASKS = 2000;
const MEMOIZED = 10_000;

/** How a file's tasks are read. */
interface Plan {
  /** The controls that hold the answers, and whether each has them on spans. */
  controls: Map<string, boolean>;
  style: LabelStyle;
  taggerField: string | null;
  /** The tagger of a name, where that is another. */
  taggers: Map<string, string>;
}

const describeNoSentence = () => say`no field holds the sentence; call it "text"`;

export function readTasks(
  file: string,
  listRecords: () => IteratorObject<JsonRecord>,
  tool: ToolFormat,
  options: ReadOptions,
): AnnotatedSentences {
  const context = createContext(file, tool, options);
  const listTasks = (survey: Survey) => listRecords().map((record) => survey.read(record));
  // The opening tasks are read twice, and not kept: V8 would then take all tasks for long-lived, and collect them slowly.
  const opening = new Survey(context);
  for (const record of listRecords().take(OPENING_TASKS)) opening.read(record);
  const likely = createPlan(opening, context, new Questions());
  const survey = new Survey(context);
  const attempt = collect(listTasks(survey), likely, context, options);

  const plan = createPlan(survey, context, options.questions);
  const { sheets, warnings } = options.interpretation;
  sheets.push({
    file,
    name: null,
    headerLine: survey.firstLine,
    columns: listColumns(survey, plan, context),
  });
  if (!survey.hasSentence) throw new InputError(file, survey.firstLine, describeNoSentence());
  const { collector, problem, substitutes, targetless, hasTypedLabels } = isDeepStrictEqual(plan, likely)
    ? attempt
    : collect(listTasks(new Survey(context)), plan, context, options);
  if (problem) throw problem;

  for (const control of new Set([...listPassedOver(survey.listControls(), context), ...substitutes]))
    if (!plan.controls.has(control) && !context.findOverride(control))
      warnings.push(
        say`The field ${quoteCell(control)} of ${file} was passed over, though it may hold answers. If it does, say that it is a label column.`,
      );
  if (survey.unsubmitted > 0)
    warnings.push(
      say`Answers in ${file} that no tagger submitted (drafts, suggestions or copies), which were left out: ${survey.unsubmitted}.`,
    );
  if (targetless > 0)
    warnings.push(
      say`Tasks in ${file} with no answer and no marked target, which were left out: ${targetless}.`,
    );
  return collector.finish({ hasTypedLabels });
}

function createContext(
  file: string,
  tool: ToolFormat,
  { inventory, overrides, taggers }: ReadOptions,
): ToolContext {
  const toKey = (name: string) => normalizeCell(name).toLowerCase();
  const applicable = overrides.columns?.filter((one) => appliesToFile(one, file)) ?? [];
  const uses = new Map(applicable.map(({ column, use }) => [toKey(column), use === 'votes' ? 'label' : use]));
  return {
    file,
    tool,
    taggers,
    isLabel: memoize(createLabelTest([...inventory.values()].flat(), overrides.labels), MEMOIZED),
    readLabel: memoize(createValueReader(overrides), MEMOIZED),
    findOverride: uses.size > 0 ? memoize((name) => uses.get(toKey(name)) ?? null, MEMOIZED) : () => null,
  };
}

function createPlan(survey: Survey, context: ToolContext, questions: Questions): Plan {
  const controls = chooseControls(survey.listControls(), context, questions);
  // Typed answers are spelled as freely as a sheet's.
  const isTyped = controls.some(({ origins }) => origins.has('typed') && !origins.has('picked'));
  return {
    style: survey.isExported ? 'export' : isTyped ? 'sheet' : 'tool',
    controls: new Map(controls.map(({ name, isOnSpans }) => [name, isOnSpans])),
    taggerField: chooseTaggerField(survey, context, questions),
    taggers: context.tool.hasSessions ? joinSessions(survey, context, questions) : new Map<string, string>(),
  };
}

/** Goes through all of the tasks even after a problem, since the plan may yet change. */
function collect(
  tasks: Iterable<SurveyedTask>,
  plan: Plan,
  { file, tool }: ToolContext,
  options: ReadOptions,
) {
  // Under the name of a control for spans, a bare label was uploaded.
  const isAnswer = ({ control, labels, isField }: ToolResult) =>
    labels.length > 0 && plan.controls.has(control) && !(isField && plan.controls.get(control));
  const isTypedAnswer = (result: ToolResult) => result.origin === 'typed' && isAnswer(result);
  const targetFinder = new TaskTargetFinder(options, tool.units, isAnswer);
  const createVoters = (exported: Voter['exported']) =>
    memoize((kind: SourceKind) =>
      memoize((name): Voter => ({ name: normalizeCell(plan.taggers.get(name) ?? name), kind, exported })),
    );
  const [voters, exportedVoters] = [createVoters(undefined), createVoters('vote')];
  const publishedLabel: Voter = { name: '', kind: 'tagger', exported: 'label' };
  const outcome = {
    collector: new AnnotationCollector(options, {
      path: file,
      shape: tool.format,
      style: plan.style,
      isInOrder: plan.style === 'tool' && !tool.isUnordered,
    }),
    problem: null as InputError | null,
    /** The controls that some annotation fills in instead of an answer. */
    substitutes: new Set<string>(),
    targetless: 0,
    hasTypedLabels: false,
  };

  function toRows({ line, fields, target, annotations, decisions }: SurveyedTask): AnnotatedRow[] {
    for (const { results } of annotations) {
      outcome.hasTypedLabels ||= results.some(isTypedAnswer);
      if (!results.some(isAnswer)) {
        for (const { control, labels, isField } of results)
          if (labels.length > 0 && !isField) outcome.substitutes.add(control);
      } else if (target.texts.length === 0) throw new RowError(describeNoSentence());
    }
    const targets = target.texts.length > 0 ? targetFinder.find(target, annotations) : [];
    if (targets.length === 0) outcome.targetless++;
    const tagger = plan.taggerField === null ? '' : toText(fields[plan.taggerField]);
    // A split that Magiah published looks like doccano's export.
    const isPublished = 'found_by' in fields && 'reviewed' in fields;
    const address = options.words && readAddress((name) => toText(fields[name]));
    return targets.map(({ homograph, sentence, answers: labelsByAnnotation }) => {
      const answers: AnnotatedRow['answers'] = [];
      for (const [{ who, kind, time, isExported }, labels] of labelsByAnnotation) {
        const name = (kind === 'tagger' && !isExported && tagger) || (who ?? '');
        const source = isPublished ? publishedLabel : (isExported ? exportedVoters : voters)(kind)(name);
        const first = answers.length;
        for (const label of labels)
          answers.push({ source, label, time, isAdditional: answers.length > first });
      }
      return { line, homograph, sentence, address, answers, decisions };
    });
  }

  for (const task of tasks) {
    try {
      if (!outcome.problem) outcome.collector.add(file, toRows(task));
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      outcome.problem = new InputError(file, task.line, error.message);
    }
  }
  return outcome;
}

/** The preview shows fields and controls as columns, whose use the user may change. */
function listColumns(survey: Survey, plan: Plan, { findOverride }: ToolContext): ColumnInterpretation[] {
  function findUse(name: string): ColumnUse {
    if (plan.controls.has(name)) return 'label';
    if (name === plan.taggerField) return 'tagger';
    const use = survey.fields.has(name) && (findOverride(name) ?? roleOfField(name));
    return use === 'sentence' || use === 'word' || use === 'start' || use === 'end' ? use : 'ignore';
  }
  const controls = survey.listControls().map(({ name, labels }) => [name, labels] as const);
  return Array.from(new Map([...survey.fields, ...controls]), ([name, values]) => ({
    column: name,
    heading: name,
    use: findUse(name),
    examples: listExamples(values),
  }));
}
