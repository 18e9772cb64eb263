import type { Cap, Digit } from '../concepts/index.ts';
import type { Publication, PublishSettings } from '../corpus/stores/publications.ts';
import type { AdmissionRefusal } from '../gold/rules/admission.ts';

export type { Publication, PublishSettings };

/** A neighbouring word, among the sentences of one analysis that may enter gold. */
export interface NeighbourShare extends Omit<Cap, 'share'> {
  sentences: number;
  /** How many of these sentences remain under all of the analysis's caps. */
  kept: number;
  cap: number | null;
  /** The neighbour has no cap, and makes up too much of what would be published. */
  isDominant: boolean;
}

export interface AnalysisCaps {
  digit: Digit;
  pointed: string;
  /** How many sentences may enter gold, and how many of them remain under the caps. */
  sentences: number;
  kept: number;
  /** The commonest first. */
  neighbours: NeighbourShare[];
}

export interface CapsView {
  homograph: string;
  analyses: AnalysisCaps[];
  /** Labelled sentences that may not enter gold yet, and so are not counted. */
  waiting: number;
}

/** A null share lifts the cap. */
export interface CapChange extends Omit<Cap, 'share'> {
  digit: Digit;
  share: number | null;
}

export const SPLITS = ['train', 'dev', 'test'] as const;
export type Split = (typeof SPLITS)[number];

/** Why a sentence is not published. */
export type Omission = AdmissionRefusal | 'capped';
export type Omissions = Partial<Record<Omission, number>>;

/** In the words of the data card and the command line. */
export const OMISSIONS: Record<Omission, string> = {
  'one-voice': 'only one source has voted',
  disputed: 'disputed and not yet decided',
  'no-label': 'no label',
  other: 'a reading that is not listed',
  flagged: 'flagged',
  conflict: 'two decisions disagree',
  excluded: 'excluded by an expert',
  capped: "over a collocation's cap",
};

export interface PublishReport {
  /** Null in a preview that names no folder. */
  folder: string | null;
  settings: PublishSettings;
  sentences: number;
  /** How many of the sentences an expert decided. */
  reviewed: number;
  analyses: ({ homograph: string; pointed: string } & Record<Split, number>)[];
  heldBack: Omissions;
  warnings: string[];
}

export interface PublishingStatus {
  /** Batches that still wait for answers. */
  batchesOut: number;
  /** Undecided sentences that were left blank in returned workbooks. */
  blank: number;
  /** Unlabelled sentences that are in no batch. */
  unsent: number;
  dominant: (Omit<Cap, 'share'> & { digit: Digit; share: number })[];
  publishable: { digit: Digit; sentences: number }[];
  heldBack: Omissions;
  /** The latest finished audit of the word, or of the whole corpus. */
  audit: { size: number; errors: number } | null;
  lastPublished: { at: string; folder: string; sentences: number } | null;
}
