import type { Cap, Digit } from '../concepts/index.ts';
import type { TaggerBatch, Publication, PublishSettings } from '../corpus/stores/tagger-batches.ts';
import type { HoldReason } from '../gold/rules/views.ts';
import type { AuditView } from '../evaluation/scores/views.ts';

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

/**
 * What a round sends: sentences that no one has answered, perhaps only the `sampled` or the `mined` ones, or
 * `unsettled` ones, whose answers so far do not let them into gold.
 */
export const TAGGING_POOLS = ['unlabelled', 'sampled', 'mined', 'unsettled'] as const;
export type TaggingPool = (typeof TAGGING_POOLS)[number];

export interface BatchView extends Omit<TaggerBatch, 'items'> {
  /** With the known ones. */
  sentences: number;
  answered: number;
  /** It still waits for its tagger. */
  isOut: boolean;
  /** Undecided sentences that its workbook came back without. */
  blank: number;
  /** Its hidden known answers: how many it has, how many are answered, and how many of those rightly. */
  known: { hidden: number; answered: number; right: number };
}

export interface BatchesView {
  homograph: string;
  batches: BatchView[];
  /** How many sentences each pool has left to send. */
  pools: Record<TaggingPool, number>;
  /** How many sentences could serve as known answers. */
  knownAnswers: number;
}

export interface RoundReport {
  batches: BatchView[];
  /** Without the known ones: how many go out, how many of those to two taggers, and how many stay behind. */
  sentences: number;
  shared: number;
  left: number;
  warnings: string[];
}

export interface TaggingView {
  /** Otherwise they are unlabelled sentences that are in no one's batch. */
  isBatch: boolean;
  /** No label, no one else's vote and no points. */
  sentences: (AuditView['blind'][number] & { id: string })[];
}

export const SPLITS = ['train', 'dev', 'test'] as const;
export type Split = (typeof SPLITS)[number];

/** Why a sentence is not published. */
export type Omission = Exclude<HoldReason, 'missing-file' | 'encoding'> | 'excluded' | 'conflict' | 'capped';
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
