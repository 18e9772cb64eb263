// The state of one homograph's tagging: which tagger has seen which sentence, and what is left to send.
import type { Digit, Reading } from '../concepts/index.ts';
import type { TextMatch } from '../concepts/mining.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { TaggerBatch } from '../corpus/stores/tagger-batches.ts';
import { foldName } from '../formats/annotations/name-words.ts';
import { normalizeCell } from '../formats/cells.ts';
import { checkGoldAdmission, type AdmissionRefusal } from '../gold/rules/admission.ts';
import { say } from '../i18n/say.ts';
import {
  answerOf,
  hasVoteOfKind,
  loadOccurrencesWithState,
  isDecided,
  isDeleted,
  isDisputed,
  type OccurrenceWithState,
} from '../state/occurrence-state.ts';
import { computeLabel } from '../state/review-state.ts';
import { computeTaggerSuccessors, listTaggerNames } from '../state/source-acts.ts';
import { UserError } from '../util/errors.ts';
import { TAGGING_POOLS, type BatchesView, type BatchView, type TaggingPool } from './views.ts';

const NEEDS_ANOTHER_VOTE: (Digit | AdmissionRefusal)[] = ['one-voice', 'disputed', 'no-label'];

const isTagged = (occurrence: OccurrenceWithState): boolean =>
  hasVoteOfKind(occurrence, 'tagger') || hasVoteOfKind(occurrence, 'gold');

/** The label, if an expert or a gold folder gave it. Taggers are not tested against other taggers' votes. */
export function knownAnswerOf(occurrence: OccurrenceWithState): Reading | null {
  const isKnown = isDecided(occurrence) || hasVoteOfKind(occurrence, 'gold');
  return isKnown ? computeLabel(occurrence.review, occurrence.assessment.consensus) : null;
}

/** The name that a returned sheet's votes will count under. */
export function resolveTaggerName(corpus: Corpus, given: string): string {
  const known = listTaggerNames(corpus);
  const isSame = (name: string) => foldName(name) === foldName(given);
  const typed = known.includes(given) ? given : (known.find(isSame) ?? normalizeCell(given));
  const name = computeTaggerSuccessors(corpus.imports.listSourceActs()).get(typed) ?? typed;
  if (name === '') throw new UserError(say`A tagger needs a name.`);
  corpus.votes.names.refuseIfTaken({ name, kind: 'tagger' });
  return name;
}

export class TaggingState {
  readonly homograph: string;
  readonly batches: readonly TaggerBatch[];
  readonly #occurrences: ReadonlyMap<OccurrenceKey, OccurrenceWithState>;
  /** The taggers to whom each sentence is assigned, in batches that are not withdrawn. */
  readonly #assignees = new Map<OccurrenceKey, string[]>();
  /** The ids of the batches whose workbook has been imported. */
  readonly #imported = new Set<number>();
  readonly #textMatches: ReadonlyMap<OccurrenceKey, TextMatch[]>;
  /** Every word of a document has gold, which is what its taggers are there to check. */
  readonly #hasDocuments: boolean;

  /** Must run inside one transaction; `loadTaggingState` sees to that. */
  constructor(corpus: Corpus, homograph: string) {
    this.homograph = corpus.inventory.requireHomograph(homograph).form;
    this.#hasDocuments = corpus.documents.findFormat() !== null;
    const successors = computeTaggerSuccessors(corpus.imports.listSourceActs());
    this.batches = corpus.taggerBatches
      .list(homograph)
      .map((batch) => ({ ...batch, tagger: successors.get(batch.tagger) ?? batch.tagger }));
    const occurrences = loadOccurrencesWithState(corpus, { homograph });
    this.#occurrences = new Map(occurrences.map((occurrence) => [occurrence.key, occurrence]));
    this.#textMatches = corpus.textMatches.load({ homograph });
    for (const { id, tagger, items, isWithdrawn } of this.batches) {
      if (corpus.taggerBatches.listImportedVoters(id).includes(tagger)) this.#imported.add(id);
      if (isWithdrawn) continue;
      for (const { key } of items) this.#assignees.set(key, [...(this.#assignees.get(key) ?? []), tagger]);
    }
  }

