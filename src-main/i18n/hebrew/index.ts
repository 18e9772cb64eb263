// A message's Hebrew is in the file named after the folder that says it, or in common.ts if several do.
import type { Catalogue } from '../translator.ts';
import { api } from './api.ts';
import { common } from './common.ts';
import { concepts } from './concepts.ts';
import { corpus } from './corpus.ts';
import { durability } from './durability.ts';
import { evaluation } from './evaluation.ts';
import { exporting } from './export.ts';
import { formats } from './formats.ts';
import { gold } from './gold.ts';
import { hosts } from './hosts.ts';
import { importing } from './import.ts';
import { jobs } from './jobs.ts';
import { mining } from './mining.ts';
import { models } from './models.ts';
import { predict } from './predict.ts';
import { publishing } from './publishing.ts';
import { replication } from './replication.ts';
import { review } from './review.ts';
import { state } from './state.ts';
import { tagging } from './tagging.ts';
import { util } from './util.ts';

export const HEBREW: Catalogue = {
  ...api,
  ...common,
  ...concepts,
  ...corpus,
  ...durability,
  ...evaluation,
  ...exporting,
  ...formats,
  ...gold,
  ...hosts,
  ...importing,
  ...jobs,
  ...mining,
  ...models,
  ...predict,
  ...publishing,
  ...replication,
  ...review,
  ...state,
  ...tagging,
  ...util,
};
