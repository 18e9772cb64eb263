import type { AnalysisFields, Decision, Digit, ExclusionReason, Reading } from '../../concepts/index.ts';
import type { Sentence } from '../../hebrew/sentence.ts';
import type { Connection } from '../file/connection.ts';
import { isSignedBy, type Person, type Signature } from '../person.ts';
import { HOMOGRAPH_ID, selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';

/** An edit keeps what it replaced, since the first one in a chain is the only record of that. */
export type Edit =
  | { kind: 'text'; was: Sentence; value: Sentence }
  | { kind: 'guideline'; was: string | null; value: string | null }
  | { kind: 'analysis'; digit: Digit; was: AnalysisFields | null; value: AnalysisFields };

/** `parse` is the parse's name, which is the same in every copy. */
export type ParseMapping =
  { kind: 'map'; parse: string; reading: Reading } | { kind: 'unmap'; parse: string };

/** `hard` says that the label is right and the model is wrong. */
export type Act =
  | Decision
  | Edit
  | ParseMapping
  | { kind: 'flag' | 'unflag' | 'hard' | 'unhard' | 'undo' | 'redo' }
  | { kind: 'note'; text: string };

export interface Author extends Person {
  how: string;
}

export interface NewEntry extends Signature {
  id: string;
  how: string;
  /** The entries of one batch are undone together. */
  batch: string;
  at: string;
  homograph: string;
  /** Null for an edit of the inventory. */
  key: OccurrenceKey | null;
  act: Act;
  /** What this entry replaces; for an undo or a redo, the entry that it takes back. */
  supersedes: string[];
}

export interface Entry extends NewEntry {
  /** Where it stands in this copy's log. */
  position: number;
  /** It came with a merge or an import, and was not made in this file. */
  isMerged?: boolean;
}

interface Row extends Omit<Entry, 'act' | 'supersedes' | 'whoId' | 'isMerged'> {
  whoId: string | null;
  intakeId: number;
  act: Act['kind'];
  reading: Reading | null;
  text: string | null;
  supersedes: string;
}

const SELECT = `
  SELECT position, entries.id, batch, who, who_id AS whoId, at, how, form AS homograph, occurrence_id AS key,
    act, reading, text, supersedes, entries.intake_id AS intakeId
  FROM entries CROSS JOIN homograph ON homograph.id = homograph_id`;

function actOf(kind: Act['kind'], reading: Reading | null, text: string | null): Act {
  switch (kind) {
    case 'choose':
    case 'confirm':
      return { kind, reading: reading as Reading };
    case 'exclude':
      return { kind, reason: text as ExclusionReason };
    case 'note':
      return { kind, text: text ?? '' };
    case 'map':
      return { kind, parse: text ?? '', reading: reading as Reading };
    case 'unmap':
      return { kind, parse: text ?? '' };
    case 'text':
    case 'guideline':
    case 'analysis':
      return JSON.parse(text ?? '') as Edit;
    default:
      return { kind };
  }
}

function textOf(act: Act): string | null {
  if ('was' in act) return JSON.stringify(act);
  if ('reason' in act) return act.reason;
  if ('parse' in act) return act.parse;
  return 'text' in act ? act.text : null;
}

function entryOf(row: Row): Entry {
  const { act, reading, text, supersedes, whoId, intakeId, ...entry } = row;
  return {
    ...entry,
    whoId: whoId ?? undefined,
    isMerged: intakeId > 0,
    act: actOf(act, reading, text),
    supersedes: JSON.parse(supersedes) as string[],
  };
}

export class LogStore {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** False where the log has that entry already. */
  append(
    { id, batch, who, whoId, at, how, homograph, key, act, supersedes }: NewEntry,
    intakeId = 0,
  ): boolean {
    const reading = 'reading' in act ? act.reading : null;
    const { changes } = this.#db.run(
      `INSERT INTO log (id, batch, who, who_id, at, how, homograph_id, occurrence_id, act, reading, text, supersedes, intake_id)
       VALUES (?, ?, ?, ?, ?, ?, ${HOMOGRAPH_ID}, ?, ?, ?, ?, ?, ?)
       ON CONFLICT (id) DO NOTHING`,
      [
        id,
        batch,
        who,
        whoId ?? null,
        at,
        how,
        homograph,
        key,
        act.kind,
        reading,
        textOf(act),
        JSON.stringify(supersedes),
        intakeId,
      ],
    );
    return changes > 0;
  }

  /** Each occurrence's entries, oldest first. */
  load(scope: Scope): Map<OccurrenceKey, Entry[]> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.#db.all<Row>(`${SELECT} WHERE occurrence_id IN ${keys} ORDER BY position`, parameter);
    return Map.groupBy(rows.map(entryOf), ({ key }) => key as OccurrenceKey);
  }

  /** The edits of a homograph's analyses, guideline and mappings, with their undos, oldest first. */
  loadInventoryEntries(homograph: string): Entry[] {
    return this.#db
      .all<Row>(
        `${SELECT} WHERE occurrence_id IS NULL AND homograph_id = ${HOMOGRAPH_ID} ORDER BY position`,
        homograph,
      )
      .map(entryOf);
  }

  loadAt(positions: readonly number[]): Entry[] {
    return this.#db
      .all<Row>(`${SELECT} WHERE position IN (SELECT value FROM json_each(?))`, JSON.stringify(positions))
      .map(entryOf);
  }

  loadBatch(batch: string): Entry[] {
    return this.#db.all<Row>(`${SELECT} WHERE batch = ? ORDER BY position`, batch).map(entryOf);
  }

  /** Every edit of the text of one of the homograph's occurrences, with that occurrence's id. */
  listTextEdits(homograph: string): { id: string; act: Extract<Edit, { kind: 'text' }> }[] {
    return this.#db
      .tuples<[string, string]>(
        `SELECT hash, text FROM entries e CROSS JOIN occurrence o ON o.id = occurrence_id
         WHERE act = 'text' AND e.homograph_id = ${HOMOGRAPH_ID}`,
        homograph,
      )
      .map(([id, json]) => ({ id, act: JSON.parse(json) as Extract<Edit, { kind: 'text' }> }));
  }

  /** For two occurrences that are one sentence. False where there was nothing to move. */
  move(from: OccurrenceKey, to: OccurrenceKey): boolean {
    return this.#db.run('UPDATE log SET occurrence_id = ? WHERE occurrence_id = ?', to, from).changes > 0;
  }

  /** The occurrences whose text has ever been edited, and whose log has grown since that position. */
  listRewrittenKeys(since: number): OccurrenceKey[] {
    return this.#db.column(
      `SELECT DISTINCT occurrence_id FROM entries later WHERE position > ?
       AND EXISTS (SELECT 1 FROM entries WHERE occurrence_id = later.occurrence_id AND act = 'text')`,
      since,
    );
  }

  /** The homograph's occurrences on which some entry replaces or takes back another. */
  listRevisedKeys(homograph: string): OccurrenceKey[] {
    return this.#db.column(
      `SELECT DISTINCT occurrence_id FROM entries
       WHERE homograph_id = ${HOMOGRAPH_ID} AND occurrence_id IS NOT NULL AND supersedes != '[]'`,
      homograph,
    );
  }

  iterateNewestFirst(): IteratorObject<Entry> {
    return this.#db.iterate<Row>(`${SELECT} ORDER BY position DESC`).map(entryOf);
  }

  /** One person's entries, newest first. */
  iterateBy(person: Person): IteratorObject<Entry> {
    return this.#db
      .iterate<Row>(
        `${SELECT} WHERE who_id IS NULL OR who_id = ? ORDER BY position DESC`,
        person.whoId ?? null,
      )
      .map(entryOf)
      .filter((entry) => isSignedBy(person, entry));
  }

  lastPosition(): number {
    return this.#db.column<number | null>('SELECT max(position) FROM log')[0] ?? 0;
  }
}
