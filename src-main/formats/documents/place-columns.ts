// The columns of a sheet, or the fields of a record, that say which word of a document a row is about.
import type { DocumentFormatName, WordPosition } from '../../concepts/documents.ts';
import type { Sentence } from '../../hebrew/sentence.ts';
import { normalizeCell } from '../cells.ts';

export type PlaceColumn = keyof WordPosition;

export const PLACE_COLUMNS: Record<DocumentFormatName, readonly PlaceColumn[]> = {
  'pointed-text': ['file', 'line'],
  treebank: ['file', 'line', 'sentId', 'tokenId'],
};

const ADDRESS_COLUMNS = ['id', ...PLACE_COLUMNS.treebank] as const;
type AddressColumn = (typeof ADDRESS_COLUMNS)[number];

/** As a row has them. An empty text stands for an empty or missing cell. */
export type WordAddress = Record<AddressColumn, string>;

/** All that a row says of its word. */
export interface WordReference extends WordAddress {
  word: string;
  sentence: Sentence | null;
}

/** `sent_id` and `Sent ID` are `sentId` too. */
export function toAddressColumn(heading: string): AddressColumn | undefined {
  const folded = normalizeCell(heading).toLowerCase().replace(/[ _]/g, '');
  return ADDRESS_COLUMNS.find((name) => name.toLowerCase() === (folded === 'מזהה' ? 'id' : folded));
}

export function readAddress(getCell: (name: AddressColumn) => string | undefined): WordAddress {
  const [id = '', file = '', line = '', sentId = '', tokenId = ''] = ADDRESS_COLUMNS.map((name) =>
    normalizeCell(getCell(name)),
  );
  return { id: id.toLowerCase(), file, line, sentId, tokenId };
}

export const NO_ADDRESS = readAddress(() => '');
