// Schemas that several operations share.
import { z } from 'zod';
import { BULK_LIMIT, STATES } from '../../concepts/index.ts';

export const path = z.string().min(1);
/** A file to write. `overwrite` says that the user has agreed to replace what is there. */
export const exportTarget = { path, overwrite: z.boolean().optional() };
export const id = z.string().min(1);
export const anyIds = z.array(id).max(BULK_LIMIT);
export const ids = anyIds.min(1);
export const word = z.string().min(1);
export const homograph = word.optional();
export const oneHomograph = { homograph: word };
export const seed = z.string().trim().min(1).max(100);
export const limit = z.int().positive();
export const offset = z.int().nonnegative().default(0);
export const digit = z.int().positive();
export const reading = z.union([digit, z.literal('other')]);
export const answer = z.union([reading, z.literal('unsure')]);
/** False unless it is given. */
export const toggle = z.boolean().default(false);
export const share = z.number().min(0).max(1);

const voteTest = z.union([answer, z.enum(['against', 'with', 'any', 'none'])]);

export const filter = z.object({
  homograph,
  ids: anyIds.optional(),
  label: z.union([reading, z.literal('none')]).optional(),
  votes: z
    .array(z.object({ source: z.string(), answer: voteTest }))
    .max(8)
    .optional(),
  states: z.array(z.enum(STATES)).max(STATES.length).optional(),
  minRisk: share.optional(),
  maxRisk: share.optional(),
  decidedBy: z.string().optional(),
  text: z.string().max(1000).optional(),
  neighbour: z.object({ side: z.enum(['before', 'after']), word: z.string().max(10_000) }).optional(),
});
