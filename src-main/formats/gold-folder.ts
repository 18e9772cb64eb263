// HOMOGRAPH/POINTED-FORM.txt, one sentence a line, the target between two marks.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { InputError } from '../util/errors.ts';
import { fitsHomograph } from '../hebrew/pointing.ts';
import { isPointed, isWord, unpoint, withoutInvisibles } from '../hebrew/points.ts';
import { MARK, parseMarked, type Sentence } from '../hebrew/sentence.ts';
import { LIMITS, past } from '../util/limits.ts';
import { say } from '../i18n/say.ts';
import { fileAt, type Input } from './input.ts';
import { asFileName, fromFileName, isHebrew, isTaggedName } from './names.ts';
import { readText, type TextFile } from './text.ts';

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
export const pointedFormOf = (path: string): string => tidy(fromFileName(parse(path).name));
const homographOfFolder = (folder: string): string => unpoint(tidy(fromFileName(basename(folder))));

function isGoldFile(path: string): boolean {
  const name = pointedFormOf(path);
  return isPointed(name) || isTaggedName(name, homographOfFolder(dirname(path)));
}

/** What a new analysis's file is called. */
export const goldFileName = (pointed: string): string => `${asFileName(pointed)}.txt`;

/** A gold file's path within its folder, the same on every system. */
export const goldFileOf = (path: string): string => `${basename(dirname(path))}/${basename(path)}`;

/** A system's own files, and an editor's. */
export const isHidden = (name: string): boolean => /^(\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/.test(name);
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

export function homographFoldersIn(root: string): string[] {
  return visibleIn(root).filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
}

export function listGoldFiles(homographFolders: readonly string[]): GoldListing {
  return goldFilesAmong(homographFolders.flatMap(textFilesIn));
}

export function goldFilesAmong(all: readonly string[]): GoldListing {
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

/** Numbers lines from 1 as `grep -n` does: a lone CR ends none, unless the file has no LF at all. */
export function numberLines<Line extends GoldLine>(lines: readonly Line[]): [number, Line][] {
  const hasFeeds = lines.some(({ ending }) => ending.endsWith('\n'));
  let number = 1;
  return lines.map((line) => [hasFeeds && line.ending === '\r' ? number : number++, line]);
}

export function joinLines(lines: readonly GoldLine[]): string {
  return lines.map(({ text, ending }) => text + ending).join('');
}

/** Before any is kept, since a line takes far more memory than its end does. */
function checkLineCount(path: string, text: string): void {
  if (text.length <= LIMITS.homographLines) return;
  const ends = /\r\n?|\n/g;
  for (let count = 1; ends.test(text); count++)
    if (count > LIMITS.homographLines) throw new InputError(path, null, past('homographLines'));
}

export function readGoldFile(path: string, homograph: string, input: Input = fileAt(path)): GoldFile {
  const file = readText(input);
  checkLineCount(path, file.text);
  const pointed = pointedFormOf(path);
  const goodTargets = new Set([homograph]);

  const lines = splitLines(file.text).map(({ text, ending }, index) => {
    if (text.length > LIMITS.sentenceCharacters)
      throw new InputError(path, index + 1, past('sentenceCharacters'));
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
      // Only points can show that a plene letter was left out. In other scripts, case may differ.
      const mayDiffer = isPointed(target) || !isHebrew(homograph);
      if (
        ![homograph, unpoint(pointed)].includes(unpoint(target)) &&
        !(mayDiffer && fitsHomograph(target, homograph))
      ) {
        throw new InputError(path, index + 1, say`the marked word "${target}" is not ${homograph}`);
      }
      goodTargets.add(sentence.target);
    }
    return { text, ending, sentence };
  });
  return { ...file, path, pointed, lines };
}
