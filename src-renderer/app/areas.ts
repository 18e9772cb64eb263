// Every area of the window. The top bar, the menus and the palette list their commands in this order.
import * as audit from '../audit/index.ts';
import * as backups from '../backups/index.ts';
import * as concordance from '../concordance/index.ts';
import * as errors from '../errors/index.ts';
import * as evaluation from '../evaluation/index.ts';
import * as exporting from '../export/index.ts';
import * as family from '../family/index.ts';
import * as gold from '../gold/index.ts';
import * as guide from '../guide/index.ts';
import * as history from '../history/index.ts';
import * as importing from '../import/index.ts';
import * as inventory from '../inventory/index.ts';
import * as mining from '../mining/index.ts';
import * as models from '../models/index.ts';
import * as overview from '../overview/index.ts';
import * as parsers from '../parsers/index.ts';
import * as predict from '../predict/index.ts';
import * as publishing from '../publishing/index.ts';
import * as recovery from '../recovery/index.ts';
import * as replication from '../replication/index.ts';
import * as review from '../review/index.ts';
import * as start from '../start/index.ts';
import { registerAreas } from '../state/registry.ts';
import * as taggers from '../taggers/index.ts';
import * as tagging from '../tagging/index.ts';
import * as shell from './index.ts';

const areas = [
  review,
  family,
  overview,
  concordance,
  errors,
  audit,
  inventory,
  guide,
  mining,
  tagging,
  publishing,
  taggers,
  history,
  models,
  parsers,
  evaluation,
  predict,
  start,
  gold,
  importing,
  exporting,
  replication,
  backups,
  recovery,
  shell,
] as const;

declare module '../state/registry.ts' {
  interface Registered {
    area: (typeof areas)[number];
  }
}

registerAreas(areas);
