// The Hebrew of each message, in the file of the folder that says it.
import { corpus } from './corpus.ts';
import { decisions } from './decisions.ts';
import { durability } from './durability.ts';
import { encoders } from './encoders.ts';
import { evaluation } from './evaluation.ts';
import { formats } from './formats.ts';
import { general } from './general.ts';
import { glosses } from './glosses.ts';
import { history } from './history.ts';
import { hosts } from './hosts.ts';
import { mining } from './mining.ts';
import { models } from './models.ts';
import { parsers } from './parsers.ts';
import { pipeline } from './pipeline.ts';
import { publishing } from './publishing.ts';
import { review } from './review.ts';
import { sync } from './sync.ts';
import { team } from './team.ts';
import { transfer } from './transfer.ts';

export const HEBREW: Record<string, string> = {
  ...corpus,
  ...decisions,
  ...durability,
  ...encoders,
  ...evaluation,
  ...formats,
  ...general,
  ...glosses,
  ...history,
  ...hosts,
  ...mining,
  ...models,
  ...parsers,
  ...pipeline,
  ...publishing,
  ...review,
  ...sync,
  ...team,
  ...transfer,
};
