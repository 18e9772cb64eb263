import { create } from 'zustand';
import type { Family, OccurrenceView, Reading, UnlistedReading } from '../../src-main/api/types.ts';

/** The keyboard's top row and the start of the next, one key for each line of a page. */
export const LINE_KEYS = Array.from('QWERTYUIOPASDFGH', (letter) => `Key${letter}`);

/** What settling makes of a line: a reading, the analysis that is about to be added, or with null nothing. */
export type Outcome = Reading | 'new' | null;

export interface PageLine {
  occurrence: OccurrenceView;
  /** It was marked to change when the page opened. */
  isProposed: boolean;
  outcome: Outcome;
}

export interface FamilyPage {
  subject: Family | UnlistedReading;
  /** What a line's key gives it in place of its label. */
  reading: Reading | 'new';
  /** From the first one showing to the family's last. */
  lines: PageLine[];
  /** How many lines the earlier pages held. */
  passed: number;
  /** The expert opened it, or the page that led to it, and so wants the lesser families too. */
  isAskedFor: boolean;
  /** Null until a line is picked, so that a stray digit changes nothing. */
  cursor: number | null;
}

export interface FamilyState {
  /** While a page is open, the family that comes after it. */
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
