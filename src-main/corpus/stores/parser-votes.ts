// A parser's vote is derived from its parse. It is stored in the import that brought the parse and changed in place,
// so that it is withdrawn, restored and merged with that import.
import type { Answer, Reading } from '../../concepts/index.ts';
import { selectKeys, type OccurrenceKey } from '../scope.ts';
import { Store } from '../store.ts';
import { markStale } from './assessments.ts';
import type { ChangesetRecord } from './imports.ts';

/** Up to format 3, the votes that followed a mapping came in a later changeset with this origin. */
const REVOTING = 'parses';

export const isRevoting = ({ kind, origin }: Pick<ChangesetRecord, 'kind' | 'origin'>): boolean =>
  kind === 'other' && origin === REVOTING;

interface StoredVote extends Pick<ChangesetRecord, 'stamp' | 'kind' | 'origin'> {
  key: OccurrenceKey;
  source: number;
  changeset: number;
  answer: Answer | null;
  revision: number;
  withdrawn: number;
}

interface StoredParsing extends Pick<StoredVote, 'key' | 'source' | 'changeset' | 'stamp'> {
  parse: number | null;
}

const VOTE = '(occurrence_id, source_id, intake_id) = (@key, @source, @changeset)';

export class ParserVoteStore extends Store {
  /** Makes the homograph's votes follow their parses, all at once. */
  derive(homograph: string, findReading: (parse: number) => Reading | null): void {
    const [keys] = selectKeys({ homograph, withWithdrawn: true });
    const parsings = this.db.all<StoredParsing>(
      `SELECT occurrence_id AS key, source_id AS source, intake_id AS changeset, stamp, parse_id AS parse
       FROM parsing CROSS JOIN intake ON id = intake_id WHERE occurrence_id IN ${keys} AND published`,
      homograph,
    );
    const stored = this.#load(homograph);
    const revotes = stored.filter(isRevoting);
    const toVoteId = ({ key, source, stamp }: Omit<StoredParsing, 'parse'>): string =>
      `${key} ${source} ${stamp}`;
    const before = new Map(stored.map((vote) => [toVoteId(vote), vote]));
    // By stamp, since a merge may have brought the vote and the parse in two rows of one changeset.
    const after = new Map<string, Omit<StoredParsing, 'parse'> & { answer: Answer | null }>(
      applyRevotes(stored).map((vote) => [toVoteId(vote), vote]),
    );
    for (const { parse, ...parsing } of parsings) {
      const name = toVoteId(parsing);
      const answer = parse === null ? null : findReading(parse);
      after.set(name, { ...(after.get(name) ?? parsing), answer });
    }

    const changed = [...after].filter(
      ([name, { answer }]) => before.get(name)?.answer !== answer || before.get(name)?.revision !== 0,
    );
    if (revotes.length + changed.length === 0) return;
    this.db.write(() => {
      for (const vote of revotes) this.db.run(`DELETE FROM vote WHERE ${VOTE}`, vote);
      for (const [, vote] of changed) {
        this.db.run(
          `INSERT INTO vote (occurrence_id, source_id, intake_id, answer) VALUES (@key, @source, @changeset, @answer)
         ON CONFLICT DO UPDATE SET answer = excluded.answer, revision = 0`,
          vote,
        );
      }
      markStale(this.db, homograph);
    });
  }

  /** Votes that wait for a mapping, and whose parses a merge of format 3 or earlier left in the other copy. */
  findWaitingWithoutParse(
    homograph: string,
  ): { key: OccurrenceKey; source: string; label: Reading | null }[] {
    return this.db.all(
      `SELECT key, source, (SELECT label FROM assessment WHERE occurrence_id = key) AS label FROM (
         SELECT occurrence_id AS key, name AS source, answer, max(stamp)
         FROM source CROSS JOIN vote ON source_id = source.id CROSS JOIN intake ON intake.id = vote.intake_id
         WHERE source.kind = 'parser' AND occurrence_id IN ${selectKeys({ homograph })[0]} AND published AND NOT withdrawn
           AND NOT EXISTS (SELECT 1 FROM parsing p WHERE (p.occurrence_id, p.source_id) = (vote.occurrence_id, vote.source_id))
         GROUP BY occurrence_id, source_id)
       WHERE answer IS NULL`,
      homograph,
    );
  }

  /** Oldest first. */
  #load(homograph: string): StoredVote[] {
    const [keys] = selectKeys({ homograph, withWithdrawn: true });
    return this.db.all(
      `SELECT occurrence_id AS key, source_id AS source, vote.intake_id AS changeset, answer, revision,
         stamp, intake.kind, origin, withdrawn
       FROM source CROSS JOIN vote ON source_id = source.id CROSS JOIN intake ON intake.id = vote.intake_id
       WHERE source.kind = 'parser' AND occurrence_id IN ${keys} AND published ORDER BY stamp`,
      homograph,
    );
  }
}

/** Takes votes oldest first, and returns the imported ones, each with the answer of its last revote. */
function applyRevotes(votes: readonly StoredVote[]): StoredVote[] {
  return [...Map.groupBy(votes, ({ key, source }) => `${key} ${source}`).values()].flatMap((history) => {
    const imported: StoredVote[] = [];
    for (const vote of history) {
      const owner = imported.findLast(({ withdrawn }) => !withdrawn) ?? imported.at(-1);
      if (!isRevoting(vote)) imported.push({ ...vote });
      // An empty revote on a withdrawn import was caused by the withdrawal, and must not erase the answer.
      else if (owner && (vote.answer !== null || !owner.withdrawn)) owner.answer = vote.answer;
    }
    return imported;
  });
}
