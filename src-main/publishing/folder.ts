// Writes a publication's files into a folder, all or none, and never over a file that Magiah did not publish.
import * as fs from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import { isHidden, toFileName } from '../formats/names.ts';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';
import { makeFolder, removeLeftover, removeTree, renameWithRetry, skipIfInUse } from '../util/file-system.ts';
import { CARD_FILE, DATA_FOLDER, GOLD_FOLDER } from './dataset-files.ts';

/** The staging folder. Its name is fixed, so that the next attempt clears what a killed one left. */
const STAGING_FOLDER = '.magiah-draft';

const listVisible = (folder: string): string[] => fs.readdirSync(folder).filter((name) => !isHidden(name));

function listFiles(path: string): string[] {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return listVisible(path).flatMap((name) => listFiles(join(path, name)));
  return stats ? [path] : [];
}

/** The files of an earlier publication, relative to the folder. Throws unless the new one can take their place. */
function listPublishedFiles(corpus: Corpus, folder: string): string[] {
  const stats = fs.statSync(folder, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) throw new UserError(say`${folder} is a file. Publish into a folder.`);
  const files = [CARD_FILE, DATA_FOLDER, GOLD_FOLDER].flatMap((name) => listFiles(join(folder, name)));
  const foreign = files.find(
    (path) => !fs.lstatSync(path).isFile() || !corpus.publications.isPublishedFile(fs.readFileSync(path)),
  );
  if (foreign !== undefined) {
    throw new UserError(
      say`${foreign} was not published from this corpus, or was changed since. Move it away, or publish into another folder.`,
    );
  }
  const isOurs = files.length > 0 || corpus.publications.list().some((earlier) => earlier.folder === folder);
  if (!isOurs && listVisible(folder).some((name) => ![DATA_FOLDER, GOLD_FOLDER].includes(name)))
    throw new UserError(say`${folder} holds other files. Publish into a new or empty folder.`);
  return files.map((path) => relative(folder, path));
}

/** The homographs that the folder's publication has. Throws unless a new one can take its place. */
export function findPublishedHomographs(corpus: Corpus, folder: string): string[] {
  const files = listPublishedFiles(corpus, folder);
  // The files alone would miss the homographs that a killed attempt had moved into the staging folder.
  const last = corpus.publications.list().find((earlier) => earlier.folder === folder);
  const recorded =
    files.length > 0 || fs.existsSync(join(folder, STAGING_FOLDER)) ? (last?.sentences ?? {}) : {};
  return corpus.inventory
    .listHomographsWithWithdrawn()
    .map(({ form }) => form)
    .filter(
      (form) =>
        Object.hasOwn(recorded, form) ||
        files.some((file) => file.normalize().startsWith(join(GOLD_FOLDER, toFileName(form)) + sep)),
    );
}

function move(from: string, to: string): void {
  makeFolder(dirname(to));
  renameWithRetry(from, to);
}

/**
 * Stages every file first and then only renames, so that a failure can be rolled back. Anything else in the folder
 * stays, such as `.git`. `beforeChange` is the last chance to cancel.
 */
export function replacePublication(
  corpus: Corpus,
  folder: string,
  files: ReadonlyMap<string, string>,
  beforeChange: () => void,
): void {
  const staging = join(folder, STAGING_FOLDER);
  const created = makeFolder(folder);
  const done: [from: string, to: string][] = [];
  const moveEach = (names: Iterable<string>, fromFolder: string, toFolder: string): void => {
    for (const name of names) {
      const [from, to] = [join(fromFolder, name), join(toFolder, name)];
      move(from, to);
      done.push([from, to]);
    }
  };
  removeTree(staging);
  try {
    for (const [name, content] of files) {
      fs.mkdirSync(dirname(join(staging, 'new', name)), { recursive: true });
      fs.writeFileSync(join(staging, 'new', name), content, { flush: true });
    }
    beforeChange();
    // Recorded before the renames, so that whatever a crash leaves in the folder is recognized as this corpus's.
    corpus.publications.recordFiles([...files.values()]);
    moveEach(listPublishedFiles(corpus, folder), folder, join(staging, 'old'));
    moveEach(files.keys(), join(staging, 'new'), folder);
  } catch (error) {
    for (const [from, to] of done.reverse()) move(to, from);
    removeLeftover(created ?? staging);
    throw error;
  }
  removeLeftover(staging);
  for (const path of listVisible(join(folder, GOLD_FOLDER)).map((name) => join(folder, GOLD_FOLDER, name)))
    if (fs.readdirSync(path).length === 0) skipIfInUse(() => fs.rmdirSync(path));
}
