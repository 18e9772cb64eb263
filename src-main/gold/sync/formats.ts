import type { Corpus } from '../../corpus/corpus.ts';
import { DOCUMENT_FORMATS } from '../../formats/documents/formats.ts';
import { toGoldFormat } from '../documents/format.ts';
import { GOLD_FOLDER } from '../folder/format.ts';
import type { GoldFormat } from '../merge/format.ts';

/** All of a corpus's gold has one format. */
export function findGoldFormat(corpus: Corpus): GoldFormat {
  const name = corpus.documents.findFormat();
  return name === null ? GOLD_FOLDER : toGoldFormat(DOCUMENT_FORMATS[name]);
}
