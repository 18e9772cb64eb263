// Every kind of act that the log holds. Its type, its storage, its JSONL schema, its translation between copies and
// its line in the history all follow from its row in `ACTS`, and undo needs nothing more.
import { formatMarked, type Sentence } from '../hebrew/sentence.ts';
import { say } from '../i18n/say.ts';
import { isolate } from '../i18n/translator.ts';
import type { AnalysisFields, Digit, ExclusionReason, Reading } from './index.ts';

type AnalysisValue<Ref> = Omit<AnalysisFields, 'mergedInto'> & { mergedInto: Ref | null };

/** The types that an act's fields can have. `Ref` names an analysis: by digit in a corpus, by pointed form in JSONL. */
export interface FieldTypes<Ref = Digit> {
  reading: Ref | 'other';
  analysis: Ref;
  analysisValue: AnalysisValue<Ref>;
  analysisValueOrNull: AnalysisValue<Ref> | null;
  sentence: Sentence;
  exclusionReason: ExclusionReason;
  name: string;
  text: string;
  textOrNull: string | null;
}

type Fields = Record<string, keyof FieldTypes>;
type Values<Own extends Fields, Ref = Digit> = { [Name in keyof Own]: FieldTypes<Ref>[Own[Name]] };

interface DescriptionContext {
  homograph: string;
  nameOf: (reading: Reading) => string;
  /** As much of an analysis's name as tells it from the homograph's others. */
  abbreviate: (name: string) => string;
  /** The analysis that a merged one now counts as. */
  resolveMerged: (reading: Reading) => Reading;
}

export interface ActDefinition<Own extends Fields = Fields> {
  /** What its entry is attached to. */
  on: 'occurrence' | 'inventory' | 'either';
  /** An act supersedes the standing acts that have its subject, on the same occurrence or inventory. */
  subject: string;
  /** The field that narrows the subject to one analysis or one parse. */
  subjectField?: string;
  fields: Own;
  describe(act: Values<Own>, context: DescriptionContext): string;
}

const define = <const Own extends Fields>(definition: ActDefinition<Own>): ActDefinition<Own> => definition;

const EXCLUSIONS: Record<ExclusionReason, () => string> = {
  ambiguous: () => say`Excluded as truly ambiguous`,
  typo: () => say`Excluded as a typo`,
  'not-hebrew': () => say`Excluded as not Hebrew`,
  fragment: () => say`Excluded as a fragment`,
  duplicate: () => say`Excluded as a duplicate`,
  offensive: () => say`Excluded as offensive`,
};

/** The kinds and their fields are stored in corpora, journals and exports: add rows, and change none. */
export const ACTS = {
  choose: define({
    on: 'occurrence',
    subject: 'decision',
    fields: { reading: 'reading' },
    describe: ({ reading }, { nameOf }) => say`Chose ${nameOf(reading)}`,
  }),
  confirm: define({
    on: 'occurrence',
    subject: 'decision',
    fields: { reading: 'reading' },
    describe: ({ reading }, { nameOf, resolveMerged }) => say`Confirmed ${nameOf(resolveMerged(reading))}`,
  }),
  exclude: define({
    on: 'occurrence',
    subject: 'decision',
    fields: { reason: 'exclusionReason' },
    describe: ({ reason }) => EXCLUSIONS[reason](),
  }),
  flag: define({ on: 'occurrence', subject: 'flag', fields: {}, describe: () => say`Flagged` }),
  unflag: define({ on: 'occurrence', subject: 'flag', fields: {}, describe: () => say`Took the flag off` }),
  /** The label is right, and the model is wrong. */
  hard: define({ on: 'occurrence', subject: 'hard', fields: {}, describe: () => say`Marked as a hard case` }),
  unhard: define({
    on: 'occurrence',
    subject: 'hard',
    fields: {},
    describe: () => say`Took out of the hard set`,
  }),
  note: define({
    on: 'occurrence',
    subject: 'note',
    fields: { text: 'text' },
    describe: ({ text }) => (text ? say`Noted “${isolate(text)}”` : say`Removed the note`),
  }),
  text: define({
    on: 'occurrence',
    subject: 'text',
    fields: { was: 'sentence', value: 'sentence' },
    describe: ({ was, value }) => describeRewrite(was, value),
  }),
  guideline: define({
    on: 'inventory',
    subject: 'guideline',
    fields: { was: 'textOrNull', value: 'textOrNull' },
    describe: (_, { homograph }) => say`Edited the guideline for ${homograph}`,
  }),
  analysis: define({
    on: 'inventory',
    subject: 'analysis',
    subjectField: 'digit',
    fields: { digit: 'analysis', was: 'analysisValueOrNull', value: 'analysisValue' },
    describe({ was, value: { pointed, mergedInto } }, { nameOf, abbreviate }) {
      const name = abbreviate(pointed);
      if (mergedInto !== null) return say`Merged ${name} into ${nameOf(mergedInto)}`;
      if (!was) return say`Added the analysis ${name}`;
      return was.pointed === pointed
        ? say`Edited the analysis ${name}`
        : say`Changed ${abbreviate(was.pointed)} to ${name}`;
    },
  }),
  /** `parse` is the parse's name, which is the same in every copy. */
  map: define({
    on: 'inventory',
    subject: 'mapping',
    subjectField: 'parse',
    fields: { parse: 'name', reading: 'reading' },
    describe: ({ parse, reading }, { nameOf }) =>
      say`Mapped the parse ${shortenParse(parse)} to ${nameOf(reading)}`,
  }),
  unmap: define({
    on: 'inventory',
    subject: 'mapping',
    subjectField: 'parse',
    fields: { parse: 'name' },
    describe: ({ parse }) => say`Forgot the mapping of ${shortenParse(parse)}`,
  }),
  /** A reversal is described by the act that it reverses, unless this copy lacks that act. */
  undo: define({ on: 'either', subject: 'reversal', fields: {}, describe: describeMissingAct }),
  redo: define({ on: 'either', subject: 'reversal', fields: {}, describe: describeMissingAct }),
};

