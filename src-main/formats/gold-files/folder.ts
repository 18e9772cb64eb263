// Where gold files lie: HOMOGRAPH/POINTED-FORM.txt.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { InputError } from '../../util/errors.ts';
import { isPointed, isWord, unpoint, stripInvisibles } from '../../hebrew/points.ts';
import { say } from '../../i18n/say.ts';
import { toFileName, fromFileName, isHidden, isTaggedName } from '../names.ts';

export interface GoldListing {
  /** The paths of each homograph's files. */
  files: Map<string, string[]>;
  /** Text files among them that are named for no pointed form. */
  ignored: string[];
}

export const normalizeName = (name: string): string => stripInvisibles(name).trim().normalize('NFC');
export const toPointedForm = (path: string): string => normalizeName(fromFileName(parse(path).name));
const homographOfFolder = (folder: string): string => unpoint(normalizeName(fromFileName(basename(folder))));

function isGoldFile(path: string): boolean {
  const name = toPointedForm(path);
  return isPointed(name) || isTaggedName(name, homographOfFolder(dirname(path)));
}

/** What a new analysis's file is called. */
export const toGoldFileName = (pointed: string): string => `${toFileName(pointed)}.txt`;

/** A gold file's path within its folder, the same on every system. */
export const toRelativeGoldPath = (path: string): string => `${basename(dirname(path))}/${basename(path)}`;

const isText = (path: string): boolean => /\.txt$/i.test(path);

function visibleIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !isHidden(name))
    .map((name) => join(folder, name));
}

const textFilesIn = (folder: string): string[] => visibleIn(folder).filter(isText);

/** True for one homograph's folder, as against the gold folder above it. */
export function isHomographFolder(folder: string): boolean {
  return textFilesIn(folder).some(isGoldFile);
}

export function listSubfolders(root: string): string[] {
  return visibleIn(root).filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
}

export function listGoldFiles(homographFolders: readonly string[]): GoldListing {
  return groupGoldFiles(homographFolders.flatMap(textFilesIn));
}

export function groupGoldFiles(all: readonly string[]): GoldListing {
  const listing: GoldListing = { files: new Map(), ignored: [] };
  for (const [folder, texts] of Map.groupBy(all.filter(isText), (path) => dirname(path))) {
    if (!texts.some(isGoldFile)) continue;
    const homograph = homographOfFolder(folder);
    if (!isWord(homograph))
      throw new InputError(folder, null, say`a folder of gold files must be named for its homograph`);
    const paths = listing.files.get(homograph) ?? [];
    for (const path of texts) {
      if (isGoldFile(path)) paths.push(checkedName(path));
      else listing.ignored.push(path);
    }
    // By code point, so that the digits of new analyses are the same on every system.
    listing.files.set(
      homograph,
      paths.sort((a, b) => (toPointedForm(a) < toPointedForm(b) ? -1 : 1)),
    );
  }
  return listing;
}

function checkedName(path: string): string {
  if (!isWord(toPointedForm(path))) {
    throw new InputError(path, null, say`a gold file must be named for one pointed form and nothing else`);
  }
  return path;
}
