import { blindModeSchema } from '../blind-mode.ts';
import { findOpening, setBlindMode } from '../opening.ts';
import { quick } from '../operation.ts';

export const openingOperations = {
  'app.opening': quick({}, findOpening),
  /** Where every window on this corpus starts from now on. */
  'corpus.setBlindMode': quick({ mode: blindModeSchema.nullable() }, (session, input) =>
    setBlindMode(session, input.mode),
  ),
};
