import { z } from 'zod';
import { MINING_METHODS, type TextMatch } from '../../concepts/mining.ts';

const origin = {
  document: z.string(),
  genre: z.string().nullable(),
  spelling: z.string().nullable(),
  intake: z.string().optional(),
};

export const textMatchSchema = z.discriminatedUnion('method', [
  z.object({
    method: z.literal('sample'),
    ...origin,
    rate: z.number().positive().max(1),
    wasKnown: z.boolean(),
  }),
  z.object({ method: z.enum(MINING_METHODS), ...origin, sought: z.string().normalize().min(1) }),
]) satisfies z.ZodType<TextMatch>;
