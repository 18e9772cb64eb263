import type { OccurrenceView } from '../../src-main/api/types.ts';
import { takesDecisions } from '../commands/command.ts';
import type { Command } from '../state/registry.ts';
import { targetOccurrence } from './decisions.ts';

/** A command that acts on the occurrence at the cursor, on any screen that takes decisions. */
export function occurrenceCommand(
  key: string,
  run: (occurrence: OccurrenceView) => void,
  fits: (occurrence: OccurrenceView) => boolean = () => true,
): Command {
  return {
    section: 'review',
    screens: takesDecisions,
    keys: [key],
    when: () => {
      const occurrence = targetOccurrence();
      return occurrence !== undefined && fits(occurrence);
    },
    run: () => {
      const occurrence = targetOccurrence();
      if (occurrence) run(occurrence);
    },
  };
}
