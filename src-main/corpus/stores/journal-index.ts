// Lists everything that the journal must keep: log entries, source acts, answers in tagger mode, and audits.
import type { OccurrenceKey } from '../scope.ts';
import { Store } from '../store.ts';

/** The origin of a changeset that holds one answer given in tagger mode. */
export const TAGGING = 'tagging';

export type JournalKind = 'entry' | 'ruling' | 'tag' | 'audit' | 'answer';

/** An act, by a name that is the same in every copy, and by its `row` and `place` in this one. */
export interface JournalRef {
  kind: JournalKind;
  name: string;
  /** Grows as an audit goes on, or when a blind answer is changed. Other acts never change. */
  revision: number;
  row: number | string;
  place: number;
}

const AUDIT_NAME = "audit.at || ' ' || audit.seed";

/** A query for each kind, and the events that add to it, each with the `row` and `place` that it touches. */
const KINDS: Record<JournalKind, { query: string; events: Record<string, string> }> = {
  entry: {
    query: 'SELECT id AS name, 0 AS revision, position AS row, 0 AS place FROM entries',
    events: { 'INSERT ON log': 'new.position, 0' },
  },
  ruling: {
    query: 'SELECT stamp AS name, 0 AS revision, stamp AS row, 0 AS place FROM ruling',
    events: { 'INSERT ON ruling': 'new.stamp, 0' },
  },
  tag: {
    query: `SELECT stamp AS name, 0 AS revision, id AS row, 0 AS place FROM intake
      WHERE published AND origin = '${TAGGING}'`,
    events: { 'INSERT ON intake': 'new.id, 0' },
  },
  audit: {
    query: `SELECT ${AUDIT_NAME} AS name, id AS row, 0 AS place,
      opened + (errors IS NOT NULL) + (SELECT count(*) FROM audit_judgement WHERE audit_id = id) AS revision FROM audit`,
    events: {
      'INSERT ON audit': 'new.id, 0',
      'UPDATE ON audit': 'new.id, 0',
      'INSERT ON audit_judgement': 'new.audit_id, 0',
    },
  },
  answer: {
    query: `SELECT ${AUDIT_NAME} || ' ' || place AS name, revision, audit_id AS row, place
      FROM audit_item JOIN audit ON audit.id = audit_id WHERE blind_answer IS NOT NULL`,
    events: { 'UPDATE ON audit_item': 'new.audit_id, new.place' },
  },
};

const kinds = Object.keys(KINDS) as JournalKind[];

export class JournalIndex extends Store {
  list(): JournalRef[] {
    return kinds.flatMap((kind) =>
      this.db.all<JournalRef>(`SELECT '${kind}' AS kind, * FROM (${KINDS[kind].query}) ORDER BY row`),
    );
  }

  /** Installs temporary triggers, after which `listNew` gives the acts made through this connection. */
  track(): void {
    const triggers = kinds.flatMap((kind) =>
      Object.entries(KINDS[kind].events).map(
        ([event, touched]) => `CREATE TEMP TRIGGER "track ${event}" AFTER ${event}
          BEGIN INSERT INTO fresh_act VALUES ('${kind}', ${touched}); END;`,
      ),
    );
    this.db.database.exec(`CREATE TEMP TABLE fresh_act (kind, row, place); ${triggers.join('')}`);
  }

  hasNew(): boolean {
    return this.db.exists('SELECT 1 FROM fresh_act LIMIT 1');
  }

  listNew(): JournalRef[] {
    return kinds.flatMap((kind) =>
      this.db.all<JournalRef>(
        `SELECT DISTINCT fresh_act.kind, act.* FROM fresh_act CROSS JOIN (${KINDS[kind].query}) act USING (row, place)
         WHERE fresh_act.kind = ? ORDER BY act.row`,
        kind,
      ),
    );
  }

  clearNew(): void {
    this.db.run('DELETE FROM fresh_act');
  }

  /** The first changeset's stamp, which every copy and backup of this corpus shares. */
  findLineage(): string {
    return this.db.value<string>('SELECT stamp FROM intake WHERE published ORDER BY id LIMIT 1') ?? '';
  }

  /** The occurrence that each of these tagger-mode changesets voted on. */
  findTagged(changesetIds: readonly number[]): Map<number, OccurrenceKey> {
    return new Map(
      this.db.tuples<[number, OccurrenceKey]>(
        `WITH tag AS (SELECT value FROM json_each(?))
         SELECT vote.intake_id, occurrence_id FROM occurrence CROSS JOIN vote ON occurrence_id = occurrence.id
         WHERE homograph_id IN (SELECT homograph_id FROM intake_reach WHERE intake_id IN tag) AND vote.intake_id IN tag`,
        JSON.stringify(changesetIds),
      ),
    );
  }
}
