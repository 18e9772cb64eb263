import type { TaggerBatch } from '../corpus/stores/tagger-batches.ts';
import type { AuditView } from '../evaluation/audit/views.ts';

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
