import type { Cap, Digit } from '../concepts/index.ts';
import type { Publication, PublishSettings } from '../corpus/stores/publications.ts';
import type { AdmissionRefusal } from '../gold/rules/admission.ts';

export type { Publication, PublishSettings };

/** A neighbouring word, among the sentences of one analysis that may enter gold. */
export interface NeighbourShare extends Omit<Cap, 'share'> {
  sentences: number;
  /** How many of them all the analysis's caps leave in. */
  kept: number;
  cap: number | null;
  /** It has no cap, and makes up too much of what would be published. */
  isDominant: boolean;
}

export interface AnalysisCaps {
  digit: Digit;
  pointed: string;
  /** Those that may enter gold, and those of them that the caps leave in. */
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
  /** Null in a preview without one. */
  folder: string | null;
  settings: PublishSettings;
  sentences: number;
  /** How many of them an expert decided. */
  reviewed: number;
  analyses: ({ homograph: string; pointed: string } & Record<Split, number>)[];
  heldBack: Omissions;
  warnings: string[];
}

export interface PublishingStatus {
  /** Batches that still wait for answers. */
  batchesOut: number;
  /** Undecided sentences that workbooks came back without. */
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
