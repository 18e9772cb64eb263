// Finds another copy's homograph sentences in this one, and adds those that it lacks.
import type { NewEntry } from '../corpus/stores/log.ts';
import { lookUpKey, type TextIds } from '../corpus/occurrence-ids.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { HomographIndex } from '../hebrew/homograph-index.ts';
import { toContext } from '../hebrew/sentence.ts';
import { linkEditedLines } from './link-edited-lines.ts';
import type { ReplicaMerger } from './replica-merger.ts';
import {
  buildNewReplica,
  identifyFirstText,
  loadSentenceReplicas,
  localizeReplica,
  type HomographReplica,
  type LocalReplica,
  type SentenceReplica,
} from './replica.ts';

/** A homograph's occurrences that, so far, only this copy has, and only the other. */
interface Overlap {
  ours: Set<OccurrenceKey>;
  theirs: OccurrenceKey[];
  ourCount: number;
}

/** The other copy's occurrence of a sentence that this copy has under another id, since one is from before format 5. */
interface Variant {
  homograph: string;
  key: OccurrenceKey;
  theirs: SentenceReplica;
  ids: TextIds;
}

export class SentenceMerger {
  readonly #merger: ReplicaMerger;
  readonly #ownHomographs: HomographIndex;
  readonly #overlaps = new Map<string, Overlap>();
  /** They are merged last, once it is known which of our occurrences the other copy has under their own ids. */
  readonly #variants: Variant[] = [];

  constructor(merger: ReplicaMerger) {
    this.#merger = merger;
    this.#ownHomographs = merger.context.corpus.inventory.indexHomographs();
  }

  add({ homograph: spelling, inventory, occurrences }: HomographReplica): void {
    const twins = this.#ownHomographs.find(spelling);
    const [closest = spelling] = twins;
    if (twins.length < 2) {
      this.#addHomograph({ homograph: closest, inventory, occurrences }, spelling);
      return;
    }
    // Each sentence goes to the one of this copy's twin homographs that has it.
    const { occurrences: stored } = this.#merger.context.corpus;
    const findOwner = (replica: SentenceReplica): string =>
      (stored.findAny(replica.id) ?? stored.findAny(identifyFirstText(spelling, replica).id))?.homograph ??
      closest;
    const byOwner = Map.groupBy([...occurrences].flat(), findOwner);
    for (const homograph of new Set([closest, ...byOwner.keys()]))
      this.#addHomograph({ homograph, inventory, occurrences: [byOwner.get(homograph) ?? []] }, spelling);
  }

  /** `spelling` is the other copy's for the homograph. */
  #addHomograph({ homograph, inventory, occurrences }: HomographReplica, spelling: string): void {
    const { corpus, changeset, addSource } = this.#merger.context;
    const mapDigit = this.#merger.mergeInventory(homograph, inventory);
    const byAnyId = corpus.occurrences.loadKeysById(homograph);
    const byOwnId = corpus.occurrences.loadKeysByOwnId(homograph);
    const overlap = this.#overlaps.get(homograph) ?? {
      ours: new Set(byOwnId.values()),
      theirs: [],
      ourCount: byOwnId.size,
    };
    this.#overlaps.set(homograph, overlap);
    for (const chunk of occurrences) {
      // A file without history may have a sentence's text as it was edited here.
      const findKey = ({ id, holders }: SentenceReplica): OccurrenceKey | undefined =>
        byOwnId.get(id) ?? (holders.length === 0 ? byAnyId.get(id) : undefined);
      const keys = chunk.flatMap((replica) => findKey(replica) ?? []);
      const known = loadSentenceReplicas(corpus, { keys });
      this.#merger.countOverlap(chunk.length, known.length);
      const local = new Map<OccurrenceKey, LocalReplica>(known.map((ours) => [ours.key, ours]));
      changeset.stage(chunk, (replica) => {
        const theirs = localizeReplica(replica, mapDigit, addSource);
        let ours = local.get(findKey(replica) ?? 0);
        if (ours) overlap.ours.delete(ours.key);
        else {
          const ids = identifyFirstText(spelling, theirs);
          const key = lookUpKey(byAnyId, ids);
          if (key !== undefined && this.#deferIfVariant({ homograph, key, theirs, ids })) return;
          ours = this.#addOccurrence(homograph, theirs, ids);
        }
        byOwnId.set(replica.id, ours.key);
        local.set(ours.key, ours);
        this.#merger.mergeOccurrence(homograph, ours, theirs);
      });
    }
  }

  #deferIfVariant(variant: Variant): boolean {
    const [ours] = loadSentenceReplicas(this.#merger.context.corpus, { keys: [variant.key] });
    const isVariant = ours !== undefined && identifyFirstText(variant.homograph, ours).id === variant.ids.id;
    if (isVariant) this.#variants.push(variant);
    return isVariant;
  }

  /** Where the other copy has our occurrence besides its variant, the two are twins there, and stay apart here too. */
  #mergeVariant({ homograph, key, theirs, ids }: Variant): void {
    const { corpus, changeset } = this.#merger.context;
    const isUnmatched = this.#overlaps.get(homograph)?.ours.delete(key);
    const [ours] = isUnmatched ? loadSentenceReplicas(corpus, { keys: [key] }) : [];
    if (ours) {
      this.#merger.countOverlap(0, 1);
      changeset.onPublish(() => corpus.occurrences.addAliases(key, [theirs.id]));
    }
    this.#merger.mergeOccurrence(homograph, ours ?? this.#addOccurrence(homograph, theirs, ids), theirs);
  }

  /** Call it once every replica is added. */
  finish(): void {
    this.#merger.context.changeset.stage(this.#variants, (variant) => this.#mergeVariant(variant));
    this.#merger.addDerivedEntries(() => this.#linkEditedLines());
  }

  #linkEditedLines(): NewEntry[] {
    return [...this.#overlaps].flatMap(([homograph, { ours, theirs, ourCount }]) =>
      ours.size > 0 && theirs.length > 0
        ? linkEditedLines(this.#merger.context, {
            homograph,
            ours: [...ours],
            theirs,
            shared: ourCount - ours.size,
          })
        : [],
    );
  }

  #addOccurrence(homograph: string, theirs: SentenceReplica, ids: TextIds): LocalReplica {
    const { id, sentence } = theirs;
    const first = this.#merger.findFirstHolder(theirs);
    const key = this.#merger.context.changeset.insertOccurrence(
      { ...ids, homograph, sentence, context: toContext(sentence, homograph) },
      id,
      first,
    );
    this.#overlaps.get(homograph)?.theirs.push(key);
    return buildNewReplica(key, id, first);
  }
}
