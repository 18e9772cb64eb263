// Reads a gold's documents, and finds the occurrence that each of their words is.
import { hash } from 'node:crypto';
import { join } from 'node:path';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { Document, StoredPassage } from '../../corpus/stores/documents.ts';
import type { DocumentFormat, ReadPassage } from '../../formats/documents/format.ts';
import { openInput } from '../../formats/input.ts';
import { checkSize } from '../../formats/limits.ts';
import { ForeignTextError, UnpointedTextError } from '../../formats/pointed-text/recognize.ts';
import { readTextFile } from '../../formats/text.ts';
import { say } from '../../i18n/say.ts';
import { countValues } from '../../util/count-values.ts';
import type { InputError } from '../../util/errors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import type { FileAsRead } from '../merge/write-file.ts';
import type { LocatedDocuments } from './locate.ts';
import { matchWords, toWording, type MatchedPassage } from './match-words.ts';
import { nameNewWords } from './word-ids.ts';

export interface ScannedPassage extends MatchedPassage {
  read: ReadPassage;
  /** What the ids of its new words are made from. */
  name: string;
}

export interface ScannedDocument {
  file: string;
  content: FileAsRead;
  fingerprint: string;
  /** Its last version, which may have had another name. For a copy it is the original's. */
  document: Document | undefined;
  stored: StoredPassage[];
  current: ScannedPassage[];
  /** The stored passages show the base, so a word can differ from that only where they have changed. */
  showsBase: boolean;
}

export interface Scan {
  /** Leaves out the files that have not changed, and have none of the wanted occurrences. */
  documents: ScannedDocument[];
  /** The documents whose files have gone. Their words stay, unless they have turned up in another. */
  missing: { document: Document; stored: StoredPassage[] }[];
  /** The stored passages that a file still has, with the very same words. */
  kept: Set<StoredPassage>;
  /** How many sentences the files hold. */
  sentences: number;
  warnings: string[];
}

/** A large collection has an unpointed file here and there. More than this share of them means the wrong folder. */
const MOST_LEFT_OUT = 0.02;

/** `wanted` are the occurrences whose files must be read even if they have not changed, or else all. */
export function scanDocuments(
  corpus: Corpus,
  located: LocatedDocuments,
  wanted: readonly OccurrenceKey[] | 'all',
  report: ReportProgress,
): Scan {
  const { format, directory, files, folder } = located;
  let bytes = 0;
  for (const file of files)
    checkSize('documentMegabytes', (bytes += openInput(join(directory, file)).size), folder.path);

  const byFile = new Map(located.stored.map((document) => [document.file, document]));
  const epoch = corpus.documents.findEpoch();
  const holders = wanted === 'all' ? undefined : corpus.documents.findHolders(folder.source, wanted);
  const leftOut: InputError[] = [];
  let sentences = 0;
  const documents = files.flatMap((file, done): ScannedDocument[] => {
    report('reading', done, files.length);
    const path = join(directory, file);
    const content = { ...readTextFile(path), path, exists: true };
    const fingerprint = `${epoch} ${hash('sha256', content.text)}`;
    const document = byFile.get(file);
    byFile.delete(file);
    if (document?.fingerprint === fingerprint && holders?.has(document.id) === false) {
      sentences += corpus.documents.countPassages(document.id);
      return [];
    }
    const passages = document ? format.read(path, content.text) : readNew(format, content, leftOut);
    if (!passages) return [];
    const current = passages.map((read) => ({ read, name: '', keys: read.words.map(() => 0) }));
    sentences += current.length;
    const stored = document ? corpus.documents.loadPassages(document.id) : [];
    const showsBase = holders !== undefined && (document?.fingerprint.startsWith(`${epoch} `) ?? false);
    return [{ file, content, fingerprint, document, stored, current, showsBase }];
  });
  if (leftOut[0] && leftOut.length === files.length) throw leftOut[0];
  const unpointed = leftOut.filter((error) => error instanceof UnpointedTextError);
  if (unpointed[0] && unpointed.length > MOST_LEFT_OUT * files.length) throw unpointed[0];

  const absent = Array.from(byFile.values(), (document) => ({
    document,
    stored: corpus.documents.loadPassages(document.id),
  }));
  const unpaired = pairRenamed(documents, absent);
  const missing = located.original === undefined ? unpaired : [];
  matchWords(
    documents,
    unpaired.flatMap(({ stored }) => stored),
  );
  nameNewWords(corpus, located, documents);
  const warnings = leftOut.map(({ message }) => say`${message}. The file was left out.`);
  const kept = new Set(documents.flatMap(({ current }) => current.flatMap(({ stored }) => stored ?? [])));
  return { documents, missing, kept, sentences, warnings };
}

/** Null for a file that is mostly unpointed or, like notes in English, has no Hebrew. Its error is added to the list. */
function readNew(
  format: DocumentFormat,
  { path, text }: FileAsRead,
  leftOut: InputError[],
): ReadPassage[] | null {
  try {
    return format.read(path, text);
  } catch (error) {
    if (!(error instanceof UnpointedTextError || error instanceof ForeignTextError)) throw error;
    leftOut.push(error);
    return null;
  }
}

/** Gives each new file the absent document that it is mostly a version of. Returns the other absent ones. */
function pairRenamed(documents: readonly ScannedDocument[], absent: Scan['missing']): Scan['missing'] {
  const unpaired = new Set(absent.filter(({ stored }) => stored.length > 0));
  const added = documents.filter(({ document }) => !document);
  if (unpaired.size === 0 || added.length === 0) return [...unpaired];
  const holders = Map.groupBy(
    absent.flatMap((one) => Array.from(new Set(one.stored.map(toWording)), (wording) => ({ wording, one }))),
    ({ wording }) => wording,
  );
  for (const scanned of added) {
    const wordings = new Set(scanned.current.map(({ read }) => toWording(read)));
    const sharers = [...wordings].flatMap((wording) => holders.get(wording) ?? []).map(({ one }) => one);
    const [best, shared] = countValues(sharers.filter((one) => unpaired.has(one)))[0] ?? [undefined, 0];
    if (!best || 2 * shared < wordings.size) continue;
    Object.assign(scanned, best);
    unpaired.delete(best);
  }
  return [...unpaired];
}
