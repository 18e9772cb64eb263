import { z } from 'zod';
import { traitsSchema } from '../../formats/traits.ts';
import { loadParserOverview, listParses } from '../../parsers/listing.ts';
import { fillTraits, setTraits } from '../../review/traits.ts';
import { mapParses } from '../../review/mappings.ts';
import { runExclusive, updateParserVotes } from '../../review/reassess.ts';
import { job, quick } from '../operation.ts';
import { digit, homograph, nothing, path, reading, word } from './inputs.ts';

const { lemmas, partsOfSpeech, features, segments } = traitsSchema.shape;
const grammar = z.object({
  lemmas: lemmas.exactOptional(),
  partsOfSpeech: partsOfSpeech.exactOptional(),
  features: features.exactOptional(),
  segments: segments.exactOptional(),
});

export const parsersOperations = {
  'parses.overview': quick(nothing, ({ corpus }) => loadParserOverview(corpus)),
  'parses.list': quick(
    z.object({ homograph: word, examples: z.int().nonnegative().default(3) }),
    ({ corpus }, input) => listParses(corpus, input.homograph, input.examples),
  ),
  /** One act, saved when it answers. The votes follow with `parses.revote`, which can wait for a run of mappings. */
  'parses.map': quick(
    z.object({ mappings: z.array(z.object({ parse: z.int(), reading: reading.nullable() })) }),
    ({ corpus, author }, input) => mapParses(corpus, author, input.mappings),
  ),
  'parses.revote': job(nothing, ({ corpus, report }) => updateParserVotes(corpus, report)),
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
