import { z } from 'zod';
import { MINING_METHODS } from '../../concepts/mining.ts';
import { traitsSchema } from '../../formats/traits-schema.ts';
import { mine } from '../../mining/mine.ts';
import { listMatchedSentences } from '../../mining/origins.ts';
import { acceptWord } from '../../mining/plan-analyses.ts';
import { sample } from '../../mining/sample.ts';
import { loadMiningStatus } from '../../mining/status.ts';
import { suggestWords } from '../../mining/suggest-words.ts';
import { job, quick, sentencesOnly } from '../operation.ts';
import { limit, oneHomograph, path, word } from './inputs.ts';

const paths = z.array(path);
const words = z.array(word.trim().max(200)).max(1000).default([]);
const methods = z.array(z.enum(MINING_METHODS)).min(1);
const texts = {
  paths: paths.min(1),
  prefixes: z.boolean().optional(),
  genre: z.string().trim().min(1).optional(),
  seed: z.string().max(100).default('1'),
};

export const miningOperations = {
  /** A text's frequent homographs, or with `only` some chosen words. It changes nothing. */
  'mining.words': job(
    {
      paths: texts.paths,
      pointed: paths.default([]),
      lexicons: paths.default([]),
      only: words,
      limit: limit.max(1000).default(50),
    },
    ({ report }, input) => suggestWords(input, report),
  ),
  /** Adds a homograph with these analyses, and gives the pointed forms of all that it then has. */
  'mining.accept': sentencesOnly(
    job(
      {
        homograph: word,
        readings: z
          .array(z.object({ pointed: word, traits: traitsSchema.exactPartial().optional() }))
          .max(100),
      },
      ({ corpus, report }, input) => acceptWord(corpus, input.homograph, input.readings, report),
    ),
  ),
  /** A word that the corpus lacks is added, with `analyses` or else the diacritizer's guess at them. */
  'mining.sample': sentencesOnly(
    job(
      { ...texts, homographs: words, analyses: words, size: limit.max(1_000_000).default(5000) },
      ({ corpus, report }, input) => sample(corpus, input, report),
    ),
  ),
  'mining.mine': sentencesOnly(
    job(
      {
        ...texts,
        homograph: word,
        analyses: words,
        methods: methods.default([...MINING_METHODS]),
        telltales: words,
        limit: limit.optional(),
      },
      ({ corpus, report }, input) => mine(corpus, input, report),
    ),
  ),
  /** How far a homograph has come: its sample, its natural ratio, and what was mined. */
  'mining.status': sentencesOnly(
    quick(oneHomograph, ({ corpus }, input) => loadMiningStatus(corpus, input.homograph)),
  ),
  'mining.finds': sentencesOnly(
    quick(
      {
        homograph: word,
        only: z.enum(['sampled', 'mined']).optional(),
        isOpen: z.boolean().optional(),
        limit: limit.optional(),
      },
      ({ corpus }, input) => listMatchedSentences(corpus, input),
    ),
  ),
};
