// Which changesets brought each sentence and analysis. When an import is withdrawn, whatever nothing else refers to
// is pruned: hidden, and not deleted.
import type { Digit } from '../../concepts/index.ts';
import { HOMOGRAPH_ID, selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import { groupRows, Store } from '../store.ts';
import { FROM_GOLD_FOLDER } from './gold-lines.ts';

const isFromLiveChangeset = (row: string): string =>
  `EXISTS (SELECT 1 FROM intake WHERE id = ${row}.intake_id AND published AND NOT withdrawn AND kind != 'sync')`;
const WITHDRAWN_CHANGESETS = '(SELECT id FROM intake WHERE withdrawn)';

const IS_AUDITED = 'EXISTS (SELECT 1 FROM audit_item WHERE occurrence_id = o.id)';

/** A person has acted on the occurrence. An edit that was found in a gold folder does not count. */
const IS_TOUCHED = `(EXISTS (SELECT 1 FROM entries WHERE occurrence_id = o.id AND how != '${FROM_GOLD_FOLDER}')
  OR ${IS_AUDITED})`;

/** A model votes on whatever is there, so only people's votes keep a sentence. */
const isVotedOnBy = (kinds: string): string => `EXISTS (
  SELECT 1 FROM vote v CROSS JOIN source ON source.id = source_id
  WHERE occurrence_id = o.id AND kind IN (${kinds}) AND answer IS NOT NULL AND NOT echo
    AND v.intake_id NOT IN ${WITHDRAWN_CHANGESETS})`;

const IS_LISTED = `(${isFromLiveChangeset('o')} OR ${isVotedOnBy("'tagger', 'gold'")}
  OR EXISTS (SELECT 1 FROM occurrence_mention m WHERE occurrence_id = o.id AND ${isFromLiveChangeset('m')}))`;

const IS_KEPT = `(${IS_LISTED} OR ${IS_TOUCHED})`;

/** The occurrence is hidden and should be shown, or the reverse. The parameter is a JSON array of the twins' keys. */
const NEEDS_FLIP = `withdrawn = (${IS_KEPT} AND (${IS_TOUCHED} OR id NOT IN (SELECT value FROM json_each(?))))`;

export class ProvenanceStore extends Store {
  /** False for a corpus that has never withdrawn an import or merged. */
  mayHaveOrphans(): boolean {
    const sql = 'SELECT 1 FROM ruling UNION ALL SELECT 1 FROM intake WHERE merged LIMIT 1';
    return this.db.exists(sql);
  }

  /** The stamps of the changesets that brought or listed each occurrence. */
  loadOccurrenceStamps(scope: Scope): Map<OccurrenceKey, string[]> {
    const [keys, parameter] = selectKeys(scope);
    return groupRows(
      this.db.tuples<[OccurrenceKey, string]>(
        `SELECT o.id, stamp FROM occurrence o CROSS JOIN intake ON intake.id = intake_id WHERE o.id IN ${keys}
         UNION SELECT occurrence_id, stamp FROM occurrence_mention CROSS JOIN intake ON id = intake_id
         WHERE published AND occurrence_id IN ${keys}`,
        parameter,
        parameter,
      ),
      (row) => row,
    );
  }

  loadAnalysisStamps(homograph: string): Map<Digit, string[]> {
    return groupRows(
      this.db.tuples<[Digit, string]>(
        `SELECT DISTINCT digit, stamp FROM analysis_mention CROSS JOIN intake ON id = intake_id
         WHERE published AND homograph_id = ${HOMOGRAPH_ID} ORDER BY stamp`,
        homograph,
      ),
      (row) => row,
    );
  }

  /** For each analysis that a changeset has listed, whether any such changeset is still not withdrawn. */
  loadListedAnalyses(homograph: string): Map<Digit, boolean> {
    const rows = this.db.tuples<[Digit, number]>(
      `SELECT digit, max(NOT withdrawn) FROM analysis_mention CROSS JOIN intake ON id = intake_id
       WHERE published AND homograph_id = ${HOMOGRAPH_ID} GROUP BY digit`,
      homograph,
    );
    return new Map(rows.map(([digit, isLive]) => [digit, isLive > 0]));
  }

  /** Whether a tagger or an audit has ever referred to the occurrence, and whether an import or a vote keeps it. */
  describe(key: OccurrenceKey): { isReferredTo: boolean; isListed: boolean } {
    const [[referred, listed] = []] = this.db.tuples<[number, number]>(
      `SELECT ${IS_AUDITED} OR EXISTS (SELECT 1 FROM vote CROSS JOIN source ON source.id = source_id
         WHERE occurrence_id = o.id AND kind = 'tagger'), ${IS_LISTED} FROM occurrence o WHERE id = ?`,
      key,
    );
    return { isReferredTo: referred === 1, isListed: listed === 1 };
  }

  /** The homographs' occurrences, shown or hidden. */
  listAllKeys(homographs: readonly string[]): OccurrenceKey[] {
    return this.db.column(
      `SELECT o.id FROM json_each(?) CROSS JOIN homograph h ON form = value CROSS JOIN occurrence o ON homograph_id = h.id
       WHERE o.intake_id <= (SELECT * FROM horizon)`,
      JSON.stringify(homographs),
    );
  }

  /** Those of the homographs that are hidden or edited, or have an analysis that is retired or whose import is withdrawn. */
  listPrunable(homographs: readonly string[]): string[] {
    return this.db.column(
      `SELECT form FROM json_each(?) CROSS JOIN homograph h ON form = value WHERE withdrawn
         OR EXISTS (SELECT 1 FROM log WHERE homograph_id = h.id AND occurrence_id IS NULL)
         OR EXISTS (SELECT 1 FROM analysis WHERE homograph_id = h.id AND retired)
         OR EXISTS (SELECT 1 FROM analysis_mention WHERE homograph_id = h.id AND intake_id IN ${WITHDRAWN_CHANGESETS})`,
      JSON.stringify(homographs),
    );
  }

  /** Hides those of the keys that nothing keeps, and the `twins`; shows the rest. */
  pruneOccurrences(keys: readonly OccurrenceKey[], twins: readonly OccurrenceKey[]): void {
    const changed = this.db.column<OccurrenceKey>(
      `UPDATE occurrence AS o SET withdrawn = NOT withdrawn
       WHERE id IN (SELECT value FROM json_each(?))
         AND ${NEEDS_FLIP} RETURNING id`,
      JSON.stringify(keys),
      JSON.stringify(twins),
    );
    this.db.run(
      'DELETE FROM assessment WHERE occurrence_id IN (SELECT value FROM json_each(?))',
      JSON.stringify(changed),
    );
  }

  /** How many occurrences pruning would hide or show. */
  countPruneChanges(homograph: string, twins: readonly OccurrenceKey[]): number {
    const suspects = this.mayHaveOrphans() ? 'true' : 'withdrawn';
    return this.db.column(
      `SELECT 1 FROM occurrence o WHERE homograph_id = ${HOMOGRAPH_ID} AND ${suspects} AND ${NEEDS_FLIP}`,
      homograph,
      JSON.stringify(twins),
    ).length;
  }

  /** Hides a homograph with all of its occurrences, whatever refers to them. */
  hideHomograph(homograph: string): void {
    const keys = `(SELECT id FROM occurrence WHERE homograph_id = ${HOMOGRAPH_ID})`;
    this.db.run(`DELETE FROM assessment WHERE occurrence_id IN ${keys}`, homograph);
    this.db.run(`UPDATE occurrence SET withdrawn = 1 WHERE id IN ${keys}`, homograph);
    this.db.run('UPDATE homograph SET withdrawn = 1 WHERE form = ?', homograph);
  }

  /**
   * Hides a homograph once all its occurrences and analyses are hidden. One that never had any stays. A document's
   * spelling goes with its last word, whatever analyses the models have offered for it.
   */
  pruneHomograph(homograph: string): void {
    this.db.run(
      `UPDATE homograph AS h SET withdrawn =
         NOT EXISTS (SELECT 1 FROM entries WHERE occurrence_id IS NULL AND homograph_id = h.id AND how != '${FROM_GOLD_FOLDER}')
         AND coalesce((SELECT min(gone) FROM (
           SELECT withdrawn AS gone FROM occurrence WHERE homograph_id = h.id
           UNION ALL SELECT retired FROM analysis WHERE homograph_id = h.id AND NOT EXISTS (SELECT 1 FROM document))), 0)
       WHERE form = ?`,
      homograph,
    );
  }
}
