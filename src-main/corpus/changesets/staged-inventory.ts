import type { DocumentFormatName } from '../../concepts/documents.ts';
import { NO_TRAITS, type Digit } from '../../concepts/index.ts';
import { cleanForm } from '../../hebrew/forms.ts';
import type { HomographIndex } from '../../hebrew/homograph-index.ts';
import { findAnalysis } from '../../hebrew/readings.ts';
import type { Connection } from '../file/connection.ts';
import { HOMOGRAPH_ID } from '../scope.ts';
import { DocumentStore } from '../stores/documents.ts';
import type { ChangesetRecord } from '../stores/imports.ts';
import { buildAnalysisRecord, InventoryStore, type AnalysisRecord } from '../stores/inventory.ts';
import type { ChangesetHeader } from './header.ts';

type NewAnalysis = Partial<AnalysisRecord> & { pointed: string };

/** The homographs and analyses that a changeset adds or mentions. */
export class StagedInventory {
  readonly #db: Connection;
  readonly #header: ChangesetHeader;
  readonly #store: InventoryStore;
  readonly #homographIds = new Map<string, number>();
  readonly #digits = new Map<string, Digit>();
  #index: HomographIndex | undefined;
  #format: DocumentFormatName | null = null;

  constructor(db: Connection, header: ChangesetHeader) {
    this.#db = db;
    this.#header = header;
    this.#store = new InventoryStore(db);
  }

  /** The corpus's homographs, and those that this changeset adds. */
  get homographs(): HomographIndex {
    return (this.#index ??= this.#store.indexHomographs());
  }

  addHomograph(form: string, guideline: string | null = null): number {
    const cached = this.#homographIds.get(form);
    if (cached !== undefined) return cached;
    const known = this.#db.first<{ id: number; withdrawn: number }>(
      'SELECT id, withdrawn FROM homograph WHERE form = ?',
      form,
    );
    let id = known?.id;
    if (known?.withdrawn) this.#header.markChanged(form);
    if (id === undefined) {
      const sql = 'INSERT INTO homograph (form, guideline, intake_id) VALUES (?, ?, ?)';
      id = this.#db.insert(sql, form, guideline, this.#header.id);
      this.#index?.add(form);
      this.#header.counts.homographs++;
    }
    this.#homographIds.set(form, id);
    return id;
  }

  /** The digit of the analysis that has, or had, this pointed form in any spelling. A new one gets the clean spelling. */
  addAnalysis(homograph: string, analysis: NewAnalysis): Digit {
    const name = `${homograph} ${analysis.pointed}${this.#header.onBehalfOf?.stamp ?? ''}`;
    const digit = this.#digits.get(name) ?? this.#findOrAddAnalysis(homograph, analysis);
    this.#digits.set(name, digit);
    return digit;
  }

  #findOrAddAnalysis(homograph: string, analysis: NewAnalysis): Digit {
    const known = this.#store.listRecords(homograph);
    const format = this.#findFormat();
    const existing = [analysis.pointed, ...(analysis.formerly ?? [])]
      .map((form) => findAnalysis(format, form, known))
      .find(Boolean);
    const isRestored = existing?.isRetired && !analysis.isRetired;
    if (isRestored) {
      this.#header.markChanged(homograph);
      // The gloss came with an import that was withdrawn, and may be another word's.
      const restored = { ...existing, gloss: analysis.gloss ?? existing.gloss, isRetired: false };
      this.#header.onPublish(() => this.#store.save(homograph, restored));
    }
    const pointed = format === null ? cleanForm(analysis.pointed) : analysis.pointed;
    const digit = existing?.digit ?? this.createAnalysis(homograph, { ...analysis, pointed });
    // A sync passes every analysis, whatever the folder holds, so that is no mention.
    if (!existing || isRestored || this.#header.kind !== 'sync') this.mentionAnalysis(homograph, digit);
    return digit;
  }

  /** For a homograph that the corpus may lack. Returns each name's digit. The earlier names get the lower digits. */
  addAnalyses(homograph: string, names: readonly string[]): Digit[] {
    const before = this.#header.counts.homographs;
    this.addHomograph(homograph);
    if (this.#header.counts.homographs === before)
      return names.map((pointed) => this.addAnalysis(homograph, { pointed }));
    // A new homograph needs no query, and a text brings a quarter of a million.
    const records: AnalysisRecord[] = [];
    const format = this.#findFormat();
    return names.map((name) => {
      const known = findAnalysis(format, name, records);
      if (known) return known.digit;
      const record = buildAnalysisRecord(records.length + 1, name);
      records.push(record);
      this.#insert(homograph, record);
      this.mentionAnalysis(homograph, record.digit);
      return record.digit;
    });
  }

  #findFormat(): DocumentFormatName | null {
    return (this.#format ??= new DocumentStore(this.#db).findFormat());
  }

  #insert(homograph: string, record: AnalysisRecord): void {
    this.#store.save(homograph, record, this.#header.id);
    this.#header.counts.analyses++;
    this.#header.markChanged(homograph);
  }

  /** The pointed form must be new to the homograph. The analysis gets the digit that it asks for, if that is free. */
  createAnalysis(homograph: string, analysis: NewAnalysis): Digit {
    const digit =
      analysis.digit === undefined ||
      this.#store.listRecords(homograph).some((record) => record.digit === analysis.digit)
        ? this.#store.findNextDigit(homograph)
        : analysis.digit;
    const { pointed, gloss = null, naturalShare = null, traits = NO_TRAITS, isRetired = false } = analysis;
    const record = { ...buildAnalysisRecord(digit, pointed), gloss, naturalShare, traits, isRetired };
    this.addHomograph(homograph);
    this.#insert(homograph, { ...record, bornAs: analysis.bornAs ?? pointed });
    return digit;
  }

  /** Keeps the analysis in the corpus for as long as this changeset, or the `foreign` one, is not withdrawn. */
  mentionAnalysis(homograph: string, digit: Digit, foreign?: ChangesetRecord): void {
    const sql = `INSERT INTO analysis_mention VALUES (${HOMOGRAPH_ID}, ?, ?) ON CONFLICT DO NOTHING`;
    this.#db.run(sql, homograph, digit, this.#header.recordReach(homograph, foreign));
    if (foreign) this.#header.markChanged(homograph);
  }
}
