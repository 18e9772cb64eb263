import { ACTS, definitionOf, type Act, type ActKind, type Edit } from '../../concepts/acts.ts';
import type { Reading } from '../../concepts/index.ts';
import { isSignedBy, type Person, type Signature } from '../person.ts';
import { HOMOGRAPH_ID, selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import { Store } from '../store.ts';

export interface Author extends Person {
  how: string;
}

export interface NewEntry extends Signature {
  id: string;
  how: string;
  /** The log batch: the entries of one act, which are undone together. */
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
  /** The entry's position in this copy's log. Other copies may order it differently. */
  position: number;
  /** True for an entry that came from another copy. */
  isMerged?: boolean;
}

interface Row extends Omit<Entry, 'act' | 'supersedes' | 'whoId' | 'isMerged'> {
  whoId: string | null;
  changesetId: number;
  act: ActKind;
  reading: Reading | null;
  text: string | null;
  supersedes: string;
}

const SELECT = `
  SELECT position, entries.id, batch, who, who_id AS whoId, at, how, form AS homograph, occurrence_id AS key,
    act, reading, text, supersedes, entries.intake_id AS changesetId
  FROM entries CROSS JOIN homograph ON homograph.id = homograph_id`;

/** An act's `reading` has a column. Of its other fields, a lone string is the `text`; more make `text` the act as JSON. */
function findTextField(kind: ActKind): string | null {
  const [first, second] = Object.entries(definitionOf(kind).fields).filter(([name]) => name !== 'reading');
  if (!first) return null;
  return !second && ['name', 'text', 'exclusionReason'].includes(first[1]) ? first[0] : WHOLE_ACT;
}

const WHOLE_ACT = '*';
const TEXT_FIELDS = new Map((Object.keys(ACTS) as ActKind[]).map((kind) => [kind, findTextField(kind)]));

function decodeAct(kind: ActKind, reading: Reading | null, text: string | null): Act {
  const field = TEXT_FIELDS.get(kind);
  if (field === WHOLE_ACT) return JSON.parse(text ?? '') as Act;
  const act: Record<string, unknown> = { kind };
  if (field) act[field] = text ?? '';
  if (reading !== null) act.reading = reading;
  return act as Act;
}

function encodeText(act: Act): string | null {
  const field = TEXT_FIELDS.get(act.kind);
  if (field === WHOLE_ACT) return JSON.stringify(act);
  return field ? (Reflect.get(act, field) as string) : null;
}

function toEntry(row: Row): Entry {
  const { act, reading, text, supersedes, whoId, changesetId, ...entry } = row;
  return {
    ...entry,
    whoId: whoId ?? undefined,
    isMerged: changesetId > 0,
    act: decodeAct(act, reading, text),
    supersedes: JSON.parse(supersedes) as string[],
  };
}

export class LogStore extends Store {
  /** False where the log has that entry already. */
  append(entry: NewEntry, changesetId = 0): boolean {
    const { id, batch, who, whoId, at, how, homograph, key, act, supersedes } = entry;
    const reading = 'reading' in act ? act.reading : null;
    const { changes } = this.db.run(
      `INSERT INTO log (id, batch, who, who_id, at, how, homograph_id, occurrence_id, act, reading, text, supersedes, intake_id)
       VALUES (?, ?, ?, ?, ?, ?, ${HOMOGRAPH_ID}, ?, ?, ?, ?, ?, ?)
       ON CONFLICT (id) DO NOTHING`,
      [id, batch, who, whoId, at, how, homograph, key],
      [act.kind, reading, encodeText(act), JSON.stringify(supersedes), changesetId],
    );
    return changes > 0;
  }

  /** Each occurrence's entries, oldest first. */
  load(scope: Scope): Map<OccurrenceKey, Entry[]> {
    const [keys, parameter] = selectKeys(scope);
    const entries = this.#select(`occurrence_id IN ${keys} ORDER BY position`, parameter);
    return Map.groupBy(entries, ({ key }) => key as OccurrenceKey);
  }

  /** The edits of a homograph's analyses, guideline and mappings, with their undos, oldest first. */
  loadInventoryEntries(homograph: string): Entry[] {
    return this.#select(
      `occurrence_id IS NULL AND homograph_id = ${HOMOGRAPH_ID} ORDER BY position`,
      homograph,
    );
  }

  /** The homographs whose analyses, guideline or mappings have ever been edited. */
  listEditedHomographs(): string[] {
    return this.db.column(
      'SELECT form FROM homograph WHERE id IN (SELECT homograph_id FROM entries WHERE occurrence_id IS NULL) ORDER BY form',
    );
  }

  loadAt(positions: readonly number[]): Entry[] {
    return this.#select('position IN (SELECT value FROM json_each(?))', JSON.stringify(positions));
  }

  loadBatch(batch: string): Entry[] {
    return this.#select('batch = ? ORDER BY position', batch);
  }

  #select(condition: string, parameter: string): Entry[] {
    return this.db.all<Row>(`${SELECT} WHERE ${condition}`, parameter).map(toEntry);
  }

  /** Every edit of the text of one of the homograph's occurrences, with that occurrence's id. */
  listTextEdits(homograph: string): { id: string; act: Extract<Edit, { kind: 'text' }> }[] {
    return this.db
      .tuples<[string, string]>(
        `SELECT hash, text FROM entries e CROSS JOIN occurrence o ON o.id = occurrence_id
         WHERE act = 'text' AND e.homograph_id = ${HOMOGRAPH_ID}`,
        homograph,
      )
      .map(([id, json]) => ({ id, act: JSON.parse(json) as Extract<Edit, { kind: 'text' }> }));
  }

  /** Moves a duplicate occurrence's entries to its survivor. False where it had none. */
  move(from: OccurrenceKey, to: OccurrenceKey): boolean {
    return this.db.run('UPDATE log SET occurrence_id = ? WHERE occurrence_id = ?', to, from).changes > 0;
  }

  /** The occurrences whose text has ever been edited, and whose log has grown since that position. */
  listRewrittenKeys(since: number): OccurrenceKey[] {
    return this.db.column(
      `SELECT DISTINCT occurrence_id FROM entries later WHERE position > ?
       AND EXISTS (SELECT 1 FROM entries WHERE occurrence_id = later.occurrence_id AND act = 'text')`,
      since,
    );
  }

  /** The homograph's occurrences on which some entry replaces or takes back another. */
  listRevisedKeys(homograph: string): OccurrenceKey[] {
    return this.db.column(
      `SELECT DISTINCT occurrence_id FROM entries
       WHERE homograph_id = ${HOMOGRAPH_ID} AND occurrence_id IS NOT NULL AND supersedes != '[]'`,
      homograph,
    );
  }

  iterateNewestFirst(): IteratorObject<Entry> {
    return this.db.iterate<Row>(`${SELECT} ORDER BY position DESC`).map(toEntry);
  }

  /** One person's entries, newest first. */
  iterateBy(person: Person): IteratorObject<Entry> {
    return this.db
      .iterate<Row>(`${SELECT} WHERE who_id IS NULL OR who_id = ? ORDER BY position DESC`, person.whoId)
      .map(toEntry)
      .filter((entry) => isSignedBy(person, entry));
  }

  lastPosition(): number {
    return this.db.number('SELECT max(position) FROM log');
  }
}
