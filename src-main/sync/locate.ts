// Which of the corpus's gold folders a path means.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import type { GoldFolder } from '../corpus/gold.ts';
import { identify } from '../corpus/occurrences.ts';
import { UserError } from '../errors.ts';
import * as gold from '../formats/gold-folder.ts';
import { casesOf } from '../review/dossier.ts';
import { baseOf } from './base.ts';

/** A gold folder as it is on the disk now. */
export interface Site extends gold.GoldListing {
  folder: GoldFolder;
  isNew: boolean;
  /** False where the path named one homograph's folder. */
  isWhole: boolean;
  /** That one, or all of the corpus's and the folder's. */
  homographs: string[];
}

export function locate(
  corpus: Corpus,
  given: string,
  purpose: 'import' | 'sync' | 'export',
  name?: string,
): Site {
  const path = canonical(resolve(given));
  const exists = existsSync(path);
  if (exists && !statSync(path).isDirectory()) throw new UserError(`${path} is a file, not a gold folder.`);
  const isOneHomograph = exists && gold.isHomographFolder(path);
  const root = isOneHomograph ? dirname(path) : path;
  const listing = gold.listGoldFiles(isOneHomograph ? [path] : exists ? gold.homographFoldersIn(root) : []);
  const isEmpty = listing.files.size === 0;
  const known = corpus.gold.folders().find((folder) => folder.path === root);
  const site = (folder: GoldFolder, isNew: boolean): Site => ({
    ...listing,
    folder,
    isNew,
    isWhole: !isOneHomograph,
    homographs: [
      ...new Set([...listing.files.keys(), ...(isOneHomograph ? [] : corpus.inventory.forms())]),
    ].sort(),
  });

  if (isEmpty && purpose === 'import') {
    throw new UserError(
      `${path} holds no gold files. A gold folder is laid out as HOMOGRAPH/POINTED-FORM.txt.`,
    );
  }
  if (isEmpty && (!known || known.role === 'exported' || purpose === 'export')) {
    return site(
      {
        source: freeName(corpus, basename(root)),
        role: purpose === 'export' ? 'exported' : 'created',
        path: root,
        syncedAt: 0,
      },
      true,
    );
  }
  if (purpose === 'export' && known?.role !== 'exported') {
    throw new UserError(`${path} holds gold files already. Sync with it, or export to a new folder.`);
  }
  if (!exists) {
    throw new UserError(
      `The gold folder ${path} has gone. Put it back, sync with its new place, or export a new one there.`,
    );
  }
  if (known)
    return site(
      known.role === 'exported' && purpose === 'sync' ? { ...known, role: 'created' } : known,
      false,
    );
  const moved = movedFolder(corpus, listing, name);
  return site(
    {
      source: moved?.source ?? freeName(corpus, name ?? basename(root)),
      role: moved?.role ?? 'imported',
      path: root,
      syncedAt: 0,
    },
    false,
  );
}

/** The real path, also of something that does not exist yet. */
function canonical(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(canonical(dirname(path)), basename(path));
}

function freeName(corpus: Corpus, wish: string): string {
  const taken = new Set(corpus.votes.sources().map(({ name }) => name));
  let name = wish;
  for (let n = 2; taken.has(name); n++) name = `${wish} (${n})`;
  return name;
}

/** A gold source whose folder has gone is this one, if the user names it or the two hold mostly the same lines. */
function movedFolder(
  corpus: Corpus,
  { files }: gold.GoldListing,
  name: string | undefined,
): Pick<GoldFolder, 'source' | 'role'> | undefined {
  const folders = new Map(corpus.gold.folders().map((folder) => [folder.source, folder]));
  const homeless = corpus.votes.sources().flatMap(({ name: source, kind }) => {
    const { role = 'imported', path = '' } = folders.get(source) ?? {};
    return kind === 'gold' && role !== 'exported' && !existsSync(path) ? [{ source, role }] : [];
  });
  if (name !== undefined || homeless.length === 0) return homeless.find(({ source }) => source === name);

  const known = new Set(corpus.inventory.forms());
  const [homograph, paths] = files.entries().find(([form]) => known.has(form)) ?? [];
  if (homograph === undefined || !paths) return undefined;
  const lines = paths.flatMap((path) => gold.readGoldFile(path, homograph).lines);
  const here = new Set(lines.flatMap(({ sentence }) => (sentence ? [identify(homograph, sentence).id] : [])));
  const cases = casesOf(corpus, { homograph });
  return homeless.find(({ source }) => {
    const there = new Set(cases.filter((found) => baseOf(found, source).length > 0).map(({ id }) => id));
    return here.intersection(there).size > here.union(there).size / 2;
  });
}
