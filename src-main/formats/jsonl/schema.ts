// Magiah's own export: one occurrence a line, with every vote and log entry. read.ts and write.ts handle the file, and
// replication/jsonl converts its records to and from the corpus. In the file, a changeset is called an `intake`, and a
// source act a `ruling`.
import { z } from 'zod';
import { ACTS, type Act, type ActDefinition, type FieldTypes } from '../../concepts/acts.ts';
import { EXCLUSION_REASONS, NO_TRAITS, SOURCE_KINDS } from '../../concepts/index.ts';
import { MINING_METHODS, type TextMatch } from '../../concepts/mining.ts';
import { CHANGESET_KINDS, SOURCE_ACT_KINDS } from '../../corpus/stores/imports.ts';
import { toFormerWord } from '../../hebrew/former-text.ts';
import { fitsHomograph } from '../../hebrew/pointing.ts';
import { isWord, stripInvisibles } from '../../hebrew/points.ts';
import { parseMarked, TARGET_MARK, type Sentence } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { signatureFields } from '../annotations/annotated-sentence.ts';
import { isAnalysisName } from '../names.ts';
import { traitsSchema } from '../traits-schema.ts';

const name = z.string().min(1);
const pointed = z
  .string()
  .normalize()
  .refine(isAnalysisName, { error: () => say`must be a pointed word` });
const share = z.number().min(0).max(1);
const sentence = z
  .string()
  .transform(parseMarked)
  .pipe(
    z.custom<Sentence>((parsed) => parsed !== null, {
      error: () => say`must have its target between two ${TARGET_MARK} marks`,
    }),
  );

/** An act with its analyses named by pointed form. Its `digit` field is therefore called `analysis`. */
export type JsonlAct =
  | Exclude<Act<string>, { digit: string }>
  | (Omit<Extract<Act<string>, { digit: string }>, 'digit'> & { analysis: string });

type FieldSchemas = { [Type in keyof FieldTypes]: z.ZodType<FieldTypes<string>[Type]> };

function buildActSchema(attachedTo: ActDefinition['on'], fieldSchemas: FieldSchemas): z.ZodType<JsonlAct> {
  const options = Object.entries(ACTS)
    .filter(([, { on }]) => on === attachedTo || on === 'either')
    .map(([kind, { fields }]) => {
      const shape = Object.entries<keyof FieldTypes>(fields).map(
        ([field, type]) => [field === 'digit' ? 'analysis' : field, fieldSchemas[type]] as const,
      );
      return z.object({ kind: z.literal(kind), ...Object.fromEntries(shape) });
    });
  return z.discriminatedUnion('kind', options as [(typeof options)[number]]) as z.ZodType<JsonlAct>;
}

const signature = { ...signatureFields, position: z.int() };

const stamp = z
  .string()
  .refine((text) => /^[\dTZ:.-]{24}-\w{8}$/.test(text) && Date.parse(text.slice(0, 24)) > 0);
const count = z.int().nonnegative();
const homograph = z.string().refine((text) => isWord(text) && text === toFormerWord(text), {
  error: () => say`must be an unpointed word`,
});

const changeset = z.object({
  stamp,
  kind: z.enum(CHANGESET_KINDS),
  origin: z.string(),
  at: z.iso.datetime(),
  who: name.nullable(),
  brought: z.object({
    analyses: count,
    occurrences: count,
    votes: count,
    repeats: count,
    sources: z.array(name),
  }),
});

const sourceAct = z.object({
  stamp,
  who: name,
  whoId: name.optional(),
  at: z.iso.datetime(),
  how: name.optional(),
  batch: name.optional(),
  follows: name.optional(),
  act: z.enum(SOURCE_ACT_KINDS),
  subject: name,
  object: name.nullable(),
});

const textOrigin = {
  document: z.string(),
  genre: z.string().nullable(),
  spelling: z.string().nullable(),
  intake: z.string().optional(),
};

export const textMatchSchema = z.discriminatedUnion('method', [
  z.object({
    method: z.literal('sample'),
    ...textOrigin,
    rate: z.number().positive().max(1),
    wasKnown: z.boolean(),
  }),
  z.object({ method: z.enum(MINING_METHODS), ...textOrigin, sought: z.string().normalize().min(1) }),
]) satisfies z.ZodType<TextMatch>;

const parsing = z.object({
  source: name,
  intake: stamp,
  parse: z
    .object({
      prefixes: z.array(z.string()),
      stem: z.string(),
      lemma: z.string(),
      partOfSpeech: z.string(),
      features: z.array(z.string()),
      hasSuffix: z.boolean(),
    })
    .optional(),
  fault: z.enum(['uncut', 'torn']).optional(),
});

const parserRun = z.object({
  source: name,
  intake: stamp,
  strayCount: count,
  strays: z.array(z.object({ file: z.string(), line: z.int().nullable(), text: z.string() })),
});

