// A source is known by its kind and the name that it came under. Where two kinds came under one name, one source has
// the name and the other has it with its kind, as in "dana (gold)". Copies with the same imports choose alike.
import { SOURCE_KINDS, type Source } from '../../concepts/index.ts';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { Store } from '../store.ts';

export interface StoredSource extends Source {
  id: number;
}

const toGivenName = ({ name, kind }: Source): string =>
  name.endsWith(` (${kind})`) ? name.slice(0, -` (${kind})`.length) : name;

const toQualifiedName = (source: Source): string => `${toGivenName(source)} (${source.kind})`;

export class SourceNames extends Store {
  /** The source's row, under either of its names. */
  find(source: Source): StoredSource | undefined {
    return this.db.first(
      'SELECT id, name, kind FROM source WHERE kind = ? AND name IN (?, ?) ORDER BY name = ? DESC',
      [source.kind, toGivenName(source), toQualifiedName(source), source.name],
    );
  }

  /** The name that the source has here, or would get beside a namesake. */
  resolve(source: Source): string {
    return this.find(source)?.name ?? (this.findNamesake(source) ? toQualifiedName(source) : source.name);
  }

  /** The source of another kind that has this name. */
  findNamesake({ name, kind }: Source): StoredSource | undefined {
    return this.db.first('SELECT id, name, kind FROM source WHERE name = ? AND kind != ?', name, kind);
  }

  /** Whether a source of another kind has the name and is in use. One whose imports are all withdrawn is not. */
  isTaken(source: Source): boolean {
    const namesake = this.findNamesake(source);
    if (!namesake || !this.#isInUse(namesake)) return false;
    const own = this.find(source);
    return !own || !this.#isInUse(own);
  }

  refuseIfTaken(source: Source): void {
    if (!this.isTaken(source)) return;
    const { name, kind } = source;
    const holder = this.findNamesake(source) as Source;
    throw new UserError(
      say`The name "${name}" belongs to a ${holder.kind} source. Give this ${kind} another.`,
    );
  }

  /** The id of the source's row, which is added if it is new. Changeset 0 is always published. */
  add(source: Source, changesetId: number): number {
    const known = this.find(source);
    if (known) return known.id;
    const sql = 'INSERT INTO source (name, kind, intake_id) VALUES (?, ?, ?)';
    const id = this.db.insert(sql, this.resolve(source), source.kind, changesetId);
    this.db.run('UPDATE source SET counts_as = id WHERE id = ?', id);
    return id;
  }

  /** Gives the source the name that it came under. Call it in a transaction. */
  claim(source: Source): void {
    const own = this.find(source) as StoredSource;
    const group = this.#groupNamesakes().find((sources) => sources.some(({ id }) => id === own.id));
    if (group) this.#assign(group, own.id);
  }

  /**
   * Gives each shared name to the newest source whose votes count. Magiah's own models keep theirs, since they are
   * looked up by it. Call it in a transaction.
   */
  reassign(): void {
    for (const group of this.#groupNamesakes()) {
      const ranked = group
        .map((source) => ({
          ...source,
          since: this.#findFirstStamp(source) ?? '',
          isOwnModel: source.kind === toGivenName(source),
          isInUse: this.#isInUse(source),
        }))
        .sort(
          (a, b) =>
            +b.isInUse - +a.isInUse ||
            +b.isOwnModel - +a.isOwnModel ||
            +(b.since > a.since) - +(b.since < a.since) ||
            SOURCE_KINDS.indexOf(a.kind) - SOURCE_KINDS.indexOf(b.kind),
        );
      this.#assign(group, (ranked[0] as StoredSource).id);
    }
  }

  #groupNamesakes(): StoredSource[][] {
    const sources = this.db.all<StoredSource>('SELECT id, name, kind FROM sources ORDER BY id');
    return [...Map.groupBy(sources, toGivenName).values()].filter(
      (group) => group.length > 1 && new Set(group.map(({ kind }) => kind)).size === group.length,
    );
  }

  #assign(group: readonly StoredSource[], holder: number): void {
    const renamed = group
      .map((source) => ({
        id: source.id,
        name: (source.id === holder ? toGivenName : toQualifiedName)(source),
      }))
      // The holder comes last, when its name is free.
      .sort((a, b) => +(a.id === holder) - +(b.id === holder));
    for (const { id, name } of renamed) this.db.run('UPDATE source SET name = ? WHERE id = ?', name, id);

    // A changeset's record lists its sources by name, perhaps as another copy had them.
    const names = group.flatMap((source) => [toGivenName(source), toQualifiedName(source)]);
    this.db.run(
      `WITH voter AS MATERIALIZED (
         SELECT DISTINCT stamp, name FROM vote CROSS JOIN intake ON intake.id = vote.intake_id
           CROSS JOIN source ON source.id = source_id
         WHERE source_id IN (SELECT value FROM json_each(@ids)))
       UPDATE intake SET brought = json_set(brought, '$.sources', json((
         SELECT json_group_array(name) FROM (
           SELECT value AS name FROM json_each(brought, '$.sources')
           WHERE value NOT IN (SELECT value FROM json_each(@names))
           UNION ALL SELECT * FROM (SELECT name FROM voter WHERE voter.stamp = intake.stamp ORDER BY name)))))
       WHERE stamp IN (SELECT stamp FROM voter)`,
      { ids: JSON.stringify(group.map(({ id }) => id)), names: JSON.stringify(names) },
    );
  }

  #isInUse(source: StoredSource): boolean {
    const sql = 'SELECT 1 FROM gold_folder WHERE source_id = ? AND NOT withdrawn';
    return this.db.exists(sql, source.id) || this.#findFirstStamp(source) !== null;
  }

  /** The earliest stamp among the source's votes that are not withdrawn, also under a tagger's former names. */
  #findFirstStamp({ id }: StoredSource): string | null {
    const stamp = this.db.value<string | null>(
      `SELECT min(stamp) FROM vote CROSS JOIN intake ON intake.id = vote.intake_id
       WHERE source_id IN (SELECT id FROM source WHERE ? IN (id, counts_as)) AND NOT withdrawn`,
      id,
    );
    return stamp ?? null;
  }
}
