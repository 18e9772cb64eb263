// Where gold files lie: HOMOGRAPH/POINTED-FORM.txt.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { isPointed, isWord, unpoint, stripInvisibles } from '../../hebrew/points.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { toFileName, fromFileName, isHidden, isTaggedName } from '../names.ts';

export interface GoldListing {
  /** The paths of each homograph's files. */
  files: Map<string, string[]>;
  /** Text files beside them that are not named for an analysis. */
  ignored: string[];
}

export const normalizeName = (name: string): string => stripInvisibles(name).trim().normalize('NFC');
export const toPointedForm = (path: string): string => normalizeName(fromFileName(parse(path).name));
const toHomograph = (folder: string): string => unpoint(normalizeName(fromFileName(basename(folder))));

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
  return groupGoldFiles(homographFolders.flatMap(listTextFiles));
}

export function groupGoldFiles(all: readonly string[]): GoldListing {
  const listing: GoldListing = { files: new Map(), ignored: [] };
  for (const [folder, texts] of Map.groupBy(all.filter(isText), (path) => dirname(path))) {
    if (!texts.some(isGoldFile)) continue;
    const homograph = toHomograph(folder);
    if (!isWord(homograph))
      throw new InputError(folder, null, say`a folder of gold files must be named for its homograph`);
    const paths = listing.files.get(homograph) ?? [];
    for (const path of texts) {
      if (!isGoldFile(path)) listing.ignored.push(path);
      else if (isWord(toPointedForm(path))) paths.push(path);
      else
        throw new InputError(
          path,
          null,
          say`a gold file must be named for one pointed form and nothing else`,
        );
    }
    // By code point, so that the digits of new analyses are the same on every system.
    paths.sort((a, b) => (toPointedForm(a) < toPointedForm(b) ? -1 : 1));
    listing.files.set(homograph, paths);
  }
  return listing;
}
