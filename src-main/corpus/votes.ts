import { SOURCE_KINDS, type Answer, type Probabilities, type Source, type Vote } from '../concepts.ts';
import type { Connection } from './connection.ts';
import { keysIn, type Key, type Scope } from './scope.ts';

/** People before models, and the same in every copy of a corpus. */
function bySource({ source: a }: Vote, { source: b }: Vote): number {
  return SOURCE_KINDS.indexOf(a.kind) - SOURCE_KINDS.indexOf(b.kind) || (a.name < b.name ? -1 : 1);
}

export class VoteStore {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** Every name that is taken, also by a gold folder that Magiah wrote and that has no votes. */
  sources(): Source[] {
    return this.#db.all('SELECT name, kind FROM sources ORDER BY id');
  }

  /** The votes in force. */
  of(scope: Scope): Map<Key, Vote[]> {
    const sources = new Map(
      this.#db
        .tuples<[number, string, Source['kind']]>('SELECT id, name, kind FROM sources')
        .map(([id, name, kind]) => [id, { name, kind }]),
    );
    const [keys, parameter] = keysIn(scope);
    const rows = this.#db.tuples<[Key, number, Answer, string | null]>(
      `SELECT occurrence_id, source_id, answer, probabilities FROM votes
       WHERE occurrence_id IN ${keys}`,
      parameter,
    );
    const votes = new Map<Key, Vote[]>();
    for (const [key, sourceId, answer, json] of rows) {
      const probabilities = json === null ? null : (JSON.parse(json) as Probabilities);
      const vote = { source: sources.get(sourceId) as Source, answer, probabilities };
      const earlier = votes.get(key);
      if (earlier) earlier.push(vote);
      else votes.set(key, [vote]);
    }
    for (const cast of votes.values()) cast.sort(bySource);
    return votes;
  }

  /** Where the source's latest votes on the homograph came from: for a model's run, the model. */
  originOf(homograph: string, source: string): string | undefined {
    const [keys] = keysIn({ homograph });
    return this.#db.column<string>(
      `SELECT origin FROM intake WHERE id = (SELECT max(intake_id) FROM votes
       WHERE occurrence_id IN ${keys} AND source_id = (SELECT id FROM source WHERE name = ?))`,
      homograph,
      source,
    )[0];
  }

  countsBySource(): Record<string, number> {
    return Object.fromEntries(
      this.#db.tuples<[string, number]>(
        'SELECT name, count(*) FROM votes JOIN source ON source.id = source_id GROUP BY source_id',
      ),
    );
  }
}