export type ActKind = keyof typeof ACTS;

export type Act<Ref = Digit> = {
  [Kind in ActKind]: { kind: Kind } & Values<(typeof ACTS)[Kind]['fields'], Ref>;
}[ActKind];

/** An edit keeps the value that it replaced, since the first edit is the only record of the original. */
export type Edit = Extract<Act, { was: unknown }>;

export function definitionOf(kind: ActKind): ActDefinition {
  return ACTS[kind];
}

export function subjectOf(act: Act): string {
  const { subject, subjectField } = ACTS[act.kind];
  return subjectField ? `${subject} ${String(Reflect.get(act, subjectField))}` : subject;
}

/** Translates every reference to an analysis: to a pointed form and back, or to another copy's digit. */
export function mapAnalyses<From, To>(act: Act<From>, map: (analysis: From) => To): Act<To> {
  const mapValue = (value: AnalysisValue<From>): AnalysisValue<To> => ({
    ...value,
    mergedInto: value.mergedInto === null ? null : map(value.mergedInto),
  });
  const mappers: { [Type in keyof FieldTypes]?: (value: FieldTypes<From>[Type]) => FieldTypes<To>[Type] } = {
    reading: (reading) => (reading === 'other' ? 'other' : map(reading)),
    analysis: map,
    analysisValue: mapValue,
    analysisValueOrNull: (value) => value && mapValue(value),
  };
  const mapped: Record<string, unknown> = { ...act };
  for (const [name, type] of Object.entries(definitionOf(act.kind).fields)) {
    const mapper = mappers[type];
    if (mapper) mapped[name] = mapper(mapped[name] as never);
  }
  return mapped as Act<To>;
}

/** Lines that were cut out of an export may reverse an act that did not come with them. */
export function describeMissingAct(): string {
  return say`An act that this copy lacks`;
}

/** A parse's name has an underscore for each part that it lacks. */
const shortenParse = (parse: string): string => parse.replaceAll(/ _(?= |$)/g, '');

/** Quotes the words that changed. An addition or a removal is quoted with the word beside it. */
function describeRewrite(was: Sentence, value: Sentence): string {
  if (formatMarked(was) === formatMarked(value)) return say`Kept one of two texts`;
  const [old, now] = [formatMarked(was).split(' '), formatMarked(value).split(' ')];
  const hasMore = (): boolean => old.length > 1 && now.length > 1;
  while (hasMore() && old[0] === now[0]) for (const words of [old, now]) words.shift();
  while (hasMore() && old.at(-1) === now.at(-1)) for (const words of [old, now]) words.pop();
  return say`Rewrote “${isolate(old.join(' '))}” as “${isolate(now.join(' '))}”`;
}
