// The record of every intake, and of what the experts have ruled about imports and taggers.
import { randomBytes } from 'node:crypto';
import type { Connection } from '../file/connection.ts';
import type { Signature } from '../person.ts';
import { SourceNames } from './source-names.ts';

/** A `run` is a model's. Sentences that come by a `sync` are held by its votes alone. */
export const CHANGESET_KINDS = ['import', 'sample', 'sync', 'merge', 'run', 'other'] as const;
export type ChangesetKind = (typeof CHANGESET_KINDS)[number];

/** What was new to the copy that took it in. */
export interface ChangesetSummary {
  analyses: number;
  occurrences: number;
  votes: number;
  /** Votes that said again what was in force. */
  repeats: number;
  sources: string[];
}

export interface ChangesetRecord {
  stamp: string;
  kind: ChangesetKind;
  origin: string;
  at: string;
  who: string | null;
  brought: ChangesetSummary;
}

export const SOURCE_ACT_KINDS = ['withdraw', 'restore', 'rename', 'part', 'undo', 'redo'] as const;

/** The subject is an intake's stamp, a tagger's name (and the object their new one), or another ruling's stamp. */
export interface SourceAct extends Signature {
  stamp: string;
  at: string;
  act: (typeof SOURCE_ACT_KINDS)[number];
  subject: string;
  object: string | null;
  /** The rulings of one batch are undone together. Without a batch it has no undo, like all before format 4. */
  batch?: string | undefined;
  how?: string | undefined;
  /** The id of its maker's latest log entry, which orders it among their decisions in every copy. */
  follows?: string | undefined;
}

type Optional = 'whoId' | 'how' | 'batch' | 'follows';
type SourceActRow = Omit<SourceAct, Optional> & Record<Optional, string | null>;

const TIME_LENGTH = '2000-01-01T00:00:00.000Z'.length;

/** Unique, and later than all that this copy has heard of, whatever its clock says. */
export function newStamp(db: Connection): string {
  const [latest] = db.column<string | null>(
    'SELECT max(stamp) FROM (SELECT max(stamp) AS stamp FROM intake UNION ALL SELECT max(stamp) FROM ruling)',
  );
  const time = Math.max(Date.now(), latest ? Date.parse(latest.slice(0, TIME_LENGTH)) + 1 : 0);
  return `${new Date(time).toISOString()}-${randomBytes(4).toString('hex')}`;
}

export class ImportStore {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** Oldest first. */
  listChangesets(): ChangesetRecord[] {
    return this.#select('GROUP BY stamp ORDER BY stamp');
  }

  find(stamp: string): ChangesetRecord | undefined {
    return this.#select('AND stamp = ?', stamp)[0];
  }

  /** Oldest first. */
  findAll(stamps: Iterable<string>): ChangesetRecord[] {
    return this.#select(
      'AND stamp IN (SELECT value FROM json_each(?)) GROUP BY stamp ORDER BY stamp',
      JSON.stringify([...stamps]),
    );
  }

  #select(rest: string, ...parameters: unknown[]): ChangesetRecord[] {
    return this.#db
      .all<Omit<ChangesetRecord, 'brought'> & { brought: string }>(
        `SELECT stamp, kind, origin, at, who, brought FROM intake WHERE published ${rest}`,
        ...parameters,
      )
      .map((row) => ({ ...row, brought: JSON.parse(row.brought) as ChangesetSummary }));
  }

  /** Whether another copy's work has ever come in. */
  hasMerged(): boolean {
    return this.#db.column('SELECT 1 FROM intake WHERE merged LIMIT 1').length > 0;
  }

  noteMerged(intakeId: number): void {
    this.#db.run('UPDATE intake SET merged = 1 WHERE id = ?', intakeId);
  }

  /** The homographs in which these intakes have anything. */
  listAffectedHomographs(stamps: readonly string[]): string[] {
    return this.#db.column(
      `SELECT DISTINCT form FROM intake CROSS JOIN intake_reach ON intake_reach.intake_id = intake.id
         CROSS JOIN homograph ON homograph.id = homograph_id
       WHERE stamp IN (SELECT value FROM json_each(?))`,
      JSON.stringify(stamps),
    );
  }

  /** Oldest first. */
  listSourceActs(): SourceAct[] {
    return this.#db
      .all<SourceActRow>(
        'SELECT stamp, who, who_id AS whoId, at, how, batch, follows, act, subject, object FROM ruling ORDER BY stamp',
      )
      .map((row) => ({
        ...row,
        whoId: row.whoId ?? undefined,
        how: row.how ?? undefined,
        batch: row.batch ?? undefined,
        follows: row.follows ?? undefined,
      }));
  }

  appendSourceAct(sourceAct: Omit<SourceAct, 'stamp'>): void {
    this.addSourceAct({ ...sourceAct, stamp: newStamp(this.#db) });
  }

  /** False where it is known already. */
  addSourceAct({ stamp, who, whoId, at, how, batch, follows, act, subject, object }: SourceAct): boolean {
    const sql = `INSERT INTO ruling (stamp, who, who_id, at, how, batch, follows, act, subject, object)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`;
    const values = [stamp, who, whoId, at, how, batch, follows, act, subject, object];
    return (
      this.#db.run(
        sql,
        values.map((value) => value ?? null),
      ).changes > 0
    );
  }

  /** Whether each intake is marked as withdrawn, by stamp. */
  listWithdrawnFlags(): [string, boolean][] {
    return this.#db
      .tuples<[string, number]>('SELECT stamp, withdrawn FROM intake')
      .map(([stamp, withdrawn]) => [stamp, withdrawn > 0]);
  }

  /** Exactly these are withdrawn from now on. Returns the stamps for which that is a change. */
  setWithdrawn(stamps: ReadonlySet<string>): string[] {
    return this.#db.column(
      `UPDATE intake SET withdrawn = NOT withdrawn
       WHERE withdrawn != (stamp IN (SELECT value FROM json_each(?))) RETURNING stamp`,
      JSON.stringify([...stamps]),
    );
  }

  /**
   * Exactly these taggers count under another name from now on. Returns the names for which that is a change.
   * Names that several kinds of source share are given out anew, so call it after `setWithdrawn`.
   */
  setSuccessors(successors: ReadonlyMap<string, string>): string[] {
    const names = new SourceNames(this.#db);
    // Former names too: a recovered rename may come before the import of the tagger's votes.
    for (const name of successors.keys()) names.add({ name, kind: 'tagger' }, 0);
    const changed = this.findWrongSuccessors(successors).map(([id, successor]) => {
      this.#db.run('UPDATE source SET counts_as = ? WHERE id = ?', successor, id);
      return id;
    });
    names.reassign();
    const sql = 'SELECT name FROM source WHERE id IN (SELECT value FROM json_each(?))';
    return this.#db.column(sql, JSON.stringify(changed));
  }

  /** The taggers whose votes do not count as the renames say: each one's id, and that of the right source. */
  findWrongSuccessors(successors: ReadonlyMap<string, string>): [number, number | undefined][] {
    const names = new SourceNames(this.#db);
    const idOf = (name: string): number | undefined => names.find({ name, kind: 'tagger' })?.id;
    const wanted = new Map([...successors].map(([name, successor]) => [idOf(name), idOf(successor)]));
    return this.#db
      .tuples<[number, number]>("SELECT id, counts_as FROM source WHERE kind = 'tagger'")
      .flatMap(([id, countsAs]) => {
        const successor = wanted.has(id) ? wanted.get(id) : id;
        return successor === countsAs ? [] : [[id, successor]];
      });
  }
}
