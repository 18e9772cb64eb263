// The JSONL of a corpus of documents: a header, then a line for each sentence, then a line for each word.
import { range } from 'd3-array';
import { z } from 'zod';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { Spool, type Grouped } from '../../util/spool.ts';
import { ROWS_PER_STEP } from '../annotations/collector.ts';
import { openInput } from '../input.ts';
import { readJsonRecords } from '../json-records.ts';
import { checkLimit } from '../limits.ts';
import { parseLine, VOTE_BYTES } from './read.ts';
import { corpusFields, wordSchemas } from './schema.ts';

const PASSAGES_PER_GROUP = 1000;

const name = z.string().min(1);
const count = z.int().nonnegative();
const wordId = z.string().regex(/^[\da-f]{16}$/);

const documentName = {
  source: name,
  // A sync writes to this path within the gold's folder.
  file: name.refine((file) => file.split(/[/\\]/).every((part) => part !== '' && part !== '..')),
};

const headerSchema = z.object({
  format: z.enum(['pointed-text', 'treebank']),
  documents: z.array(z.object(documentName)),
  ...corpusFields,
});

const passageSchema = z
  .object({
    passage: count,
    ...documentName,
    position: count.nullable(),
    line: z.int().positive(),
    text: name,
    spans: z.array(count),
    sentId: z.string().nullable(),
    annotation: z.string().nullable(),
    words: z.array(wordId.nullable()),
  })
  .refine(
    ({ text, spans, words }) => spans.length === 2 * words.length && spans.every((at) => at <= text.length),
    {
      path: ['spans'],
      error: () => say`must give the start and the end of each word in the text`,
    },
  );

const wordSchema = z
  .object({
    id: wordId,
    homograph: name,
    passage: count,
    index: count,
    neighbours: z.object({ before: z.string(), after: z.string() }),
    ...wordSchemas.history,
    // On each homograph's first line only.
    inventory: wordSchemas.inventory.optional(),
  })
  .refine(({ log }) => log.every(({ act }) => act.kind !== 'text'), { path: ['log'] });

export type JsonlHeader = z.output<typeof headerSchema>;
export type JsonlPassage = z.output<typeof passageSchema>;
export type JsonlWord = z.output<typeof wordSchema>;

export interface DocumentsJsonl extends JsonlHeader {
  /** It may be called several times, until `close`. */
  iteratePassages: () => IteratorObject<JsonlPassage>;
  homographs: Grouped<JsonlWord>;
  close: () => void;
}

export const isDocumentsHeader = (record: object): boolean => 'documents' in record && 'intakes' in record;

/** Null where the file is the JSONL of homograph sentences. */
export function readDocumentsJsonl(path: string, onProgress: () => void): DocumentsJsonl | null {
  const [passages, words] = [new Spool<JsonlPassage>(), new Spool<JsonlWord>()];
  const wordCounts = new Map<number, number>();
  let header: JsonlHeader | undefined;
  let documents = new Set<string>();
  for (const { line, value } of readJsonRecords(openInput(path))) {
    if (line % ROWS_PER_STEP === 0) onProgress();
    if (!header) {
      if (!isDocumentsHeader(value)) return null;
      header = parseLine(headerSchema, value, path, line);
      documents = new Set(header.documents.map(({ source, file }) => `${source}\n${file}`));
    } else if ('text' in value) {
      const passage = parseLine(passageSchema, value, path, line);
      if (!documents.has(`${passage.source}\n${passage.file}`))
        throw new InputError(path, line, say`the first line does not list this sentence's file`);
      if (wordCounts.has(passage.passage))
        throw new InputError(path, line, say`an earlier line has this sentence's number`);
      wordCounts.set(passage.passage, passage.words.length);
      const bytes = 8 * (passage.annotation ?? passage.text).length;
      passages.add(String(Math.floor(wordCounts.size / PASSAGES_PER_GROUP)), passage, bytes);
    } else {
      const word = parseLine(wordSchema, value, path, line);
      if (word.index >= (wordCounts.get(word.passage) ?? 0))
        throw new InputError(path, line, say`no earlier line has this word's sentence`);
      checkLimit(
        'homographLines',
        words.add(word.homograph, word, VOTE_BYTES * (2 + word.votes.length)),
        path,
        line,
      );
    }
  }
  if (!header) return null;
  const groups = range(1 + Math.floor(wordCounts.size / PASSAGES_PER_GROUP));
  return {
    ...header,
    iteratePassages: () => groups.values().flatMap((group) => passages.get(String(group))),
    homographs: words.drain(),
    close: () => passages.close(),
  };
}
