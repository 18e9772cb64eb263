// Which of the corpus's golds a path of documents means.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, posix, relative, sep } from 'node:path';
import type { Corpus } from '../../corpus/corpus.ts';
import type { Document } from '../../corpus/stores/documents.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import type { DocumentFormat } from '../../formats/documents/format.ts';
import { listDocuments, sampleFiles } from '../../formats/documents/recognize.ts';
import { readTextFile } from '../../formats/text.ts';
import { say } from '../../i18n/say.ts';
import { countValues } from '../../util/count-values.ts';
import { unlessUnreadable, UserError } from '../../util/errors.ts';
import { isWithin, toCanonicalPath } from '../../util/file-system.ts';
import { memoize } from '../../util/memoize.ts';
import type { LocatedGold, SourceNaming } from '../merge/format.ts';
import { findFreeName } from '../merge/register.ts';
import { areVersions, toWording } from './match-words.ts';

/** A gold's documents as they are on the disk now. Its `folder` may be a single file. */
export interface LocatedDocuments extends LocatedGold {
  format: DocumentFormat;
  /** The folder that `files` are relative to. */
  directory: string;
  /** Those under the path that was named. */
  files: string[];
  /** What the corpus has of that part of the gold, or of its `original`, under the names that the files have now. */
  stored: Document[];
  isWhole: boolean;
}

/** How many of a document's first sentences tell whether a file is a version of it. */
const PASSAGES_COMPARED = 200;

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
export const toDirectory = (path: string): string => (isFolder(path) ? path : dirname(path));
const toName = (directory: string, path: string): string => relative(directory, path).replaceAll(sep, '/');

/** The gold that a path is, or lies in. */
export function findEnclosingGold<Gold extends GoldFolder & { lastPath?: string }>(
  golds: readonly Gold[],
  path: string,
): Gold | undefined {
  const exact = golds.find((gold) => path === gold.path || path === gold.lastPath);
  return exact ? { ...exact, path } : golds.find((gold) => isWithin(path, gold.path));
}

export function locateDocuments(
  corpus: Corpus,
  format: DocumentFormat,
  given: string,
  purpose: 'import' | 'sync',
  naming: SourceNaming = {},
): LocatedDocuments {
  const path = toCanonicalPath(given);
  const golds = [...(naming.staged ?? []), ...corpus.goldFolders.list()];
  const known = findEnclosingGold(golds, path);
  if (!existsSync(path)) {
    throw new UserError(
      known?.path === path
        ? say`${path} has gone. Put it back, or sync with its new place.`
        : say`There is nothing at ${path}. To correct a copy of the gold, copy it there first.`,
    );
  }
  const root = known?.path ?? path;
  const directory = toDirectory(root);
  const part = toName(directory, path);
  const listed = isFolder(path) ? listDocuments(path, format).map((file) => posix.join(part, file)) : [part];
  const listStored = (source: string): Document[] =>
    corpus.documents.list().filter((document) => document.source === source);
  const locate = (source: string, stored: Document[], original?: string): LocatedDocuments => {
    // A file of another extension belongs to the gold once it has been named.
    const named = original
      ? []
      : stored.map(({ file }) => file).filter((file) => existsSync(join(directory, file)));
    const files = isFolder(path) ? [...new Set([...listed, ...named])].sort() : listed;
    const folder = { source, role: 'imported', path: root } as const;
    return { folder, isNew: false, original, format, directory, files, stored, isWhole: path === root };
  };
  if (known) {
    // A file that has gone may be in this part now, under another name.
    const mayBeInPart = ({ file }: Document): boolean =>
      path === root || isWithin(join(directory, file), path) || !existsSync(join(directory, file));
    return locate(known.source, listStored(known.source).filter(mayBeInPart));
  }

  const [inner, another] = golds.filter((gold) => isWithin(gold.path, path) && existsSync(gold.path));
  if (inner && (another || purpose === 'sync'))
    throw new UserError(
      say`${path} holds ${inner.path}, which was imported by itself. Name each part by its own path.`,
    );
  if (inner) {
    const rename = (one: Document) => ({
      ...one,
      file: toName(path, join(toDirectory(inner.path), one.file)),
    });
    return locate(inner.source, listStored(inner.source).map(rename));
  }

  const hasGone = (source: string): boolean =>
    !golds.some((one) => one.source === source && existsSync(one.path));
  // An import of an equal file under another name is a second place for its sentences, and no copy.
  const mayBeVersion = (file: string, document: Document): boolean =>
    purpose === 'sync' || basename(file) === basename(document.file) || hasGone(document.source);
  const similar = findSimilarGold(corpus, format, directory, listed, mayBeVersion);
  if (similar !== undefined && hasGone(similar)) {
    const whole = findFolderAround(path, listStored(similar));
    if (whole === undefined) return locate(similar, listStored(similar));
    const moved = { source: similar, role: 'imported', path: whole } as const;
    return locateDocuments(corpus, format, path, purpose, { staged: [moved, ...golds] });
  }
  if (similar === undefined && purpose === 'sync')
    throw new UserError(say`${path} is none of this corpus's gold, nor a copy of it. Import it first.`);
  const source = findFreeName(corpus, naming.source ?? (isFolder(path) ? basename(path) : parse(path).name));
  return locate(source, similar === undefined ? [] : listStored(similar), similar);
}

/** The folder above a path that has most of a moved gold's files, if the path is only a part of that gold. */
function findFolderAround(path: string, stored: readonly Document[]): string | undefined {
  const hasMost = (folder: string): boolean =>
    2 * stored.filter(({ file }) => existsSync(join(folder, file))).length > stored.length;
  if (stored.length === 1 || hasMost(path)) return undefined;
  for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder))
    if (hasMost(folder)) return folder;
  return undefined;
}

/** The source that has versions of most of these files. */
function findSimilarGold(
  corpus: Corpus,
  format: DocumentFormat,
  directory: string,
  files: readonly string[],
  mayBeVersion: (file: string, document: Document) => boolean,
): string | undefined {
  const documents = corpus.documents.list();
  if (documents.length === 0) return undefined;
  const loadWordings = memoize(
    (id: number) => new Set(corpus.documents.loadPassages(id, 0, PASSAGES_COMPARED - 1).map(toWording)),
  );
  const sources = sampleFiles(files).map((file) => {
    const path = join(directory, file);
    const own = new Set(
      (unlessUnreadable(() => format.read(path, readTextFile(path).text)) ?? [])
        .slice(0, PASSAGES_COMPARED)
        .map(toWording),
    );
    const isVersion = ({ id }: Document): boolean => areVersions(own, loadWordings(id));
    const candidates = documents.filter((document) => mayBeVersion(file, document));
    const namesake = candidates.find((document) => document.file === file && isVersion(document));
    return (namesake ?? candidates.find(isVersion))?.source;
  });
  const [source, count] = countValues(sources.filter(Boolean))[0] ?? [undefined, 0];
  return 2 * count >= sources.length ? source : undefined;
}
