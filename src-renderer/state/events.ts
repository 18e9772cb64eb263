// How the shared state tells the areas, which it may not import, of what has happened.
import { createNanoEvents } from 'nanoevents';
import type { Change, OccurrenceView } from '../../src-main/api/types.ts';

export const events = createNanoEvents<{
  /** The expert has acted on one occurrence. The write is still pending. */
  actSubmitted: (id: string) => void;
  /** A decision on one occurrence has been written. */
  decisionSaved: (occurrence: OccurrenceView) => void;
  /** An edit that the window waits for, such as a bulk decision, is about to be sent. */
  editSubmitted: () => void;
  /** The host has answered a write of any kind. */
  changeSaved: (change: Change) => void;
  queueRestarted: () => void;
  /** A screen other than the review has been opened. */
  reviewLeft: () => void;
  /** Another word has been chosen without leaving the screen. */
  wordChosen: (word: string | null) => void;
}>();
