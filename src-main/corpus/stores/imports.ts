// The record of every changeset (table `intake`) and of every source act (table `ruling`).
import { randomBytes } from 'node:crypto';
import type { Connection } from '../file/connection.ts';
import type { Signature } from '../person.ts';
import { Store } from '../store.ts';
import { SourceNames } from './source-names.ts';

/** A `run` holds a model's votes. A `sync` lists no occurrences: only its votes keep the ones that it brought. */
export const CHANGESET_KINDS = ['import', 'sample', 'sync', 'merge', 'run', 'other'] as const;
export type ChangesetKind = (typeof CHANGESET_KINDS)[number];

/** What a changeset added to the copy in which it was made. */
export interface ChangesetSummary {
  analyses: number;
  occurrences: number;
  votes: number;
  /** Votes that repeated the source's current vote. */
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

/**
 * An act on imports or taggers. `subject` is a changeset's stamp (withdraw, restore), a tagger's name (rename, with the
 * new one in `object`) or another source act's stamp (part, which cancels a rename; undo; redo).
 */
export interface SourceAct extends Signature {
  stamp: string;
  at: string;
  act: (typeof SOURCE_ACT_KINDS)[number];
  subject: string;
  object: string | null;
  /** The source acts of one batch are undone together. One without a batch cannot be undone. */
  batch?: string | undefined;
  how?: string | undefined;
  /** The id of its maker's latest log entry, which orders it among their decisions in every copy. */
  follows?: string | undefined;
}

type Optional = 'whoId' | 'how' | 'batch' | 'follows';
type SourceActRow = Omit<SourceAct, Optional> & Record<Optional, string | null>;

const TIME_LENGTH = '2000-01-01T00:00:00.000Z'.length;

/** A hybrid logical clock: unique, and later than every stamp that this copy has seen, whatever the system's time. */
export function newStamp(db: Connection): string {
  const latest = db.value<string | null>(
    'SELECT max(stamp) FROM (SELECT max(stamp) AS stamp FROM intake UNION ALL SELECT max(stamp) FROM ruling)',
  );
  const time = Math.max(Date.now(), latest ? Date.parse(latest.slice(0, TIME_LENGTH)) + 1 : 0);
  return `${new Date(time).toISOString()}-${randomBytes(4).toString('hex')}`;
}

export class ImportStore extends Store {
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
    return this.db
      .all<Omit<ChangesetRecord, 'brought'> & { brought: string }>(
        `SELECT stamp, kind, origin, at, who, brought FROM intake WHERE published ${rest}`,
        ...parameters,
      )
      .map((row) => ({ ...row, brought: JSON.parse(row.brought) as ChangesetSummary }));
  }

  /** The sources that only withdrawn changesets have votes of. */
  listWithdrawnSources(): string[] {
    return this.db.column(
      `SELECT value FROM intake, json_each(brought, '$.sources') WHERE published AND kind != 'run'
       GROUP BY value HAVING min(withdrawn)`,
    );
  }

  /** Whether another copy's work has ever come in. */
  hasMerged(): boolean {
    return this.db.exists('SELECT 1 FROM intake WHERE merged LIMIT 1');
  }

  noteMerged(changesetId: number): void {
    this.db.run('UPDATE intake SET merged = 1 WHERE id = ?', changesetId);
  }

  /** The homographs that these changesets touched. */
  listAffectedHomographs(stamps: readonly string[]): string[] {
    return this.db.column(
      `SELECT DISTINCT form FROM intake CROSS JOIN intake_reach ON intake_reach.intake_id = intake.id
         CROSS JOIN homograph ON homograph.id = homograph_id
       WHERE stamp IN (SELECT value FROM json_each(?))`,
      JSON.stringify(stamps),
    );
  }

  /** Oldest first. */
  listSourceActs(): SourceAct[] {
    return this.db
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
    this.addSourceAct({ ...sourceAct, stamp: newStamp(this.db) });
  }

  /** False where it is known already. */
  addSourceAct({ stamp, who, whoId, at, how, batch, follows, act, subject, object }: SourceAct): boolean {
    const sql = `INSERT INTO ruling (stamp, who, who_id, at, how, batch, follows, act, subject, object)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`;
    return this.db.run(sql, stamp, who, whoId, at, how, batch, follows, act, subject, object).changes > 0;
  }

  /** Whether each changeset is stored as withdrawn, by stamp. */
  listWithdrawnFlags(): [string, boolean][] {
    return this.db
      .tuples<[string, number]>('SELECT stamp, withdrawn FROM intake')
      .map(([stamp, withdrawn]) => [stamp, withdrawn > 0]);
  }

  /** Marks exactly these changesets as withdrawn. Returns the stamps whose mark changed. */
  setWithdrawn(stamps: ReadonlySet<string>): string[] {
    return this.db.column(
      `UPDATE intake SET withdrawn = NOT withdrawn
       WHERE withdrawn != (stamp IN (SELECT value FROM json_each(?))) RETURNING stamp`,
      JSON.stringify([...stamps]),
    );
  }

  /**
   * Makes exactly these taggers count under another name, and returns the names that changed. It also reassigns the
   * names that several kinds of source share, which depends on `setWithdrawn` having run first.
   */
  setSuccessors(successors: ReadonlyMap<string, string>): string[] {
    const names = new SourceNames(this.db);
    // Former names too: a recovered rename may come before the import of the tagger's votes.
    for (const name of successors.keys()) names.add({ name, kind: 'tagger' }, 0);
    const changed = this.findWrongSuccessors(successors).map(([id, successor]) => {
      this.db.run('UPDATE source SET counts_as = ? WHERE id = ?', successor, id);
      return id;
    });
    names.reassign();
    const sql = 'SELECT name FROM source WHERE id IN (SELECT value FROM json_each(?))';
    return this.db.column(sql, JSON.stringify(changed));
  }

  /** The taggers whose votes do not count as the renames say: each one's id, and that of the right source. */
  findWrongSuccessors(successors: ReadonlyMap<string, string>): [number, number | undefined][] {
    const names = new SourceNames(this.db);
    const idOf = (name: string): number | undefined => names.find({ name, kind: 'tagger' })?.id;
    const wanted = new Map([...successors].map(([name, successor]) => [idOf(name), idOf(successor)]));
    return this.db
      .tuples<[number, number]>("SELECT id, counts_as FROM source WHERE kind = 'tagger'")
      .flatMap(([id, countsAs]) => {
        const successor = wanted.has(id) ? wanted.get(id) : id;
        return successor === countsAs ? [] : [[id, successor]];
      });
  }
}
