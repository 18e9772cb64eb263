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

/** A standing decision, as an export of Magiah's in another tool's format holds it. */
export const embeddedDecisionSchema = z.object({
  id: name,
  batch: name,
  who: name,
  whoId: name.optional(),
  at: z.iso.datetime(),
  how: name,
  supersedes: z.array(name),
  act: z.discriminatedUnion('kind', [
    z.object({
      kind: z.enum(['choose', 'confirm']),
      reading: z
        .string()
        .normalize()
        .refine((text) => text === 'other' || isAnalysisName(text)),
    }),
    z.object({ kind: z.literal('exclude'), reason: z.enum(EXCLUSION_REASONS) }),
  ]),
});
export type EmbeddedDecision = z.output<typeof embeddedDecisionSchema>;

/** One sentence of a file, with what was said about it there. */
export interface AnnotatedSentence {
  homograph: string;
  sentence: Sentence;
  votes: { source: Source; answer: PortableAnswer; positions?: GoldPosition[] }[];
  decisions?: EmbeddedDecision[] | undefined;
}

/** By homograph, in the order of first appearance. They can be gone through once, which may find a problem. */
export type AnnotatedSentences = Grouped<AnnotatedSentence>;

export function toPortableAnswer(answer: Answer, analyses: readonly Analysis[]): PortableAnswer {
  return typeof answer === 'number' ? { pointed: nameAnswer(answer, analyses) } : answer;
}
