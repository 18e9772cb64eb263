import { z } from 'zod';

const text = z.string().trim().normalize().min(1).max(200);
const list = z.array(text).max(100);

export const traitsSchema = z.object({
  lemmas: list,
  partsOfSpeech: list,
  features: list,
  segments: list,
  telltales: list,
  caps: z
    .array(z.object({ side: z.enum(['before', 'after']), word: text, share: z.number().min(0).max(1) }))
    .max(100),
});