/** The schemas of all that names analyses, given what such a name may be. */
function buildHistorySchemas(pointed: z.ZodString, maxDigit: number) {
  const reading = z.union([z.literal('other'), pointed]);
  const description = {
    pointed,
    gloss: z.string().nullable().default(null),
    naturalShare: share.nullable().default(null),
    traits: traitsSchema.default(NO_TRAITS),
  };
  const analysisValue = z.object({ ...description, mergedInto: pointed.nullable() });

  const fieldSchemas: FieldSchemas = {
    reading,
    analysis: pointed,
    analysisValue,
    analysisValueOrNull: analysisValue.nullable(),
    sentence,
    exclusionReason: z.enum(EXCLUSION_REASONS),
    name,
    text: z.string(),
    textOrNull: z.string().nullable(),
  };

  const [occurrenceAct, inventoryAct] = [
    buildActSchema('occurrence', fieldSchemas),
    buildActSchema('inventory', fieldSchemas),
  ];

  const lineState = z.object({
    added: z.array(z.object({ pointed, byDecision: z.boolean(), claims: z.boolean(), pending: z.boolean() })),
    removed: z.array(
      z.object({
        pointed,
        position: z.int().nonnegative(),
        follows: z.string().nullable(),
        line: z.string(),
        pending: z.boolean(),
      }),
    ),
    editedAt: z.int().nullable(),
    seen: z.array(pointed).optional(),
  });

  const vote = z.object({
    source: name,
    kind: z.enum(SOURCE_KINDS),
    answer: z.union([z.literal('unsure'), reading]),
    probabilities: z.record(pointed, share).optional(),
    // The name that the vote came under, if the tagger has been renamed since.
    signed: name.optional(),
    intake: stamp.optional(),
    revision: count.optional(),
    echo: z.boolean().optional(),
    positions: z.array(z.object({ file: name, line: z.int().positive() })).optional(),
  });
  const earlierVote = vote.extend({ answer: vote.shape.answer.nullable() });

  const inventory = z.object({
    guideline: z.string().nullable(),
    analyses: z.array(
      z.object({
        digit: z.int().min(1).max(maxDigit),
        ...description,
        bornAs: pointed.optional(),
        formerly: z.array(pointed),
        isRetired: z.boolean(),
        holders: z.array(stamp).optional(),
      }),
    ),
    log: z.array(z.object({ ...signature, act: inventoryAct })),
  });

  const history = {
    votes: z.array(vote),
    earlierVotes: z.array(earlierVote).optional(),
    firstVote: z.object({ answer: reading, intake: stamp }).optional(),
    log: z.array(z.object({ ...signature, act: occurrenceAct })).default([]),
    // What Magiah did in each gold folder, by the folder's source name.
    gold: z.record(name, lineState).optional(),
    finds: z.array(textMatchSchema).optional(),
    parses: z.array(parsing).optional(),
    holders: z.array(stamp).optional(),
  };
  return { lineState, earlierVote, inventory, history };
}

const schemas = buildHistorySchemas(pointed, 99);
/** An analysis of a document's word may be named by bare letters, or by a parse. */
export const wordSchemas = buildHistorySchemas(z.string().normalize().min(1), 100_000);

/** The fields that concern the whole corpus. */
export const corpusFields = {
  intakes: z.array(changeset).optional(),
  rulings: z.array(sourceAct).optional(),
  parserRuns: z.array(parserRun).optional(),
};

export const recordSchema = z
  .object({
    id: z.unknown().optional(),
    homograph,
    sentence,
    ...schemas.history,
    // The rest are on each homograph's first line only.
    inventory: schemas.inventory.optional(),
    emptyHomographs: z.array(schemas.inventory.extend({ homograph })).optional(),
    ...corpusFields,
  })
  .refine(
    ({ homograph, sentence, log }) =>
      [sentence, ...log.flatMap(({ act }) => (act.kind === 'text' ? [act.was, act.value] : []))].every(
        ({ target }) => fitsHomograph(stripInvisibles(target).trim(), homograph),
      ),
    { path: ['sentence'], error: () => say`the marked word is not the homograph` },
  );

export type JsonlRecord = z.output<typeof recordSchema>;

export type JsonlEntry = z.output<z.ZodObject<typeof signature>> & { act: JsonlAct };
export type JsonlVote = z.output<typeof schemas.earlierVote>;
export type JsonlLineState = z.output<typeof schemas.lineState>;
export type JsonlInventory = Omit<z.output<typeof schemas.inventory>, 'log'> & { log: JsonlEntry[] };

/** An occurrence's votes, log and gold lines, as they are read. */
export type JsonlHistory = Pick<JsonlRecord, keyof typeof schemas.history>;

/** A history to write. The added fields are for other programs: an import derives them from the votes and the log. */
export interface JsonlHistoryOutput extends Omit<JsonlHistory, 'votes' | 'log'> {
  label: string | null;
  reviewed: boolean;
  hard: boolean;
  risk: number;
  decisions: { decision: JsonlAct; who: string; at: string }[];
  log: JsonlEntry[];
  votes: JsonlVote[];
}

export interface JsonlOutput
  extends JsonlHistoryOutput, Pick<JsonlRecord, 'homograph' | 'sentence' | keyof typeof corpusFields> {
  id: string;
  inventory?: JsonlInventory;
  emptyHomographs?: (JsonlInventory & { homograph: string })[] | undefined;
}
