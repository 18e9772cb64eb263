import type { TaggerBatch } from '../corpus/stores/tagger-batches.ts';
import type { AuditView } from '../evaluation/audit/views.ts';

/**
 * What a round sends: sentences that no one has answered, perhaps only the `sampled` or the `mined` ones, or
 * `unsettled` ones, whose answers so far do not let them into gold. In a corpus of documents, a word is
 * unlabelled until a tagger answers it, and unsettled while it is disputed.
 */
export const TAGGING_POOLS = ['unlabelled', 'sampled', 'mined', 'unsettled'] as const;
export type TaggingPool = (typeof TAGGING_POOLS)[number];

export interface BatchView extends Omit<TaggerBatch, 'items'> {
  /** Including the known answers. */
  sentences: number;
  answered: number;
  /** The batch still waits for its tagger. */
  isOut: boolean;
  /** Undecided sentences that were left blank in the returned workbook. */
  blank: number;
  /** The hidden known answers: how many there are, how many were answered, and how many correctly. */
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
  /** Not counting known answers: the sentences sent, those sent to two taggers, and those left in the pool. */
  sentences: number;
  shared: number;
  left: number;
  warnings: string[];
}

export interface TaggingView {
  /** False where the sentences are unlabelled ones that are in no batch. */
  isBatch: boolean;
  /** With no label, no other source's vote and no points. */
  sentences: (AuditView['blind'][number] & { id: string })[];
}
