import {
  SOURCE_KINDS,
  type Answer,
  type Digit,
  type GoldPosition,
  type Probabilities,
  type Source,
  type Vote,
} from '../../concepts/index.ts';
import { selectKeys, OPAQUE_PARAMETER, type OccurrenceKey, type Scope } from '../scope.ts';
import { groupRows, Store } from '../store.ts';
import { SourceNames } from './source-names.ts';

/** People before models, and the same in every copy of a corpus. */
function bySource({ source: a }: Vote, { source: b }: Vote): number {
  return SOURCE_KINDS.indexOf(a.kind) - SOURCE_KINDS.indexOf(b.kind) || (a.name < b.name ? -1 : 1);
}

/** A vote as it was cast, whether it is in force or not. */
export interface VoteRecord {
  /** Under the name that it came with. */
  source: Source;
  /** The stamp of the vote's changeset. */
  stamp: string;
  /** How often the source had changed its answer before. */
  revision: number;
  /** Null withdraws the vote. */
  answer: Answer | null;
  probabilities: Probabilities | null;
  /** A line that another copy's Magiah wrote, and that was taken for a gold folder's vote. */
  isEcho: boolean;
  /** The lines behind a gold folder's vote, where they are known. */
  positions?: GoldPosition[] | undefined;
}

export interface VoteSignature {
  source: string;
  signed: string;
  stamp: string;
}

/** Orders a source's votes on one occurrence so that the last is the one in force. */
export function comparePrecedence(a: VoteRecord, b: VoteRecord): number {
  return a.revision - b.revision || (a.stamp < b.stamp ? -1 : 1);
}

/** Looks the changeset up, since a list of all runs is as long as that of the homographs. */
const isOfRun = (vote: string): string => `(SELECT kind FROM intake WHERE id = ${vote}.intake_id) = 'run'`;

export class VoteStore extends Store {
  readonly names = new SourceNames(this.db);

  /** Also a gold folder that Magiah wrote and that has no votes, but not a tagger's former name. */
  listSources(): Source[] {
    return this.db.all('SELECT name, kind FROM sources WHERE counts_as = id ORDER BY id');
  }

  /** The votes in force. */
  load(scope: Scope): Map<OccurrenceKey, Vote[]> {
    const sources = this.#loadSourcesById();
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<[OccurrenceKey, number, Answer, string | null]>(
      `SELECT occurrence_id, source_id, answer, probabilities FROM votes
       WHERE occurrence_id IN ${keys}`,
      parameter,
    );

    // Equal votes share one object, to save memory.
    const shared = new Map<string, Vote>();
    const votes = groupRows(rows, ([key, sourceId, answer, json]) => {
      const name = json === null ? `${sourceId} ${answer}` : '';
      const vote = shared.get(name) ?? {
        source: sources.get(sourceId) as Source,
        answer,
        probabilities: parseProbabilities(json),
      };
      if (name) shared.set(name, vote);
      return [key, vote];
    });
    for (const list of votes.values()) list.sort(bySource);
    return votes;
  }

  /** Every vote that was ever cast and is still kept. */
  loadHistory(scope: Scope): Map<OccurrenceKey, VoteRecord[]> {
    const sources = this.#loadSourcesById();
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<
      [OccurrenceKey, number, string | null, number, Answer | null, string | null, number, string]
    >(
      `SELECT occurrence_id, source_id, (SELECT stamp FROM intake WHERE id = intake_id AND id <= (SELECT * FROM horizon)),
         revision, answer, probabilities, echo,
         (SELECT json_group_array(json_object('file', file, 'line', line)) FROM gold_position p
          WHERE (p.occurrence_id, p.source_id, p.intake_id) = (vote.occurrence_id, vote.source_id, vote.intake_id))
       FROM vote WHERE occurrence_id IN ${keys}`,
      parameter,
    );
    const visible = rows.filter(([, sourceId, stamp]) => stamp && sources.has(sourceId));
    return groupRows(visible, ([key, sourceId, stamp, revision, answer, json, echo, positions]) => [
      key,
      {
        source: sources.get(sourceId) as Source,
        stamp: stamp as string,
        revision,
        answer,
        probabilities: parseProbabilities(json),
        isEcho: echo > 0,
        positions: positions === '[]' ? undefined : (JSON.parse(positions) as GoldPosition[]),
      },
    ]);
  }

