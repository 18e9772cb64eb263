// Which of an import's paths are pointed text or a treebank that comes as gold.
import { globSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { DocumentFormat } from '../formats/documents/format.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { listDocuments, recognizeDocuments, sampleTexts } from '../formats/documents/recognize.ts';
import { openInput } from '../formats/input.ts';
import { recognizeContainer } from '../formats/recognize.ts';
import { findEnclosingGold } from '../gold/documents/locate.ts';
import { findCorpusKind } from '../replication/corpus-kinds.ts';
import { unlessUnreadable } from '../util/errors.ts';
import { toCanonicalPath } from '../util/file-system.ts';
import type { ImportContext } from './context.ts';
import { findKind, hasAnnotationExtension, hasGoldFiles, isPlainText } from './file-kind.ts';

export interface GoldDocuments {
  /** As they were given. */
  paths: string[];
  /** The path to import them by. */
  path: string;
  format: DocumentFormat;
}

/**
 * With no kind named, a path is gold if it is the corpus's own, or if the import has nothing else and the corpus no
 * sentences. Otherwise it may as well be a model's output.
 */
export function findGoldDocuments({ corpus, request: { paths, as } }: ImportContext): GoldDocuments[] {
  if (as !== undefined && as !== 'gold') return [];
  const held = findCorpusKind(corpus);
  if (as === undefined && held === 'sentences') return [];
  const isOwn = (path: string): boolean =>
    held !== null && findEnclosingGold(corpus.goldFolders.list(), toCanonicalPath(path)) !== undefined;
  const found = paths.flatMap((path) => {
    const format = unlessUnreadable(() => recognizeGold(path, as === 'gold'));
    return format ? [{ paths: [path], path, format }] : [];
  });
  const isAllGold = as === 'gold' || (found.length === paths.length && held === null);
  return joinSiblings(found.filter(({ path }) => isAllGold || isOwn(path)));
}

/** Plain text that is named as gold is read as pointed text, whose reader then says what it lacks. */
function recognizeGold(path: string, isNamed: boolean): DocumentFormat | undefined {
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && (hasAnnotationExtension(path) || recognizeContainer(openInput(path)).container === 'zip'))
    return undefined;
  const pointedText = DOCUMENT_FORMATS['pointed-text'];
  const [format, texts] = [recognizeDocuments(path), sampleTexts(path)];
  if (format === pointedText && texts.some((file) => findKind(file) === 'tagger')) return undefined;
  const hasAnswers =
    isFolder && (hasGoldFiles(path) || globSync('**/*.*', { cwd: path }).some(hasAnnotationExtension));
  if (!isNamed) return hasAnswers ? undefined : format;
  return format ?? (!hasAnswers && texts.length > 0 && texts.every(isPlainText) ? pointedText : undefined);
}

/** All of a folder's documents, as a shell's `*` or a selection gives them, are one gold: the folder. */
function joinSiblings(found: readonly GoldDocuments[]): GoldDocuments[] {
  const groups = Map.groupBy(found, ({ path }) => dirname(toCanonicalPath(path)));
  return [...groups].flatMap(([folder, group]) => {
    const [{ format }, sibling] = group as [GoldDocuments, ...GoldDocuments[]];
    const named = new Set(group.map(({ path }) => toCanonicalPath(path)));
    const all = sibling && unlessUnreadable(() => listDocuments(folder, format));
    const isWhole = all?.length === named.size && all.every((file) => named.has(join(folder, file)));
    return isWhole ? [{ paths: group.map(({ path }) => path), path: folder, format }] : group;
  });
}
