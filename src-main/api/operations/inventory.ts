import { z } from 'zod';
import { LONGEST_TEXTS } from '../../concepts/index.ts';
import { traitsSchema } from '../../formats/traits-schema.ts';
import * as inventory from '../../review/inventory.ts';
import { runExclusive } from '../../review/reassess.ts';
import { fillTraits, setTraits } from '../../review/traits.ts';
import { findTypicalCollocations, hasFewSentences } from '../../review/typical-collocations.ts';
import type { TypicalCollocation } from '../../review/views.ts';
import { act } from '../catch-up.ts';
import { job, quick, sentencesOnly } from '../operation.ts';
import { anyIds, digit, homograph, oneHomograph, path, share, word } from './inputs.ts';

const description = z.object({
  pointed: z.string().max(200),
  gloss: z.string().max(LONGEST_TEXTS.gloss).nullable(),
  naturalShare: share.nullable(),
  traits: traitsSchema.exactPartial().optional(),
});

const { lemmas, partsOfSpeech, features, segments } = traitsSchema.shape;
const grammar = z.object({ lemmas, partsOfSpeech, features, segments }).exactPartial();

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
    { homograph: word, description, ids: anyIds.default([]) },
    ({ corpus, author }, input) =>
      inventory.addAnalysis(corpus, author, input.homograph, input.description, input.ids),
  ),
  'inventory.edit': act({ homograph: word, digit, description }, ({ corpus, author }, input) =>
    inventory.editAnalysis(corpus, author, input.homograph, input.digit, input.description),
  ),
  'inventory.merge': act({ homograph: word, digit, into: digit }, ({ corpus, author }, input) =>
    inventory.mergeAnalysis(corpus, author, input.homograph, input.digit, input.into),
  ),
  'inventory.guideline': act(
    { homograph: word, text: z.string().max(LONGEST_TEXTS.guideline) },
    ({ corpus, author }, input) => inventory.editGuideline(corpus, author, input.homograph, input.text),
  ),
  'traits.give': sentencesOnly(
    job({ homograph: word, digit, traits: grammar }, ({ corpus, author, report }, input) =>
      runExclusive(corpus, report, () =>
        setTraits(corpus, author, input.homograph, input.digit, input.traits),
      ),
    ),
  ),
  /** Gives the number of analyses that got traits. */
  'traits.fill': sentencesOnly(
    job({ lexicons: z.array(path).min(1), homograph }, ({ corpus, author, report }, input) =>
      runExclusive(corpus, report, () => fillTraits(corpus, author, input.lexicons, input.homograph)),
    ),
  ),
};
