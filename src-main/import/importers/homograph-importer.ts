import type { Answer, Digit, Source, Vote } from '../../concepts/index.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { identifyOccurrence, lookUpKey } from '../../corpus/occurrence-ids.ts';
import type { Sentence } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import type { Grouped } from '../../util/spool.ts';
import type { ImportContext } from '../context.ts';

/** Calls `add` on each item, with the importer of the item's homograph. */
export function stageByHomograph<Item>(
  context: ImportContext,
  groups: Grouped<Item>,
  add: (importer: HomographImporter, item: Item) => void,
): void {
  const { changeset, report, warnings, superseded: supersededBefore } = context;
  let done = 0;
  changeset.stageEach(
    groups,
    ([, group]) => group.length,
    ([homograph, group]) => {
      report('storing', done++, groups.size);
      if (group.length === 0) return;
      const importer = new HomographImporter(context, homograph);
      changeset.stage(group, (item) => add(importer, item));
    },
  );
  const superseded = context.superseded - supersededBefore;
  if (superseded > 0 && context.warnsOfSuperseded)
    warnings.push(say`Earlier votes of the same source that these supersede: ${superseded}.`);
}

/** Adds to one homograph only what it does not have yet, so that importing a file twice adds nothing. */
class HomographImporter {
  readonly #context: ImportContext;
  readonly #homograph: string;
  readonly #withdrawn: ReadonlySet<OccurrenceKey>;
  readonly #earlierVotes: Map<OccurrenceKey, Vote[]>;
  #keysById: Map<string, OccurrenceKey> | undefined;
  #standing: ReadonlyMap<string, OccurrenceKey> | undefined;

  constructor(context: ImportContext, homograph: string) {
    this.#context = context;
    this.#homograph = homograph;
    this.#withdrawn = new Set(context.corpus.occurrences.listWithdrawnKeys(homograph));
    this.#earlierVotes = context.corpus.votes.load({ homograph });
  }

  addOccurrence(sentence: Sentence): OccurrenceKey {
    const { corpus, changeset } = this.#context;
    this.#keysById ??= corpus.occurrences.loadKeysById(this.#homograph);
    const occurrence = identifyOccurrence(this.#homograph, sentence);
    const closest = lookUpKey(this.#keysById, occurrence);
    // A twin that was withdrawn gives way to one that stands.
    const isWithdrawn = closest !== undefined && this.#withdrawn.has(closest);
    const known = isWithdrawn ? (this.#findStanding(occurrence.id) ?? closest) : closest;
    if (known !== undefined) changeset.mentionOccurrence(this.#homograph, known);
    const key = known ?? changeset.addOccurrence(occurrence);
    if (known === undefined) this.#keysById.set(occurrence.id, key);
    return key;
  }

  #findStanding(id: string): OccurrenceKey | undefined {
    this.#standing ??= new Map(
      this.#context.corpus.occurrences
        .load({ homograph: this.#homograph })
        .map(({ key, sentence }) => [identifyOccurrence(this.#homograph, sentence).id, key]),
    );
    return this.#standing.get(id);
  }

  addAnalysis(pointed: string): Digit {
    return this.#context.changeset.inventory.addAnalysis(this.#homograph, { pointed });
  }

  /** Those from before this file, in the corpus or in this import. */
  listEarlierVotes(key: OccurrenceKey): readonly Vote[] {
    return this.#earlierVotes.get(key) ?? [];
  }

  /** A repeated vote is stored too, so that it stands if the earlier import is withdrawn. */
  addVote(key: OccurrenceKey, source: Source, answer: Answer): void {
    const earlier = this.#earlierVotes.get(key)?.find((vote) => vote.source.name === source.name);
    if (earlier && earlier.answer !== answer) this.#context.superseded++;
    this.#context.changeset.addVote(this.#homograph, key, source, answer, null);
  }

  withdrawVote(key: OccurrenceKey, source: Source): void {
    this.#context.changeset.addVote(this.#homograph, key, source, null, null);
  }
}