  /** A batch's occurrences, except any that left the corpus with a withdrawn import. */
  listOccurrences({ items }: Pick<TaggerBatch, 'items'>): OccurrenceWithState[] {
    return items.flatMap(({ key }) => this.#occurrences.get(key) ?? []);
  }

  hasSeen(tagger: string, occurrence: OccurrenceWithState): boolean {
    const isAssigned = this.#assignees.get(occurrence.key)?.includes(tagger) ?? false;
    return isAssigned || answerOf(occurrence, tagger) !== null;
  }

  /** No pool holds a sentence that is decided, or that some tagger has yet to return. */
  listPool(pool: TaggingPool): OccurrenceWithState[] {
    return [...this.#occurrences.values()].filter((occurrence) => {
      const assignees = this.#assignees.get(occurrence.key) ?? [];
      const isOut = assignees.some((tagger) => answerOf(occurrence, tagger) === null);
      if (isOut || isDecided(occurrence) || isDeleted(occurrence)) return false;
      if (this.#hasDocuments)
        return pool === 'unsettled'
          ? isDisputed(occurrence) || occurrence.assessment.isSuspected
          : pool === 'unlabelled' && !hasVoteOfKind(occurrence, 'tagger');
      if (pool === 'unsettled')
        return isTagged(occurrence) && NEEDS_ANOTHER_VOTE.includes(checkGoldAdmission(occurrence));
      return !isTagged(occurrence) && (pool === 'unlabelled' || pool === this.#originOf(occurrence));
    });
  }

  /**
   * The occurrences that test a tagger fairly: not flagged, and not disputed unless decided. Nor any that the expert
   * decided ahead of the sample's order, since a tagger's vote would make it count toward the natural ratio.
   */
  listKnownAnswers(): OccurrenceWithState[] {
    const all = [...this.#occurrences.values()];
    const untagged = all.filter((each) => this.#originOf(each) === 'sampled' && !isTagged(each));
    const unread = untagged.findIndex((occurrence) => !isDecided(occurrence));
    const picked = new Set(unread < 0 ? [] : untagged.slice(unread));
    return all.filter(
      (occurrence) =>
        typeof knownAnswerOf(occurrence) === 'number' &&
        !occurrence.review.flagged &&
        (isDecided(occurrence) || !(this.#hasDocuments || isDisputed(occurrence))) &&
        !picked.has(occurrence),
    );
  }

  /** Known answers are scored as they stand now, since a tagger may have shown the expert a mistake. */
  toBatchView({ items, ...batch }: TaggerBatch): BatchView {
    const occurrences = this.listOccurrences({ items });
    const isAnswered = (item: OccurrenceWithState): boolean => answerOf(item, batch.tagger) !== null;
    const answered = occurrences.filter(isAnswered);
    const hidden = this.listOccurrences({ items: items.filter(({ isKnown }) => isKnown) });
    const scored = answered.filter((item) => hidden.includes(item) && knownAnswerOf(item) !== null);
    const open = occurrences.filter((item) => !hidden.includes(item) && !isDecided(item) && !isDeleted(item));
    const awaited = batch.isWithdrawn ? 0 : open.filter((item) => !isAnswered(item)).length;
    // A workbook that is mostly empty was sent back unfinished, so the batch is still out.
    const isReturned = this.#imported.has(batch.id) && answered.length >= occurrences.length / 2;
    return {
      ...batch,
      sentences: occurrences.length,
      answered: answered.length,
      isOut: awaited > 0 && !isReturned,
      blank: isReturned ? awaited : 0,
      known: {
        hidden: hidden.length,
        answered: scored.length,
        right: scored.filter((item) => answerOf(item, batch.tagger) === knownAnswerOf(item)).length,
      },
    };
  }

  toView(): BatchesView {
    const poolSizes = TAGGING_POOLS.map((pool) => [pool, this.listPool(pool).length]);
    return {
      homograph: this.homograph,
      batches: this.batches.map((batch) => this.toBatchView(batch)),
      pools: Object.fromEntries(poolSizes) as BatchesView['pools'],
      knownAnswers: this.listKnownAnswers().length,
    };
  }

  /** A sentence that was both sampled and mined goes with the sample, which must stay uniform. */
  #originOf({ key }: OccurrenceWithState): TaggingPool | undefined {
    const textMatches = this.#textMatches.get(key);
    return textMatches && (textMatches.some(({ method }) => method === 'sample') ? 'sampled' : 'mined');
  }
}

export function loadTaggingState(corpus: Corpus, homograph: string): TaggingState {
  return corpus.read(() => new TaggingState(corpus, homograph));
}