  /** For each vote in force: the name that it counts under, the name that it came with, and its stamp. */
  loadSignatures(scope: Scope): Map<OccurrenceKey, VoteSignature[]> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.all<VoteSignature & { key: OccurrenceKey }>(
      `SELECT occurrence_id AS key, (SELECT name FROM source WHERE id = source_id) AS source,
         (SELECT name FROM source WHERE id = signer_id) AS signed,
         (SELECT stamp FROM intake WHERE id = votes.intake_id) AS stamp
       FROM votes WHERE occurrence_id IN ${keys}`,
      parameter,
    );
    return Map.groupBy(rows, ({ key }) => key);
  }

  markEcho(key: OccurrenceKey, { source, stamp }: VoteRecord): void {
    this.db.run(
      `UPDATE vote SET echo = 1 WHERE occurrence_id = ? AND source_id = (SELECT id FROM source WHERE name = ?)
         AND intake_id IN (SELECT id FROM intake WHERE stamp = ?)`,
      [key, source.name, stamp],
    );
  }

  /** Whether a vote in force chooses the analysis. Models and parsers do not count, since they can vote anew. */
  isChosen(homograph: string, digit: Digit): boolean {
    const [keys] = selectKeys({ homograph });
    const sql = `SELECT 1 FROM votes WHERE occurrence_id IN ${keys} AND answer = ${OPAQUE_PARAMETER} AND NOT ${isOfRun('votes')}
      AND NOT EXISTS (SELECT 1 FROM parsing WHERE (occurrence_id, source_id) = (votes.occurrence_id, votes.source_id))
      LIMIT 1`;
    return this.db.exists(sql, homograph, digit);
  }

  /** Deletes models' votes for an analysis that is no longer listed. True if there were any. */
  dropRunsFor(homograph: string, digit: Digit): boolean {
    const [keys] = selectKeys({ homograph, withWithdrawn: true });
    const sql = `DELETE FROM vote WHERE occurrence_id IN ${keys} AND answer = ${OPAQUE_PARAMETER} AND ${isOfRun('vote')}`;
    return this.db.run(sql, homograph, digit).changes > 0;
  }

  /** The occurrences on which a tagger has ever voted, in one homograph or in all. */
  listTaggedKeys(homograph: string | undefined): OccurrenceKey[] {
    const [keys, ...parameters] = homograph === undefined ? [] : selectKeys({ homograph });
    return this.db.column(
      `SELECT DISTINCT occurrence_id FROM vote WHERE +source_id IN (SELECT id FROM source WHERE kind = 'tagger')
       AND ${keys ? `occurrence_id IN ${keys}` : 'EXISTS (SELECT 1 FROM occurrences WHERE id = occurrence_id)'}`,
      ...parameters,
    );
  }

  /** Deletes the source's votes from runs before this one, and returns their keys. Imported votes stay. */
  dropEarlierRuns(keys: readonly OccurrenceKey[], source: string, runId: number): OccurrenceKey[] {
    return this.db.column(
      `DELETE FROM vote WHERE occurrence_id IN (SELECT value FROM json_each(?))
       AND source_id = (SELECT id FROM source WHERE name = ?) AND intake_id < ? AND probabilities IS NOT NULL
       RETURNING occurrence_id`,
      [JSON.stringify(keys), source, runId],
    );
  }

  /** Of two copies' runs of a model, only the vote in force is worth keeping. */
  dropSupersededRunVotes(keys: readonly OccurrenceKey[]): void {
    this.db.run(
      `DELETE FROM vote AS v WHERE occurrence_id IN (SELECT value FROM json_each(?)) AND ${isOfRun('v')}
       AND EXISTS (SELECT 1 FROM vote rival CROSS JOIN intake ON id = rival.intake_id
         WHERE (rival.occurrence_id, rival.source_id) = (v.occurrence_id, v.source_id) AND kind = 'run'
           AND (rival.revision, stamp) > (v.revision, (SELECT stamp FROM intake WHERE id = v.intake_id)))`,
      JSON.stringify(keys),
    );
  }

  /** The latest run among the source's votes on the homograph: its model, and when it read the labels. */
  findLastRun(homograph: string, source: string): { model: string; at: string } | undefined {
    const [keys] = selectKeys({ homograph });
    return this.db.first(
      `SELECT origin AS model, at FROM intake WHERE kind = 'run' AND id IN (SELECT intake_id FROM votes
       WHERE occurrence_id IN ${keys} AND source_id = (SELECT id FROM source WHERE name = ?))
       ORDER BY stamp DESC LIMIT 1`,
      homograph,
      source,
    );
  }

  count(scope: Scope): number {
    const [keys, parameter] = selectKeys(scope);
    return this.db.number(`SELECT count(*) FROM votes WHERE occurrence_id IN ${keys}`, parameter);
  }

  /** A homograph at a time, since grouping would sort every vote in memory. */
  countBySource(): Record<string, number> {
    const counts = new Map<string, number>();
    for (const homograph of this.db.column<string>('SELECT form FROM homographs')) {
      const rows = this.db.tuples<[string, number]>(
        `SELECT name, count(*) FROM votes CROSS JOIN source ON source.id = source_id
         WHERE occurrence_id IN ${selectKeys({ homograph })[0]} GROUP BY source_id`,
        homograph,
      );
      for (const [name, count] of rows) counts.set(name, (counts.get(name) ?? 0) + count);
    }
    return Object.fromEntries(
      this.listSources().flatMap(({ name }) => (counts.has(name) ? [[name, counts.get(name) ?? 0]] : [])),
    );
  }

  #loadSourcesById(): Map<number, Source> {
    const rows = this.db.tuples<[number, string, Source['kind']]>('SELECT id, name, kind FROM sources');
    return new Map(rows.map(([id, name, kind]) => [id, { name, kind }]));
  }
}

export function parseProbabilities(json: string | null): Probabilities | null {
  return json === null ? null : (JSON.parse(json) as Probabilities);
}
