// The three-way merge of occurrences: the corpus, the gold, and the gold's base. It writes nothing, and is the same for
// every format. An occurrence's `digits` are the analyses that the gold gives it: the files that hold its line, or how
// its word is pointed or parsed.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey, Scope } from '../../corpus/scope.ts';
import type { ExpectedWrite } from '../../corpus/stores/expected-writes.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import type { OccurrenceWithState } from '../../state/occurrence-state.ts';
import { computeBase, haveSameDigits, toDigits } from '../rules/base.ts';
import { computePlacement, findConflicts } from '../rules/placement.ts';
import type { HoldReason } from '../rules/views.ts';
import type { LocatedGold } from './format.ts';
import {
  adoptWrite,
  applyOutsideEdit,
  findExpectedWrite,
  isKnownEdit,
  repairBase,
} from './outside-changes.ts';

/** A change of an occurrence's digits. Its state includes the outside edits. */
export interface Move {
  occurrence: OccurrenceWithState;
  from: Digit[];
  to: Digit[];
}

/** What the gold gives an occurrence before the sync writes anything. */
export interface Current {
  occurrence: OccurrenceWithState;
  digits: Digit[];
}

/** Gathers what the corpus takes from the gold. Give each occurrence to `repair`, and then to `compare`. */
export class IncomingMerge {
  readonly outsideEdits: Move[] = [];
  /** Occurrences whose base gains Magiah's own writes: an interrupted sync's, or another copy's. */
  readonly recovered: OccurrenceWithState[] = [];
  /** Occurrences on which the gold takes over an earlier vote. See `repairBase`. */
  readonly inherited: OccurrenceWithState[] = [];
  readonly expectedWrites: ReadonlyMap<OccurrenceKey, ExpectedWrite[]>;
  readonly #located: LocatedGold;
  readonly #withdrawnVotes: ReadonlyMap<OccurrenceKey, Parameters<typeof toDigits>[0]>;
  readonly #hasMerged: boolean;
  readonly #logPosition: number;

  /** `logPosition` is the log's end when the occurrences' states were read. */
  constructor(corpus: Corpus, located: LocatedGold, scope: Scope, logPosition: number) {
    const { source } = located.folder;
    this.#located = located;
    this.#withdrawnVotes = corpus.goldLines.loadWithdrawnVotes(source, scope);
    this.expectedWrites = corpus.expectedWrites.load(source, scope);
    this.#hasMerged = corpus.imports.hasMerged();
    this.#logPosition = logPosition;
  }

  /** Corrects the stored base where it is known to be wrong. `amend` may correct it further. */
  repair(
    stored: OccurrenceWithState,
    digits: Digit[],
    amend = (occurrence: OccurrenceWithState) => ({ occurrence, isRepaired: false }),
  ): OccurrenceWithState {
    const withdrawnVote = toDigits(this.#withdrawnVotes.get(stored.key));
    const repaired = repairBase(stored, this.#located, digits, withdrawnVote);
    const { occurrence, isRepaired } = amend(repaired.occurrence);
    const repair = repaired.repair ?? (isRepaired && 'recovered');
    if (repair) this[repair].push(occurrence);
    return occurrence;
  }

  /** `isCertain` is false where the gold may mean another sentence, which a decision on this one must not move. */
  compare(occurrence: OccurrenceWithState, digits: Digit[], isCertain = true): Current {
    const { folder } = this.#located;
    const base = computeBase(occurrence, folder.source);
    const isDecided = occurrence.review.decisions.length > 0;
    const isInPlace = (): boolean => haveSameDigits(digits, computePlacement(occurrence, folder).digits);
    const isInDoubt = !isCertain && isDecided && !isInPlace();
    if (haveSameDigits(digits, base) && !isInDoubt) return { occurrence, digits };
    // A change is an outside edit, unless Magiah made it or a merged copy has reported the edit.
    const writes = this.expectedWrites.get(occurrence.key);
    const expected = findExpectedWrite(occurrence, folder.source, digits, writes);
    if (
      !isInDoubt &&
      (expected || isKnownEdit(occurrence, folder, digits) || (this.#hasMerged && isInPlace()))
    ) {
      const adopted = adoptWrite(occurrence, folder, expected ?? { digits, byDecision: isDecided });
      this.recovered.push(adopted);
      return { occurrence: adopted, digits };
    }
    const edited = applyOutsideEdit(occurrence, folder.source, digits, this.#logPosition);
    this.outsideEdits.push({ occurrence: edited, from: base, to: digits });
    return { occurrence: edited, digits };
  }
}

/** What the gold takes from the corpus. */
export interface OutgoingChanges {
  moves: Move[];
  /** Occurrences whose text the expert has fixed. */
  rewrites: Move[];
  conflicts: OccurrenceWithState[];
  holdReasons: HoldReason[];
  /** How many of the occurrences the gold holds once it is written. */
  kept: number;
}

/** What only the format knows of a move. */
interface WriteChecks {
  findObstacle(move: Move): HoldReason | undefined;
  needsRewrite?(occurrence: OccurrenceWithState): boolean;
}

export function computeOutgoing(
  folder: GoldFolder,
  currents: readonly Current[],
  checks: WriteChecks,
): OutgoingChanges {
  const outgoing: OutgoingChanges = { moves: [], rewrites: [], conflicts: [], holdReasons: [], kept: 0 };
  for (const { occurrence, digits: from } of currents) {
    if (findConflicts(occurrence).length > 0) outgoing.conflicts.push(occurrence);
    const { digits: to, held } = computePlacement(occurrence, folder);
    if (to.length > 0) outgoing.kept++;

    const move = { occurrence, from, to };
    const isMoving = !haveSameDigits(to, from);
    const isOutdated = to.length > 0 && checks.needsRewrite?.(occurrence);
    const reason = isMoving || isOutdated ? checks.findObstacle(move) : held;
    if (reason) outgoing.holdReasons.push(reason);
    if (isMoving && !reason) outgoing.moves.push(move);
    if (isOutdated && !reason) outgoing.rewrites.push(move);
  }
  return outgoing;
}
