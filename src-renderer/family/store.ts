import { create } from 'zustand';
import type { Family, OccurrenceView, Reading, UnlistedReading } from '../../src-main/api/types.ts';

/** The keyboard's top row and the start of the next, one key for each line of a page. */
export const LINE_KEYS = Array.from('QWERTYUIOPASDFGH', (letter) => `Key${letter}`);

/** What applying the page gives a line: a reading, the analysis about to be added, or null for no decision. */
export type Outcome = Reading | 'new' | null;

export interface PageLine {
  occurrence: OccurrenceView;
  /** The line was marked to change when the page opened. */
  isProposed: boolean;
  outcome: Outcome;
}

export interface FamilyPage {
  subject: Family | UnlistedReading;
  /** The reading that a line's key gives the line in place of its label. */
  reading: Reading | 'new';
  /** The family's remaining lines, starting with the first visible one. */
  lines: PageLine[];
  /** How many lines the earlier pages held. */
  passed: number;
  /** The expert opened this page or the one before it, so less certain families may follow too. */
  isAskedFor: boolean;
  /** Null until a line is picked, so that a stray digit changes nothing. */
  cursor: number | null;
}

export interface FamilyState {
  /** The offered family. While a page is open, it is the one that follows. */
  offer: Family | null;
  unlisted: UnlistedReading | null;
  page: FamilyPage | null;
}

export const useFamily = create<FamilyState>(() => ({ offer: null, unlisted: null, page: null }));

export function isFamily(subject: FamilyPage['subject']): subject is Family {
  return 'lines' in subject;
}

export function isChanged({ occurrence, outcome }: PageLine): boolean {
  return outcome !== null && outcome !== occurrence.label;
}
