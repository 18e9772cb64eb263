import { appOperations } from './operations/app.ts';
import { modelOperations } from './operations/models.ts';
import { reviewOperations } from './operations/review.ts';
import { transferOperations } from './operations/transfer.ts';
import { workbenchOperations } from './operations/workbench.ts';

/** Everything that Magiah does, for every host. */
export const operations = {
  ...appOperations,
  ...reviewOperations,
  ...transferOperations,
  ...modelOperations,
  ...workbenchOperations,
};
