import { z } from 'zod';
import { findFamily } from '../../families/find.ts';
import { findUnlistedReading } from '../../families/unlisted-readings.ts';
import { job, quick, sentencesOnly } from '../operation.ts';
import { anyIds, homograph, id, oneHomograph } from './inputs.ts';

export const familyOperations = {
  /** The undecided sentences that the decisions on `ids` implicate, or null. Call `review.learn` first. */
  'family.find': quick(
    {
      ids: anyIds,
      homograph,
      skip: z.object({ names: z.array(z.string()), ids: z.array(id) }).default({ names: [], ids: [] }),
    },
    ({ corpus }, input) => findFamily(corpus, input),
  ),
  /** "Other" decisions that look like one reading, with pointings for it, or null. Takes about a second. */
  'family.unlisted': sentencesOnly(
    job(oneHomograph, ({ corpus, report }, input) => findUnlistedReading(corpus, input.homograph, report)),
  ),
};
