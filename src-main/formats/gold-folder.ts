// HOMOGRAPH/POINTED-FORM.txt, one sentence a line, the target between two marks.
import { readdirSync, statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { InputError } from '../errors.ts';
import { fitsHomograph } from '../hebrew/pointing.ts';
import { isPointed, isWord, unpoint, withoutInvisibles } from '../hebrew/points.ts';
import { MARK, parseMarked, type Sentence } from '../hebrew/sentence.ts';
import { say } from '../wording/say.ts';
import { readTextFile, type TextFile } from './text.ts';

export interface GoldLine {
  text: string;
  /** Empty on a last line that has none. */
  ending: string;
}

export interface GoldFile extends TextFile {
  path: string;
  /** In NFC, however the file's name is normalized. */
  pointed: string;
  /** A blank line has no sentence. */
  lines: (GoldLine & { sentence: Sentence | null })[];
}

export interface GoldListing {
  /** The paths of each homograph's files. */
  files: Map<string, string[]>;
  /** Text files among them that are named for no pointed form. */
  ignored: string[];
}

const tidy = (name: string): string => withoutInvisibles(name).trim().normalize('NFC');
const pointedFormOf = (path: string): string => tidy(parse(path).name);
const isGoldFile = (path: string): boolean => isPointed(pointedFormOf(path));

function homographOfFolder(folder: string): string {
  return unpoint(tidy(basename(folder)));
}

function visibleIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !/^(\.|~\$)/.test(name))
    .map((name) => join(folder, name));
}

const textFilesIn = (folder: string): string[] => visibleIn(folder).filter((path) => /\.txt$/i.test(path));

/** True for one homograph's folder, as against the gold folder above it. */
export function isHomographFolder(folder: string): boolean {
  return textFilesIn(folder).some(isGoldFile);
}

export function homographFoldersIn(root: string): string[] {
  return visibleIn(root).filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
}

export function listGoldFiles(homographFolders: readonly string[]): GoldListing {
  const listing: GoldListing = { files: new Map(), ignored: [] };
  for (const folder of homographFolders.filter(isHomographFolder)) {
    const homograph = homographOfFolder(folder);
    if (!isWord(homograph))
      throw new InputError(folder, null, say`a folder of gold files must be named for its homograph`);
    const paths = listing.files.get(homograph) ?? [];
    for (const path of textFilesIn(folder)) {
      if (isGoldFile(path)) paths.push(checkedName(path));
      else listing.ignored.push(path);
    }
    // By code point, so that the digits of new analyses are the same on every system.
    listing.files.set(
      homograph,
      paths.sort((a, b) => (pointedFormOf(a) < pointedFormOf(b) ? -1 : 1)),
    );
  }
  return listing;
}

function checkedName(path: string): string {
  if (!isWord(pointedFormOf(path))) {
    throw new InputError(path, null, say`a gold file must be named for one pointed form and nothing else`);
  }
  return path;
}

export function splitLines(text: string): GoldLine[] {
  return Array.from(text.matchAll(/(?=[^])([^\r\n]*)(\r\n|\n|\r|$)/g), ([, line = '', ending = '']) => ({
    text: line,
    ending,
  }));
}

export function joinLines(lines: readonly GoldLine[]): string {
  return lines.map(({ text, ending }) => text + ending).join('');
}

export function readGoldFile(path: string, homograph: string): GoldFile {
  const file = readTextFile(path);
  const pointed = pointedFormOf(path);
  const goodTargets = new Set([homograph]);

  const lines = splitLines(file.text).map(({ text, ending }, index) => {
    const sentence = parseMarked(text);
    if (!sentence && withoutInvisibles(text).trim() !== '') {
      const marks = text.split(MARK).length - 1;
      throw new InputError(
        path,
        index + 1,
        say`the target must stand between two ${MARK} marks, and this line has ${marks || say`none`}`,
      );
    }
    if (sentence && !goodTargets.has(sentence.target)) {
      const target = tidy(sentence.target);
      if (
        ![homograph, unpoint(pointed)].includes(unpoint(target)) &&
        !(isPointed(target) && fitsHomograph(target, homograph))
      ) {
        throw new InputError(path, index + 1, say`the marked word "${target}" is not ${homograph}`);
      }
      goodTargets.add(sentence.target);
    }
    return { text, ending, sentence };
  });
  return { ...file, path, pointed, lines };
}
