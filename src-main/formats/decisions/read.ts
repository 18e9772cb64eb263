// A sheet or JSONL of decisions: an id and a label on each row, and perhaps an exclusion and a note.
import { EXCLUSION_REASONS, type ExclusionReason } from '../../concepts/index.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { memoize } from '../../util/memoize.ts';
import { createInterpretation } from '../annotations/interpretation.ts';
import { quoteCell, normalizeCell } from '../cells.ts';
import { readAddress, toAddressColumn, type WordAddress } from '../documents/place-columns.ts';
import type { InputFile } from '../input.ts';
import { readJsonRecords } from '../json-records.ts';
import { recognizeContainer } from '../recognize.ts';
import { readCsv } from '../sheet/csv.ts';
import { isErrata, roleOf } from '../sheet/header.ts';
import type { Row, Table } from '../sheet/table.ts';
import { selectTables } from '../sheet/worksheets.ts';
import { loadWorkbook } from '../sheet/xlsx.ts';

export interface DecisionRow {
  file: string;
  line: number;
  /** Its id, and for a document's word perhaps its place. */
  address: WordAddress;
  /** An empty text stands for an empty or missing cell. */
  label: string;
  excluded: ExclusionReason | null;
  note: string;
  homograph: string;
  sentence: string;
  /** The row is from errata, whose labels may be analyses that the sender added. */
  isErratum: boolean;
  /** The row is from an export, and says that no expert has read it. */
  isUnread: boolean;
}

const listHeadings = ({ cells }: Row): string[] => cells.map((cell) => normalizeCell(cell).toLowerCase());

/** With `takesPlaces`, a row may name its word by its place or its sentence, and needs no id. */
export async function readDecisions(input: InputFile, { takesPlaces = false } = {}): Promise<DecisionRow[]> {
  const { container } = recognizeContainer(input);
  if (container === 'json') return readRecords(input);
  if (container === 'zip')
    throw new InputError(input.path, null, say`unpack this archive, and name the sheet that it holds`);
  const tables =
    container === 'csv' ? [readCsv(input)] : selectTables(await loadWorkbook(input), createInterpretation());
  if (tables.length === 0) throw new InputError(input.path, null, say`the file is empty`);
  const naming = takesPlaces ? ['id', 'line', 'sentId', 'sentence'] : ['id'];
  // Sheets that name no occurrences are skipped, if any sheet does.
  const usable = tables.filter(({ header }) => naming.some((name) => findColumn(header, name) >= 0));
  const [{ file, header }] = tables as [Table];
  if (usable.length === 0) throw new InputError(file, header.line, say`there is no column "${'id'}"`);
  return usable.flatMap(readTable);
}

/** A heading that is exactly `name` is preferred to a synonym. */
function findColumn(header: Row, name: string): number {
  const headings = listHeadings(header);
  if (headings.includes(name)) return headings.indexOf(name);
  const role = name === 'homograph' ? 'word' : name;
  const synonyms = headings.filter((heading) => (toAddressColumn(heading) ?? roleOf(heading)) === role);
  return synonyms.length === 1 ? headings.indexOf(synonyms[0] ?? '') : -1;
}

type Field = keyof WordAddress | 'label' | 'excluded' | 'note' | 'homograph' | 'sentence' | 'reviewed';

function readTable(table: Table): DecisionRow[] {
  const { file, header } = table;
  const columnOf = memoize((name) => findColumn(header, name));
  if (columnOf('label') < 0) throw new InputError(file, header.line, say`there is no column "${'label'}"`);
  for (const name of ['id', 'label'] as const) {
    if (listHeadings(header).filter((heading) => heading === name).length > 1)
      throw new InputError(file, header.line, say`two columns are called ${quoteCell(name)}`);
  }
  const isErratum = isErrata(header);
  return Iterator.from(table.rows())
    .filter(({ cells }) => cells.some(normalizeCell))
    .map(({ line, cells }) => parseRow({ file, line, isErratum }, (name) => cells[columnOf(name)] ?? ''))
    .toArray();
}

function readRecords(input: InputFile): DecisionRow[] {
  const file = input.path;
  return Array.from(readJsonRecords(input), ({ line, value }) => {
    if (!('label' in value || 'excluded' in value))
      throw new InputError(file, line, say`there is no field "${'label'}"`);
    return parseRow({ file, line, isErratum: 'was' in value }, (name) => {
      const cell = value[name] ?? '';
      if (typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean')
        return String(cell);
      throw new InputError(file, line, say`the field "${name}" must be a text`);
    });
  });
}

function parseRow(
  place: Pick<DecisionRow, 'file' | 'line' | 'isErratum'>,
  getCell: (name: Field) => string,
): DecisionRow {
  const reason = normalizeCell(getCell('excluded')).toLowerCase();
  const excluded = EXCLUSION_REASONS.find((known) => known === reason.replace(' ', '-')) ?? null;
  if (excluded === null && !['', 'no', 'false'].includes(reason)) {
    const cause = say`${quoteCell(reason)} is no reason to exclude; choose from ${EXCLUSION_REASONS.join(', ')}`;
    throw new InputError(place.file, place.line, cause);
  }
  return {
    ...place,
    address: readAddress(getCell),
    label: normalizeCell(getCell('label')),
    excluded,
    note: getCell('note').replaceAll('\r\n', '\n').trim(),
    homograph: normalizeCell(getCell('homograph')),
    sentence: getCell('sentence'),
    isUnread: ['no', 'false'].includes(normalizeCell(getCell('reviewed')).toLowerCase()),
  };
}
