// Where a homograph's sentences stand with the taggers: who has had which, and what is left to send.
import type { Answer, Reading } from '../concepts/index.ts';
import type { TaggerBatch } from '../corpus/stores/tagger-batches.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { UserError } from '../util/errors.ts';
import type { TextMatch } from '../concepts/mining.ts';
import { normalizeCell } from '../formats/cells.ts';
import {
  loadOccurrencesWithState,
  isDeleted,
  isDisputed,
  type OccurrenceWithState,
} from '../state/occurrence-state.ts';
import { computeTaggerSuccessors } from '../state/source-acts.ts';
import { computeLabel } from '../state/review-state.ts';
import { say } from '../i18n/say.ts';
import { checkGoldAdmission } from '../gold/rules/admission.ts';
import { TAGGING_POOLS, type BatchesView, type BatchView, type TaggingPool } from './views.ts';

const isDecided = ({ review: standing }: OccurrenceWithState): boolean => standing.decisions.length > 0;
const isTagged = ({ votes }: OccurrenceWithState): boolean =>
  votes.some(({ source }) => source.kind === 'tagger' || source.kind === 'gold');

export function answerOf({ votes }: OccurrenceWithState, tagger: string): Answer | null {
  return votes.find(({ source }) => source.name === tagger)?.answer ?? null;
}

/** The label, where an expert or a gold folder gave it. Taggers' votes are no yardstick for taggers. */
export function knownAnswerOf({ review: standing, votes, assessment }: OccurrenceWithState): Reading | null {
  const isKnown = standing.decisions.length > 0 || votes.some(({ source }) => source.kind === 'gold');
  return isKnown ? computeLabel(standing, assessment.consensus) : null;
}

/** The name that a returned sheet's votes will count under. */
export function resolveTaggerName(corpus: Corpus, given: string): string {
  const name =
    computeTaggerSuccessors(corpus.imports.listSourceActs()).get(normalizeCell(given)) ??
    normalizeCell(given);
  if (name === '') throw new UserError(say`A tagger needs a name.`);
  corpus.votes.names.refuseIfTaken({ name, kind: 'tagger' });
  return name;
}

export class TaggingState {
  readonly homograph: string;
  readonly batches: readonly TaggerBatch[];
  readonly #cases: ReadonlyMap<OccurrenceKey, OccurrenceWithState>;
  /** The taggers whose standing batches hold each sentence. */
  readonly #holders = new Map<OccurrenceKey, string[]>();
  /** The batches of which a workbook has been imported. */
  readonly #imported: ReadonlySet<number>;
  readonly #finds: ReadonlyMap<OccurrenceKey, TextMatch[]>;

