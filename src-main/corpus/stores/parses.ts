import { isDeepStrictEqual } from 'node:util';
import type { Parse, Reading } from '../../concepts/index.ts';
import { HOMOGRAPH_ID, selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import { groupRows, Store } from '../store.ts';
import type { StaleHomograph } from './assessments.ts';
import { ParserVoteStore } from './parser-votes.ts';

/** `uncut`: the parser's token runs past the target. `torn`: the output parses the target in two ways. */
export type ParseFault = 'uncut' | 'torn';

/** What a parser made of one target. */
export interface Parsing {
  key: OccurrenceKey;
  source: string;
  parse: number | null;
  fault: ParseFault | null;
  label: Reading | null;
}

/** A sentence of a parser's output that is none of the corpus's. */
export interface UnmatchedSentence {
  file: string;
  line: number | null;
  text: string;
}

export interface ParserRun {
  source: string;
  strayCount: number;
  /** The first of them. */
  strays: UnmatchedSentence[];
}

/** A parsing as it travels between copies, with a parse or a fault. `intake` is its changeset's stamp. */
export interface StampedParsing {
  source: string;
  intake: string;
  parse?: Parse | undefined;
  fault?: ParseFault | undefined;
}

export interface StampedRun extends ParserRun {
  intake: string;
}

/** The ids of the changeset and the source that rows are staged under. */
export interface StagingIds {
  changeset: number;
  source: number;
}

const isCounted = (row: string): string => `${row}.intake_id <= (SELECT * FROM horizon)
  AND ${row}.intake_id NOT IN (SELECT id FROM intake WHERE withdrawn)`;

/** The changeset of the row in force, among those of this `parsing`'s occurrence and source. */
const LATEST = `(SELECT intake_id FROM parsing AS rival CROSS JOIN intake ON id = rival.intake_id
  WHERE (rival.occurrence_id, rival.source_id) = (parsing.occurrence_id, parsing.source_id) AND ${isCounted('rival')}
  ORDER BY stamp DESC LIMIT 1)`;
const PARSINGS = `parsing WHERE intake_id = ${LATEST}`;

export class ParseStore extends Store {
  readonly votes = new ParserVoteStore(this.db);

  /** The id of the homograph's parse with this name, which is added if it is new. */
  intern(homograph: string, name: string, fields: object): number {
    const where = `homograph_id = ${HOMOGRAPH_ID} AND name = ?`;
    const known = this.db.value<number>(`SELECT id FROM parse WHERE ${where}`, homograph, name);
    if (known !== undefined) return known;
    const sql = `INSERT INTO parse (homograph_id, name, fields) VALUES (${HOMOGRAPH_ID}, ?, ?)`;
    return this.db.insert(sql, homograph, name, JSON.stringify(fields));
  }

  /** The fields of each of the homograph's parses, by id. */
  loadDistinct(homograph: string): Map<number, unknown> {
    const rows = this.db.tuples<[number, string]>(
      `SELECT id, fields FROM parse WHERE homograph_id = ${HOMOGRAPH_ID}`,
      homograph,
    );
    return new Map(rows.map(([id, json]) => [id, JSON.parse(json)]));
  }

  find(parse: number): { homograph: string; name: string } | undefined {
    return this.db.first(
      'SELECT form AS homograph, name FROM parse JOIN homographs h ON h.id = homograph_id WHERE parse.id = ?',
      parse,
    );
  }

  add(ids: StagingIds, key: OccurrenceKey, parse: number | null, fault: ParseFault | null): void {
    this.db.run('REPLACE INTO parsing VALUES (?, ?, ?, ?, ?)', key, ids.source, ids.changeset, parse, fault);
  }

  addRun({ changeset, source }: StagingIds, { strayCount, strays }: Omit<ParserRun, 'source'>): void {
    const sql = 'REPLACE INTO parser_run VALUES (?, ?, ?, ?)';
    this.db.run(sql, source, changeset, strayCount, JSON.stringify(strays));
  }

  /** The parsings in force, in the order of the occurrences' arrival. */
  listParsings(homograph: string): Parsing[] {
    const [keys] = selectKeys({ homograph });
    return this.db.all(
      `SELECT occurrence_id AS key, parse_id AS parse, fault,
         (SELECT name FROM source WHERE id = source_id) AS source,
         (SELECT label FROM assessment WHERE assessment.occurrence_id = parsing.occurrence_id) AS label
       FROM ${PARSINGS} AND occurrence_id IN ${keys} ORDER BY occurrence_id, source_id`,
      homograph,
    );
  }

  /** How many of the homograph's targets each parser gave each parse, or each fault. */
  countParsings(homograph: string): (Pick<Parsing, 'source' | 'parse' | 'fault'> & { count: number })[] {
    const [keys] = selectKeys({ homograph });
    return this.db.all(
      `SELECT (SELECT name FROM source WHERE id = source_id) AS source, parse_id AS parse, fault, count(*) AS count
       FROM ${PARSINGS} AND occurrence_id IN ${keys} GROUP BY source_id, parse_id, fault`,
      homograph,
    );
  }

  /** Every parsing that is kept, in force or not, as it travels to another copy. */
  loadHistory(scope: Scope): Map<OccurrenceKey, StampedParsing[]> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<[OccurrenceKey, string, string, string | null, ParseFault | null]>(
      `SELECT occurrence_id, (SELECT name FROM source WHERE id = source_id), stamp,
         (SELECT fields FROM parse WHERE id = parse_id), fault
       FROM parsing CROSS JOIN intake ON id = intake_id WHERE occurrence_id IN ${keys} AND published ORDER BY stamp`,
      parameter,
    );
    return groupRows(rows, ([key, source, stamp, fields, fault]) => {
      const parse = fields === null ? undefined : (JSON.parse(fields) as Parse);
      return [key, { source, intake: stamp, parse, fault: fault ?? undefined }];
    });
  }

  /** Every import of a parser's output, withdrawn or not. */
  listAllRuns(): StampedRun[] {
    return this.db
      .tuples<[string, string, number, string]>(
        `SELECT name, stamp, stray_count, strays
         FROM parser_run run JOIN source ON source.id = source_id JOIN intake ON intake.id = run.intake_id
         WHERE published ORDER BY stamp`,
      )
      .map(([source, stamp, strayCount, strays]) => ({
        source,
        intake: stamp,
        strayCount,
        strays: JSON.parse(strays) as UnmatchedSentence[],
      }));
  }

  hasRuns(): boolean {
    return this.db.exists(`SELECT 1 FROM parser_run run WHERE ${isCounted('run')}`);
  }

  /** Each parser's latest import. */
  listLatestRuns(): ParserRun[] {
    return this.db
      .tuples<[string, number, string]>(
        `SELECT name, stray_count, strays, max(stamp)
         FROM parser_run run JOIN source ON source.id = source_id JOIN intake ON intake.id = run.intake_id
         WHERE ${isCounted('run')} GROUP BY source_id`,
      )
      .map(([source, strayCount, strays]) => ({
        source,
        strayCount,
        strays: JSON.parse(strays) as UnmatchedSentence[],
      }));
  }

  /** By the parse's name. A mapping to an analysis that was merged away gives its successor. */
  loadMappings(homograph: string): Record<string, Reading> {
    return Object.fromEntries(
      this.db.tuples<[string, Reading]>(
        `SELECT name, coalesce(stands_for, reading) FROM parse_mapping mapped
         LEFT JOIN analysis ON (analysis.homograph_id, digit) = (mapped.homograph_id, reading)
         WHERE mapped.homograph_id = ${HOMOGRAPH_ID} AND retired IS NOT 1`,
        homograph,
      ),
    );
  }

  /** By the parse's name, as the log has them: before any merge of analyses. */
  loadStoredMappings(homograph: string): Map<string, Reading> {
    const sql = `SELECT name, reading FROM parse_mapping WHERE homograph_id = ${HOMOGRAPH_ID}`;
    return new Map(this.db.tuples<[string, Reading]>(sql, homograph));
  }

  /** Replaces the homograph's mappings. A change leaves its parsers' votes stale. Call it in a transaction. */
  saveMappings(homograph: string, mappings: ReadonlyMap<string, Reading>): void {
    if (isDeepStrictEqual(mappings, this.loadStoredMappings(homograph))) return;
    this.db.run(`DELETE FROM parse_mapping WHERE homograph_id = ${HOMOGRAPH_ID}`, homograph);
    for (const mapping of mappings)
      this.db.run(`INSERT INTO parse_mapping VALUES (${HOMOGRAPH_ID}, ?, ?)`, homograph, ...mapping);
    this.markStale(homograph);
  }

  markStale(homograph: string): void {
    this.db.run(`INSERT INTO parse_stale (homograph_id) VALUES (${HOMOGRAPH_ID})`, homograph);
  }

  /** The homographs whose parsers' votes may be out of date. */
  listStale(): StaleHomograph[] {
    return this.db.all(
      `SELECT form AS homograph, max(serial) AS serial FROM parse_stale JOIN homographs ON id = homograph_id
       GROUP BY homograph_id`,
    );
  }

  hasStale(): boolean {
    return this.db.exists('SELECT 1 FROM parse_stale CROSS JOIN homographs ON id = homograph_id LIMIT 1');
  }

  /** A change since `serial` leaves the homograph stale. */
  markFresh(homograph: string, serial: number): void {
    const sql = `DELETE FROM parse_stale WHERE homograph_id = ${HOMOGRAPH_ID} AND serial <= ?`;
    this.db.run(sql, homograph, serial);
  }
}
