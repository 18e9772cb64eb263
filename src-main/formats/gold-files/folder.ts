// Where gold files lie: HOMOGRAPH/POINTED-FORM.txt.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { toFormerWord } from '../../hebrew/former-text.ts';
import type { HomographIndex } from '../../hebrew/homograph-index.ts';
import { isPointed } from '../../hebrew/points.ts';
import { stripFormatting } from '../../hebrew/variants.ts';
import { toFileName, fromFileName, isHidden, isTaggedName } from '../names.ts';

export interface GoldListing {
  /** The paths of each homograph's files. */
  files: Map<string, string[]>;
  /** Text files beside them that are not named for an analysis. */
  ignored: string[];
  /** The text files in the gold folder's other subfolders. */
  elsewhere: string[];
}

/** Deep enough for a copy of the whole gold folder inside a homograph's. */
const NESTED_LEVELS = 2;

export const normalizeName = (name: string): string => stripFormatting(name).trim().normalize('NFC');
export const toPointedForm = (path: string): string => normalizeName(fromFileName(parse(path).name));
/** Keeps all that a homograph of an earlier format may have, until `respellHomographs`. */
const toHomograph = (folder: string): string => toFormerWord(fromFileName(basename(folder)));

function isGoldFile(path: string): boolean {
  const name = toPointedForm(path);
  return isPointed(name) || isTaggedName(name, toHomograph(dirname(path)));
}

export const toGoldFileName = (pointed: string): string => `${toFileName(pointed)}.txt`;

/** A gold file's path within its folder, the same on every system. */
export const toRelativeGoldPath = (path: string): string => `${basename(dirname(path))}/${basename(path)}`;

const isText = (path: string): boolean => /\.txt$/i.test(path);

function listVisible(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !isHidden(name))
    .map((name) => join(folder, name));
}

const listTextFiles = (folder: string): string[] => listVisible(folder).filter(isText);

/** True for one homograph's folder, false for the gold folder above it. */
export function isHomographFolder(folder: string): boolean {
  return listTextFiles(folder).some(isGoldFile);
}

export function listSubfolders(root: string): string[] {
  return listVisible(root).filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
}

export function listGoldFiles(homographFolders: readonly string[]): GoldListing {
  const nested = homographFolders.flatMap((folder) => listNestedFiles(folder, NESTED_LEVELS));
  return groupGoldFiles(homographFolders.flatMap(listTextFiles), nested);
}

function listNestedFiles(folder: string, levels: number): string[] {
  if (levels === 0) return [];
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !isHidden(entry.name))
      .map(({ name }) => join(folder, name))
      .flatMap((path) => [...listTextFiles(path), ...listNestedFiles(path, levels - 1)]);
  } catch {
    // A subfolder that cannot be read is no part of the gold.
    return [];
  }
}

/** Whether each name fits its folder is for `refuseStrayCopies` to say. `others` are any more files under the gold folder. */
export function groupGoldFiles(all: readonly string[], others: readonly string[] = []): GoldListing {
  const [files, ignored] = [new Map<string, string[]>(), [] as string[]];
  const elsewhere = new Set([...all, ...others].filter(isText));
  for (const [folder, texts] of Map.groupBy(all.filter(isText), (path) => dirname(path))) {
    if (!texts.some(isGoldFile)) continue;
    const homograph = toHomograph(folder);
    const paths = files.get(homograph) ?? [];
    for (const path of texts) {
      (isGoldFile(path) ? paths : ignored).push(path);
      elsewhere.delete(path);
    }
    files.set(homograph, sortByForm(paths));
  }
  return { files, ignored, elsewhere: [...elsewhere] };
}

/** By code point, so that the digits of new analyses are the same on every system. */
const sortByForm = (paths: readonly string[]): string[] =>
  paths.toSorted((a, b) => (toPointedForm(a) < toPointedForm(b) ? -1 : 1));

/** Lists each folder's files under the corpus's spelling of its homograph. */
export function respellHomographs(listing: GoldListing, homographs: HomographIndex): GoldListing {
  const files = new Map<string, string[]>();
  for (const [name, paths] of listing.files) {
    const homograph = homographs.resolve(name);
    files.set(homograph, sortByForm([...(files.get(homograph) ?? []), ...paths]));
  }
  return { ...listing, files };
}
