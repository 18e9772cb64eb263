import { z } from 'zod';
import { listParses, loadParserOverview } from '../../parsers/listing.ts';
import { mapParses } from '../../review/mappings.ts';
import { updateParserVotes } from '../../review/reassess.ts';
import { job, quick, sentencesOnly } from '../operation.ts';
import { reading, word } from './inputs.ts';

export const parserOperations = {
  'parses.overview': sentencesOnly(quick({}, ({ corpus }) => loadParserOverview(corpus))),
  'parses.list': sentencesOnly(
    quick({ homograph: word, examples: z.int().nonnegative().default(3) }, ({ corpus }, input) =>
      listParses(corpus, input.homograph, input.examples),
    ),
  ),
  /** One act, saved when it answers. The votes follow with `parses.revote`, which can wait for a run of mappings. */
  'parses.map': sentencesOnly(
    quick(
      { mappings: z.array(z.object({ parse: z.int(), reading: reading.nullable() })) },
      ({ corpus, author }, input) => mapParses(corpus, author, input.mappings),
    ),
  ),
  'parses.revote': job({}, ({ corpus, report }) => updateParserVotes(corpus, report)),
};
