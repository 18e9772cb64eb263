import { HomographIndex } from '../../hebrew/homograph-index.ts';
import { sum } from 'd3-array';
import {
  NO_TRAITS,
  type Analysis,
  type AnalysisFields,
  type Digit,
  type Inventory,
  type KnownAnalysis,
  type Traits,
} from '../../concepts/index.ts';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { HOMOGRAPH_ID, selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import { groupRows, Store } from '../store.ts';

export interface Homograph {
  form: string;
  guideline: string | null;
}

/** An analysis that may have been merged away, or whose adding was undone. */
export interface AnalysisRecord extends Analysis, AnalysisFields {
  /** Its first pointed form, by which every copy of the corpus knows it. A merge may choose another spelling of it. */
  bornAs: string;
  standsFor: Digit;
  formerly: string[];
  isRetired: boolean;
}

export type ListedAnalysis = Analysis & Pick<AnalysisFields, 'naturalShare' | 'traits'>;

const COLUMNS =
  'digit, pointed, gloss, natural_share, merged_into, born_as, stands_for, formerly, traits, retired';
type Row = [Digit, string, string | null, number | null, Digit | null, string, Digit, string, string, number];

function parseRecord(row: Row): AnalysisRecord {
  const [digit, pointed, gloss, naturalShare, mergedInto, bornAs, standsFor, formerly, traits, retired] = row;
  return {
    digit,
    pointed,
    gloss,
    naturalShare,
    mergedInto,
    bornAs,
    standsFor,
    formerly: JSON.parse(formerly) as string[],
    traits: JSON.parse(traits) as Traits,
    isRetired: retired > 0,
  };
}

/** Normalizes natural shares that add up to more than 1, as two copies' edits or an undo can leave them. */
function toListed(records: readonly AnalysisRecord[]): ListedAnalysis[] {
  const listed = records.filter(({ mergedInto, isRetired }) => mergedInto === null && !isRetired);
  const total = sum(listed, ({ naturalShare }) => naturalShare);
  return listed.map(({ digit, pointed, gloss, naturalShare, traits }) => ({
    digit,
    pointed,
    gloss,
    naturalShare: naturalShare !== null && exceedsWhole(total) ? naturalShare / total : naturalShare,
    traits,
  }));
}

/** From each analysis that was merged away to the one that stands for it. */
export type AnalysisMerges = ReadonlyMap<Digit, Digit>;

/** Whether a sum of shares is above 1 by more than a rounding error. */
export const exceedsWhole = (total: number): boolean => total > 1 + 1e-9;

export class InventoryStore extends Store {
  /** In alphabetical order. */
  listHomographs(): Homograph[] {
    return this.db.all('SELECT form, guideline FROM homographs ORDER BY form');
  }

  /** Also one that went with a withdrawn import, since that may be restored. */
  hasHomographsWithWithdrawn(): boolean {
    return this.db.exists('SELECT 1 FROM homograph WHERE intake_id <= (SELECT * FROM horizon) LIMIT 1');
  }

  listForms(): string[] {
    return this.db.column('SELECT form FROM homographs ORDER BY form');
  }

  hasHomographs(): boolean {
    return this.db.exists('SELECT 1 FROM homographs LIMIT 1');
  }

  /** All forms, or only the named one, which must exist. */
  selectForms(only: string | undefined): string[] {
    return only === undefined ? this.listForms() : [this.requireHomograph(only).form];
  }

  listHomographsWithWithdrawn(): Homograph[] {
    return this.db.all(
      'SELECT form, guideline FROM homograph WHERE intake_id <= (SELECT * FROM horizon) ORDER BY form',
    );
  }

  /** Includes the homographs that went with a withdrawn import, since their words bring them back. */
  indexHomographs(): HomographIndex {
    const sql =
      'SELECT form FROM homograph WHERE intake_id <= (SELECT * FROM horizon) ORDER BY withdrawn, form';
    return new HomographIndex(this.db.column<string>(sql));
  }

  /** A word as the corpus spells its homograph, or else its letters. */
  resolveHomograph(word: string): string {
    return this.hasHomograph(word) ? word : this.indexHomographs().resolve(word);
  }

  hasHomograph(form: string): boolean {
    return this.db.exists('SELECT 1 FROM homographs WHERE form = ?', form);
  }

  /** Also of a homograph that went with a withdrawn import. */
  loadGuideline(form: string): string | null {
    return this.db.value<string | null>('SELECT guideline FROM homograph WHERE form = ?', form) ?? null;
  }

  requireHomograph(form: string): Homograph {
    const homograph = this.db.first<Homograph>('SELECT form, guideline FROM homographs WHERE form = ?', form);
    if (!homograph) throw new UserError(say`The corpus has no homograph ${form}.`);
    return homograph;
  }

  /** The analyses that can be chosen: neither merged away nor retired. */
  listAnalyses(homograph: string): ListedAnalysis[] {
    return toListed(this.listRecords(homograph));
  }

  /** The same for every homograph that has any. */
  loadAllAnalyses(): Map<string, ListedAnalysis[]> {
    return new Map(Array.from(this.#loadAllRecords(), ([form, records]) => [form, toListed(records)]));
  }

  /** Only the digits and names of those analyses, for a text's many spellings. No other query may run until it ends. */
  iterateAnalysisNames(): IteratorObject<{ id: number; form: string; digits: Digit[]; names: string[] }> {
    return this.db
      .iterate<{ id: number; form: string; digits: string; names: string }>(
        `SELECT h.id, form, json_group_array(digit) AS digits, json_group_array(pointed) AS names
         FROM homographs h CROSS JOIN analyses ON homograph_id = h.id
         WHERE merged_into IS NULL AND NOT retired GROUP BY h.id`,
      )
      .map(({ id, form, digits, names }) => ({
        id,
        form,
        digits: JSON.parse(digits) as Digit[],
        names: JSON.parse(names) as string[],
      }));
  }

  /** Of those that can be chosen. */
  countAnalyses(): number {
    return this.db.number(
      'SELECT count(*) FROM analyses CROSS JOIN homographs h ON h.id = homograph_id WHERE merged_into IS NULL AND NOT retired',
    );
  }

  listRecords(homograph: string): AnalysisRecord[] {
    return this.db
      .tuples<Row>(
        `SELECT ${COLUMNS} FROM analyses WHERE homograph_id = ${HOMOGRAPH_ID} ORDER BY digit`,
        homograph,
      )
      .map(parseRecord);
  }

  /** Every analysis that a file may name. A vote for one that was merged away counts for its successor. */
  load(): Inventory {
    const records = this.#loadAllRecords();
    const formerGlosses = groupRows(
      this.db.tuples<[string, Digit, string]>(
        `SELECT form, text ->> 'digit', text ->> '$.was.gloss' AS gloss FROM entries CROSS JOIN homograph h ON h.id = homograph_id
         WHERE occurrence_id IS NULL AND CASE act WHEN 'analysis' THEN gloss IS NOT NULL END`,
      ),
      ([form, digit, gloss]) => [`${form} ${digit}`, gloss],
    );
    const listKnown = (form: string): KnownAnalysis[] =>
      (records.get(form) ?? [])
        .filter(({ isRetired }) => !isRetired)
        .map((record) => ({ ...record, formerGlosses: formerGlosses.get(`${form} ${record.digit}`) ?? [] }));
    return new Map(this.listForms().map((form) => [form, listKnown(form)]));
  }

  #loadAllRecords(): Map<string, AnalysisRecord[]> {
    const rows = this.db.tuples<[string, ...Row]>(
      `SELECT (SELECT form FROM homograph WHERE id = homograph_id), ${COLUMNS} FROM analyses ORDER BY homograph_id, digit`,
    );
    return groupRows(rows, ([form, ...row]) => [form, parseRecord(row)]);
  }

  /** Has an entry only for the occurrences whose homograph has a merged analysis. */
  loadAnalysisMerges(scope: Scope): Map<OccurrenceKey, AnalysisMerges> {
    if (!this.db.exists('SELECT 1 FROM analysis WHERE stands_for != digit LIMIT 1')) return new Map();
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<[OccurrenceKey, Digit, Digit]>(
      `SELECT o.id, digit, stands_for FROM occurrence o CROSS JOIN analysis a USING (homograph_id)
       WHERE stands_for != digit AND o.id IN ${keys}`,
      parameter,
    );
    const merges = new Map<OccurrenceKey, Map<Digit, Digit>>();
    for (const [key, digit, standsFor] of rows)
      merges.set(key, (merges.get(key) ?? new Map<Digit, Digit>()).set(digit, standsFor));
    return merges;
  }

  /** The homographs that have an analysis which was merged into another. */
  listFormsWithMerges(): string[] {
    return this.db.column(
      'SELECT form FROM homographs WHERE id IN (SELECT homograph_id FROM analysis WHERE stands_for != digit)',
    );
  }

  /** Counts a running import's analyses too. */
  findNextDigit(homograph: string): Digit {
    return (
      1 + this.db.number(`SELECT max(digit) FROM analysis WHERE homograph_id = ${HOMOGRAPH_ID}`, homograph)
    );
  }

  /** Changeset 0 stands for the expert's own edits, and is always published. */
  save(homograph: string, record: AnalysisRecord, changesetId = 0): void {
    const json = { formerly: JSON.stringify(record.formerly), traits: JSON.stringify(record.traits) };
    this.db.run(
      `INSERT INTO analysis VALUES (${HOMOGRAPH_ID}, @digit, @pointed, @gloss, @naturalShare, @mergedInto, @standsFor,
         @formerly, @isRetired, @changesetId, @traits, @bornAs)
       ON CONFLICT (homograph_id, digit) DO UPDATE
       SET (pointed, gloss, natural_share, merged_into, stands_for, formerly, retired, traits) =
         (@pointed, @gloss, @naturalShare, @mergedInto, @standsFor, @formerly, @isRetired, @traits)`,
      homograph,
      { ...record, ...json, isRetired: +record.isRetired, changesetId },
    );
  }

  /** Clears the pointed forms first, since two analyses may be swapping forms, which must be unique. */
  saveAll(homograph: string, records: readonly AnalysisRecord[]): void {
    this.db.run(
      `UPDATE analysis SET pointed = digit WHERE homograph_id = ${HOMOGRAPH_ID} AND digit IN (SELECT value FROM json_each(?))`,
      homograph,
      JSON.stringify(records.map(({ digit }) => digit)),
    );
    for (const record of records) this.save(homograph, record);
  }

  /** `applyInventoryEdits` then gives an unedited analysis this form. */
  saveFirstForm(homograph: string, digit: Digit, bornAs: string): void {
    const sql = `UPDATE analysis SET born_as = ? WHERE homograph_id = ${HOMOGRAPH_ID} AND digit = ?`;
    this.db.run(sql, bornAs, homograph, digit);
  }

  saveGuideline(homograph: string, guideline: string | null): void {
    this.db.run('UPDATE homograph SET guideline = ? WHERE form = ?', guideline, homograph);
  }
}

export function buildAnalysisRecord(digit: Digit, pointed: string): AnalysisRecord {
  return {
    digit,
    pointed,
    gloss: null,
    naturalShare: null,
    traits: NO_TRAITS,
    mergedInto: null,
    bornAs: pointed,
    standsFor: digit,
    formerly: [],
    isRetired: false,
  };
}
