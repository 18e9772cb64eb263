// Which of the corpus's gold folders a path means.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Corpus } from '../../corpus/corpus.ts';
import type { FolderRole, GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { recognizeDocuments } from '../../formats/documents/recognize.ts';
import * as gold from '../../formats/gold-files/folder.ts';
import { refuseStrayCopies } from '../../formats/gold-files/stray-copies.ts';
import { openInput } from '../../formats/input.ts';
import { say } from '../../i18n/say.ts';
import { findOriginalHomograph } from '../../state/stray-homographs.ts';
import { UserError } from '../../util/errors.ts';
import { isWithin, toCanonicalPath } from '../../util/file-system.ts';
import type { LocatedGold, Purpose, SourceNaming } from '../merge/format.ts';
import { findFreeName } from '../merge/register.ts';
import { createFolderGoneError } from '../merge/write-file.ts';
import { findSimilarFolders, listGoldSources } from './folder-similarity.ts';
import { isEstablishedAnalysis } from './stray-analyses.ts';

/** A gold folder as it is on the disk now. */
export interface LocatedFolder extends gold.GoldListing, LocatedGold {
  /** The homograph whose subfolder the path named, or else all that the corpus or the folder has. */
  homographs: string[];
}

/** The gold folder that a path names or lies in. */
export function findRoot(given: string): { path: string; root: string } {
  const path = toCanonicalPath(given);
  const exists = existsSync(path);
  if (exists && !statSync(path).isDirectory())
    throw new UserError(say`${path} is a file, not a gold folder.`);
  return { path, root: exists && gold.isHomographFolder(path) ? dirname(path) : path };
}

/** The gold folder that a path names or lies in, and the gold files under the path. */
export function listFolder(given: string): { root: string; isWhole: boolean; listing: gold.GoldListing } {
  const { path, root } = findRoot(given);
  const isWhole = path === root;
  const folders = !existsSync(path) ? [] : isWhole ? gold.listSubfolders(root) : [path];
  return { root, isWhole, listing: gold.listGoldFiles(folders) };
}

export function locateFolder(
  corpus: Corpus,
  given: string,
  purpose: Purpose,
  naming: SourceNaming = {},
): LocatedFolder {
  const { root, isWhole, listing: asNamed } = listFolder(given);
  const listing = gold.respellHomographs(asNamed, corpus.inventory.indexHomographs());
  refuseStrayCopies(listing, openInput, (homograph, name) => isEstablishedAnalysis(corpus, homograph, name));
  const forms = isWhole
    ? corpus.inventory.listForms().filter((form) => !findOriginalHomograph(corpus, form))
    : [];
  const homographs = [...new Set([...listing.files.keys(), ...forms])].sort();
  const identity =
    listing.files.size === 0
      ? identifyEmptyFolder(corpus, root, purpose)
      : identifyFilledFolder(corpus, root, listing, purpose, naming);
  return { ...listing, ...identity, homographs };
}

function identifyEmptyFolder(corpus: Corpus, path: string, purpose: Purpose): LocatedGold {
  if (purpose === 'import') {
    throw new UserError(
      say`${path} holds no gold files. A gold folder is laid out as HOMOGRAPH/POINTED-FORM.txt.`,
    );
  }
  if (existsSync(path) && recognizeDocuments(path))
    throw new UserError(
      say`${path} holds pointed text or a treebank. Import it as gold first, into a corpus of its own.`,
    );
  const folders = corpus.goldFolders.list();
  const known = folders.find((folder) => [folder.path, folder.lastPath].includes(path));
  if (known && known.role !== 'exported' && purpose === 'sync') {
    if (existsSync(path)) return { folder: { ...known, path }, isNew: false };
    throw createFolderGoneError(path);
  }
  const nested = folders.find(
    (folder) => folder.path !== path && (isWithin(path, folder.path) || isWithin(folder.path, path)),
  );
  if (nested)
    throw new UserError(
      say`${path} lies inside or around the gold folder ${nested.path}. Name that one, or a place apart.`,
    );
  const source =
    known?.role === 'exported' && !Object.hasOwn(corpus.votes.countBySource(), known.source)
      ? known.source
      : findFreeName(corpus, basename(path));
  const role = purpose === 'export' ? 'exported' : 'created';
  return { folder: { source, role, path }, isNew: true };
}

/** A path that was synced before identifies the folder. Any other folder is recognized by its lines. */
function identifyFilledFolder(
  corpus: Corpus,
  path: string,
  listing: gold.GoldListing,
  purpose: Purpose,
  { source: name, staged = [] }: SourceNaming,
): LocatedGold {
  const folders = [
    ...staged.map((folder) => ({ ...folder, lastPath: folder.path })),
    ...corpus.goldFolders.list(),
  ];
  const trusted = folders.find(({ lastPath, role }) => lastPath === path && role !== 'exported');
  const similar = trusted ? [] : findSimilarFolders(corpus, listing);
  const known =
    trusted ??
    folders.find(
      (folder) => [folder.path, folder.lastPath].includes(path) && similar.includes(folder.source),
    );
  if (purpose === 'export' && known?.role !== 'exported') {
    throw new UserError(say`${path} holds gold files already. Sync with it, or export to a new folder.`);
  }
  const identifyAs = (source: string, role: FolderRole): LocatedGold => ({
    folder: { source, role: role === 'exported' && purpose === 'sync' ? 'created' : role, path },
    isNew: false,
  });
  if (known) return identifyAs(known.source, known.role);

  const findFolder = (source: string): GoldFolder | undefined =>
    folders.find((folder) => folder.source === source);
  const candidates =
    name === undefined ? similar.slice(0, 1) : listGoldSources(corpus).filter((source) => source === name);
  const moved = candidates.find((source) => !existsSync(findFolder(source)?.path ?? ''));
  if (moved !== undefined) return identifyAs(moved, findFolder(moved)?.role ?? 'imported');
  return { ...identifyAs(findFreeName(corpus, name ?? basename(path)), 'imported'), original: similar[0] };
}
