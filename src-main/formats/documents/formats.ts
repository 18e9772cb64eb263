import type { DocumentFormatName } from '../../concepts/documents.ts';
import { POINTED_TEXT } from '../pointed-text/format.ts';
import { TREEBANK } from '../treebank/format.ts';
import type { DocumentFormat } from './format.ts';

export const DOCUMENT_FORMATS: Record<DocumentFormatName, DocumentFormat> = {
  'pointed-text': POINTED_TEXT,
  treebank: TREEBANK,
};
