import { z } from 'zod';
import { LONGEST_TEXTS } from '../../concepts/index.ts';
import { traitsSchema } from '../../formats/traits-schema.ts';
import * as inventory from '../../review/inventory.ts';
import { runExclusive } from '../../review/reassess.ts';
import { fillTraits, setTraits } from '../../review/traits.ts';
import { findTypicalCollocations, hasFewSentences } from '../../review/typical-collocations.ts';
import type { TypicalCollocation } from '../../review/views.ts';
import { act } from '../catch-up.ts';
import { job, quick } from '../operation.ts';
import { anyIds, digit, homograph, oneHomograph, path, share, word } from './inputs.ts';

const description = z.object({
  pointed: z.string().max(200),
  gloss: z.string().max(LONGEST_TEXTS.gloss).nullable(),
  naturalShare: share.nullable(),
  traits: traitsSchema.exactPartial().optional(),
});

const { lemmas, partsOfSpeech, features, segments } = traitsSchema.shape;
const grammar = z.object({
  lemmas: lemmas.exactOptional(),
  partsOfSpeech: partsOfSpeech.exactOptional(),
  features: features.exactOptional(),
  segments: segments.exactOptional(),
});

export const inventoryOperations = {
  'inventory.collocations': quick(oneHomograph, (session, input) =>
    hasFewSentences(session.corpus, input.homograph)
      ? findTypicalCollocations(session.corpus, input.homograph)
      : (session.runJob('inventory.collocations.many', input) as Promise<TypicalCollocation[]>),
  ),
  'inventory.collocations.many': job(oneHomograph, ({ corpus }, input) =>
    findTypicalCollocations(corpus, input.homograph),
  ),
  /** Also chooses the new analysis for `ids`, in the same act. */
  'inventory.add': act(
    z.object({ homograph: word, description, ids: anyIds.default([]) }),
    ({ corpus, author }, input) =>
      inventory.addAnalysis(corpus, author, input.homograph, input.description, input.ids),
  ),
  'inventory.edit': act(z.object({ homograph: word, digit, description }), ({ corpus, author }, input) =>
    inventory.editAnalysis(corpus, author, input.homograph, input.digit, input.description),
  ),
  'inventory.merge': act(z.object({ homograph: word, digit, into: digit }), ({ corpus, author }, input) =>
    inventory.mergeAnalysis(corpus, author, input.homograph, input.digit, input.into),
  ),
  'inventory.guideline': act(
    z.object({ homograph: word, text: z.string().max(LONGEST_TEXTS.guideline) }),
    ({ corpus, author }, input) => inventory.editGuideline(corpus, author, input.homograph, input.text),
  ),
  'traits.give': job(z.object({ homograph: word, digit, traits: grammar }), (context, input) =>
    runExclusive(context.corpus, context.report, () =>
      setTraits(context.corpus, context.author, input.homograph, input.digit, input.traits),
    ),
  ),
  /** Gives the number of analyses that got traits. */
  'traits.fill': job(z.object({ lexicons: z.array(path).min(1), homograph }), (context, input) =>
    runExclusive(context.corpus, context.report, () =>
      fillTraits(context.corpus, context.author, input.lexicons, input.homograph),
    ),
  ),
};