  /** Call it inside one transaction. */
  constructor(corpus: Corpus, homograph: string) {
    this.homograph = corpus.inventory.requireHomograph(homograph).form;
    const renamed = computeTaggerSuccessors(corpus.imports.listSourceActs());
    this.batches = corpus.taggerBatches
      .list(homograph)
      .map((batch) => ({ ...batch, tagger: renamed.get(batch.tagger) ?? batch.tagger }));
    this.#cases = new Map(loadOccurrencesWithState(corpus, { homograph }).map((found) => [found.key, found]));
    this.#imported = new Set(
      this.batches
        .filter(({ id, tagger }) => corpus.taggerBatches.listImportedVoters(id).includes(tagger))
        .map(({ id }) => id),
    );
    this.#finds = corpus.textMatches.load({ homograph });
    for (const { tagger, items } of this.batches.filter(({ isWithdrawn }) => !isWithdrawn))
      for (const { key } of items) this.#holders.set(key, [...(this.#holders.get(key) ?? []), tagger]);
  }

  /** But for any that have left the corpus with a withdrawn import. */
  listOccurrences({ items }: Pick<TaggerBatch, 'items'>): OccurrenceWithState[] {
    return items.flatMap(({ key }) => this.#cases.get(key) ?? []);
  }

  hasSeen(tagger: string, found: OccurrenceWithState): boolean {
    return answerOf(found, tagger) !== null || (this.#holders.get(found.key)?.includes(tagger) ?? false);
  }

  /** No pool holds a sentence that is decided, or that some tagger has yet to return. */
  listPool(pool: TaggingPool): OccurrenceWithState[] {
    return [...this.#cases.values()].filter((found) => {
      const isOut = this.#holders.get(found.key)?.some((tagger) => answerOf(found, tagger) === null);
      if (isOut || isDecided(found) || isDeleted(found)) return false;
      if (pool === 'unsettled')
        return (
          isTagged(found) && ['one-voice', 'disputed', 'no-label'].includes(String(checkGoldAdmission(found)))
        );
      return !isTagged(found) && (pool === 'unlabelled' || pool === this.#originOf(found));
    });
  }

  /**
   * Those that are fair to ask: none that is flagged, or disputed and undecided. Nor one that the expert picked
   * out of the sample's unread part, since with a tagger's vote it would count toward the natural ratio.
   */
  listKnownAnswers(): OccurrenceWithState[] {
    const all = [...this.#cases.values()];
    const untagged = all.filter((found) => this.#originOf(found) === 'sampled' && !isTagged(found));
    const unread = untagged.findIndex((found) => !isDecided(found));
    const picked = new Set(unread < 0 ? [] : untagged.slice(unread));
    return all.filter(
      (found) =>
        typeof knownAnswerOf(found) === 'number' &&
        !found.review.flagged &&
        (isDecided(found) || !isDisputed(found)) &&
        !picked.has(found),
    );
  }

  /** Known answers are scored as they stand now, since a tagger may have shown the expert a mistake. */
  toBatchView({ items, ...batch }: TaggerBatch): BatchView {
    const cases = this.listOccurrences({ items });
    const isAnswered = (found: OccurrenceWithState): boolean => answerOf(found, batch.tagger) !== null;
    const hidden = this.listOccurrences({ items: items.filter(({ isKnown }) => isKnown) });
    const scored = hidden.filter((found) => isAnswered(found) && knownAnswerOf(found) !== null);
    const answered = cases.filter(isAnswered).length;
    const isAwaited = (found: OccurrenceWithState): boolean =>
      !isAnswered(found) && !hidden.includes(found) && !isDecided(found) && !isDeleted(found);
    const awaited = batch.isWithdrawn ? 0 : cases.filter(isAwaited).length;
    // A workbook that is mostly empty was sent back ahead of its end.
    const isBack = this.#imported.has(batch.id) && answered >= cases.length / 2;
    return {
      ...batch,
      sentences: cases.length,
      answered,
      isOut: awaited > 0 && !isBack,
      blank: isBack ? awaited : 0,
      known: {
        hidden: hidden.length,
        answered: scored.length,
        right: scored.filter((found) => answerOf(found, batch.tagger) === knownAnswerOf(found)).length,
      },
    };
  }

  toView(): BatchesView {
    return {
      homograph: this.homograph,
      batches: this.batches.map((batch) => this.toBatchView(batch)),
      pools: Object.fromEntries(
        TAGGING_POOLS.map((pool) => [pool, this.listPool(pool).length]),
      ) as BatchesView['pools'],
      knownAnswers: this.listKnownAnswers().length,
    };
  }

  /** A sentence that was both sampled and mined goes with the sample, which must stay uniform. */
  #originOf({ key }: OccurrenceWithState): TaggingPool | undefined {
    const textMatches = this.#finds.get(key);
    return textMatches && (textMatches.some(({ method }) => method === 'sample') ? 'sampled' : 'mined');
  }
}

export function loadTaggingState(corpus: Corpus, homograph: string): TaggingState {
  return corpus.read(() => new TaggingState(corpus, homograph));
}
