import type { Digit, Vote } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { GoldFolder } from '../corpus/stores/gold-folders.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import { identifyOccurrence } from '../corpus/stores/occurrences.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { Sentence } from '../hebrew/sentence.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { Grouped } from '../util/spool.ts';
import { say } from '../i18n/say.ts';

export interface Importing {
  corpus: Corpus;
  intake: Changeset;
  report: ReportProgress;
  /** The name that the user gave the source. */
  source: string | undefined;
  /** The names that the votes came in under. */
  sources: Set<string>;
  goldFolders: GoldFolder[];
  warnings: string[];
  /** Call it, outside any transaction, before staging another copy's work. */
  beforeMerging: () => void;
}

export function stageByHomograph<Item>(
  { corpus, intake: changeset, report, warnings }: Importing,
  groups: Grouped<Item>,
  add: (ledger: Ledger, item: Item) => void,
): void {
  let done = 0;
  let replaced = 0;
  changeset.stageEach(
    groups,
    ([, group]) => group.length,
    ([homograph, group]) => {
      report('storing', done++, groups.size);
      if (group.length === 0) return;
      const ledger = new Ledger(corpus, changeset, homograph);
      changeset.stage(group, (item) => add(ledger, item));
      replaced += ledger.replaced;
    },
  );
  if (replaced > 0) warnings.push(say`Earlier votes of the same source that these supersede: ${replaced}.`);
}

/** Adds to one homograph only what it does not have yet, so that importing a file twice adds nothing. */
class Ledger {
  readonly #intake: Changeset;
  readonly #homograph: string;
  readonly #keys: Map<string, OccurrenceKey>;
  readonly #votes: Map<OccurrenceKey, Vote[]>;
  /** How many earlier votes it has superseded. */
  replaced = 0;

  constructor(corpus: Corpus, changeset: Changeset, homograph: string) {
    this.#intake = changeset;
    this.#homograph = homograph;
    this.#keys = corpus.occurrences.loadKeysById(homograph);
    this.#votes = corpus.votes.load({ homograph });
  }

  keyOf(sentence: Sentence): OccurrenceKey {
    const arrival = identifyOccurrence(this.#homograph, sentence);
    const known = this.#keys.get(arrival.id);
    if (known !== undefined) this.#intake.mentionOccurrence(this.#homograph, known);
    const key = known ?? this.#intake.addOccurrence(arrival);
    this.#keys.set(arrival.id, key);
    return key;
  }

  digitOf(pointed: string): Digit {
    return this.#intake.inventory.addAnalysis(this.#homograph, { pointed });
  }

  /** A repeat is stored too, so that it stands if the earlier import is withdrawn. */
  vote(key: OccurrenceKey, { source, answer, probabilities }: Vote): void {
    const earlier = this.#votes.get(key)?.find((vote) => vote.source.name === source.name);
    if (earlier && earlier.answer !== answer) this.replaced++;
    this.#intake.addVote(this.#homograph, key, source, answer, probabilities);
  }
}
