// Reads an export's records as tasks, and notes what their fields and controls hold.
import { isPointed } from '../../hebrew/points.ts';
import { normalizeCell, withLineNumber } from '../cells.ts';
import type { JsonRecord } from '../json-records.ts';
import { checkLimit } from '../limits.ts';
import { readTargetFields, roleOfField, toText, type TargetFields } from './fields.ts';
import type { Origin, Task, ToolAnnotation, ToolContext, ToolResult } from './tasks.ts';

/** How many of a control's labels are sampled to tell what it holds. */
const SAMPLE = 1000;
/** From how many tasks the fields' examples are taken. */
const EXAMPLE_TASKS = 50;

export interface Control {
  name: string;
  origins: Set<Origin>;
  /** The first ones, normalized. */
  labels: string[];
  isOnSpans: boolean;
  /** The controls that some annotation fills in together with this one. */
  companions: Set<string>;
}

export interface SurveyedTask extends Pick<Task, 'fields' | 'annotations' | 'decisions'> {
  line: number;
  target: TargetFields;
}

/** A span that is labelled "target" or "word" only shows which word is meant. */
const isSpanLabel = (label: string): boolean =>
  label !== '' && (isPointed(label) || roleOfField(label) !== 'word');

export class Survey {
  /** The opening tasks' values, by field. */
  readonly fields = new Map<string, string[]>();
  /** The taggers that the tool names. */
  readonly taggers = new Set<string>();
  firstLine = 0;
  hasSentence = false;
  /** Some annotation does not say whose it is. */
  hasUnnamed = false;
  /** Magiah itself exported every answer. */
  isExported = true;
  unsubmitted = 0;
  readonly #context: ToolContext;
  readonly #readTask: (record: JsonRecord['value']) => Task;
  readonly #controls = new Map<string, Control>();
  #count = 0;

  constructor(context: ToolContext) {
    this.#context = context;
    this.#readTask = context.tool.createReader();
  }

  /** Those that some annotation fills in. */
  listControls(): Control[] {
    return [...this.#controls.values()].filter(({ labels }) => labels.length > 0);
  }

  read({ line, value }: JsonRecord): SurveyedTask {
    const { file } = this.#context;
    const task = withLineNumber(file, line, () => this.#readTask(value));
    const target = readTargetFields(task.fields, this.#context);
    for (const annotation of task.annotations) {
      annotation.results = annotation.results.filter((result) => this.#isControl(result, target));
      this.#addAnnotation(annotation);
    }
    for (const name of task.uploaded ?? []) this.#getControl(name).origins.add('uploaded');
    const isOpening = ++this.#count <= EXAMPLE_TASKS;
    for (const name in task.fields) {
      if (name[0] === '_' || (!isOpening && this.fields.has(name))) continue;
      const text = toText(task.fields[name]);
      if (text) this.fields.set(name, [...(this.fields.get(name) ?? []), normalizeCell(text)]);
    }
    checkLimit('columns', Math.max(this.#controls.size, this.fields.size), file, line);
    this.firstLine ||= line;
    this.hasSentence ||= target.texts.length > 0;
    this.unsubmitted += task.unsubmitted ?? 0;
    return { line, target, fields: task.fields, annotations: task.annotations, decisions: task.decisions };
  }

  /** A field that gives the sentence, the word or the like is no control. */
  #isControl({ control, labels, isField }: ToolResult, { texts }: TargetFields): boolean {
    if (!isField || this.#context.findOverride(control) === 'label') return true;
    return (roleOfField(control) ?? 'label') === 'label' && !texts.includes(labels[0] ?? '');
  }

  #addAnnotation({ who, kind, isExported, results }: ToolAnnotation): void {
    let isFilled = false;
    for (const result of results)
      result.labels = result.labels.map(this.#context.readLabel).filter(result.span ? isSpanLabel : Boolean);
    for (const { control: name, origin, labels, span } of results) {
      if (labels.length === 0) continue;
      isFilled = true;
      const control = this.#getControl(name);
      control.origins.add(origin);
      control.isOnSpans ||= span !== undefined;
      if (control.labels.length < SAMPLE) control.labels.push(...labels.slice(0, SAMPLE));
      for (const other of results)
        if (other.control !== name && other.labels.length > 0) control.companions.add(other.control);
    }
    if (!isFilled || isExported) return;
    this.isExported = false;
    if (kind !== 'tagger') return;
    if (who === null) this.hasUnnamed = true;
    else this.taggers.add(who);
  }

  #getControl(name: string): Control {
    let control = this.#controls.get(name);
    if (!control) {
      control = { name, origins: new Set(), labels: [], isOnSpans: false, companions: new Set() };
      this.#controls.set(name, control);
    }
    return control;
  }
}
