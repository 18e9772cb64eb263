import { z } from 'zod';
import {
  EXCLUSION_REASONS,
  nameAnswer,
  type Analysis,
  type Answer,
  type GoldPosition,
  type Source,
} from '../../concepts/index.ts';
import type { Sentence } from '../../hebrew/sentence.ts';
import type { Grouped } from '../../util/spool.ts';
import { isAnalysisName } from '../names.ts';

/** An answer as files spell it: analyses go by pointed form, since digits are local to a corpus. */
export type PortableAnswer = { pointed: string } | 'other' | 'unsure';

const name = z.string().min(1);
const isReading = (text: string): boolean => text === 'other' || isAnalysisName(text);

/** The fields of a log entry that every export has. */
export const signatureFields = {
  id: name,
  batch: name,
  who: name,
  whoId: name.optional(),
  at: z.iso.datetime(),
  how: name,
  supersedes: z.array(name),
};

/** A standing decision, as Magiah embeds it in an export for another tool. */
export const embeddedDecisionSchema = z.object({
  ...signatureFields,
  act: z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['choose', 'confirm']), reading: z.string().normalize().refine(isReading) }),
    z.object({ kind: z.literal('exclude'), reason: z.enum(EXCLUSION_REASONS) }),
  ]),
});
export type EmbeddedDecision = z.output<typeof embeddedDecisionSchema>;

/** How a vote came by its tagger. */
export interface Attribution {
  /** The name in the file, or else the file's own, by which an override refers to the tagger. */
  name: string;
  /** What says so. The last two are in Magiah's own exports: a vote as the corpus had it, and a sentence's label. */
  basis: 'file' | 'request' | 'memory' | 'exported vote' | 'exported label';
  /** When the file's latest answer was given, in milliseconds, or 0 if it does not say. */
  latestTime?: number;
}

export interface PortableVote {
  source: Source;
  answer: PortableAnswer;
  attribution?: Attribution | undefined;
  positions?: GoldPosition[];
}

/** A sentence of a file, with the votes and decisions that the file has on it. */
export interface AnnotatedSentence {
  homograph: string;
  sentence: Sentence;
  /** In a corpus of documents, the word that it is about. */
  key?: number | undefined;
  votes: PortableVote[];
  decisions?: EmbeddedDecision[] | undefined;
}

/** By homograph, in order of first appearance. Can be iterated once, and iterating may throw an `InputError`. */
export type AnnotatedSentences = Grouped<AnnotatedSentence>;

export function toPortableAnswer(answer: Answer, analyses: readonly Analysis[]): PortableAnswer {
  return typeof answer === 'number' ? { pointed: nameAnswer(answer, analyses) } : answer;
}
