import { z } from 'zod';
import { previewCaps, setCaps } from '../../publishing/caps.ts';
import { previewPublication, publish } from '../../publishing/publish.ts';
import { isPublicationCurrent, loadPublishingStatus } from '../../publishing/status.ts';
import { act } from '../catch-up.ts';
import { job, quick, sentencesOnly } from '../operation.ts';
import { digit, oneHomograph, path, seed, share, word } from './inputs.ts';

const side = z.enum(['before', 'after']);
const capChange = z.object({ digit, side, word: word.max(200), share: share.nullable() });
const caps = {
  homograph: word,
  changes: z.array(capChange).max(1000).default([]),
  all: z.object({ share: share.positive(), digit: digit.optional() }).optional(),
};

const publication = {
  homographs: z.array(word).min(1).optional(),
  only: z.boolean().optional(),
  folder: path.optional(),
  seed: seed.optional(),
  dev: share.optional(),
  test: share.optional(),
  description: z.string().trim().max(10_000).optional(),
  licence: z.string().trim().max(1000).optional(),
};

export const publishingOperations = {
  /** With changes, as things would stand after them. */
  'caps.view': sentencesOnly(quick(caps, ({ corpus }, input) => previewCaps(corpus, input))),
  'caps.set': sentencesOnly(act(caps, ({ corpus, author }, input) => setCaps(corpus, author, input))),

  'publish.preview': sentencesOnly(
    job(publication, ({ corpus, report }, input) => previewPublication(corpus, input, report)),
  ),
  publish: sentencesOnly(
    job({ ...publication, folder: path }, ({ corpus, report }, input) => publish(corpus, input, report)),
  ),
  'publish.isCurrent': sentencesOnly(
    job({ folder: path }, ({ corpus, report }, input) => isPublicationCurrent(corpus, input.folder, report)),
  ),
  /** The latest first. */
  'publish.list': quick({}, ({ corpus }) => corpus.publications.list()),

  'publishing.status': sentencesOnly(
    quick(oneHomograph, ({ corpus }, input) => loadPublishingStatus(corpus, input.homograph)),
  ),
};
