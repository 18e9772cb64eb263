// Puts a publication's files into a folder: all of them or none, and over no one else's.
import * as fs from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import { UserError } from '../util/errors.ts';
import { isHidden } from '../formats/names.ts';
import { toFileName } from '../formats/names.ts';
import { makeFolder, removeLeftover, removeTree, renameWithRetry, skipIfInUse } from '../util/file-system.ts';
import { say } from '../i18n/say.ts';
import { CARD_FILE, DATA_FOLDER, GOLD_FOLDER } from './dataset-files.ts';

/** A fixed name, so that the next attempt clears away what a killed one left. */
const DRAFT = '.magiah-draft';

const visibleIn = (folder: string): string[] => fs.readdirSync(folder).filter((name) => !isHidden(name));

function filesAt(path: string): string[] {
  const found = fs.lstatSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) return visibleIn(path).flatMap((name) => filesAt(join(path, name)));
  return found ? [path] : [];
}

/** The files of an earlier publication, relative to the folder. Throws unless the new one can take their place. */
function earlierFilesIn(corpus: Corpus, folder: string): string[] {
  const found = fs.statSync(folder, { throwIfNoEntry: false });
  if (!found) return [];
  if (!found.isDirectory()) throw new UserError(say`${folder} is a file. Publish into a folder.`);
  const files = [CARD_FILE, DATA_FOLDER, GOLD_FOLDER].flatMap((name) => filesAt(join(folder, name)));
  const foreign = files.find(
    (path) => !fs.lstatSync(path).isFile() || !corpus.publications.isPublishedFile(fs.readFileSync(path)),
  );
  if (foreign !== undefined) {
    throw new UserError(
      say`${foreign} was not published from this corpus, or was changed since. Move it away, or publish into another folder.`,
    );
  }
  const isOurs = files.length > 0 || corpus.publications.list().some((earlier) => earlier.folder === folder);
  if (!isOurs && visibleIn(folder).some((name) => ![DATA_FOLDER, GOLD_FOLDER].includes(name)))
    throw new UserError(say`${folder} holds other files. Publish into a new or empty folder.`);
  return files.map((path) => relative(folder, path));
}

/** The homographs that the folder's publication has. Throws unless a new one can take its place. */
export function findPublishedHomographs(corpus: Corpus, folder: string): string[] {
  const files = earlierFilesIn(corpus, folder);
  // Its files alone would miss the words that a killed attempt had moved into its draft.
  const last = corpus.publications.list().find((earlier) => earlier.folder === folder);
  const recorded = files.length > 0 || fs.existsSync(join(folder, DRAFT)) ? (last?.sentences ?? {}) : {};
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
 * Drafts every file first, and then only renames, so that a failure can be taken back. Whatever else is in the
 * folder stays, such as `.git`. `beforeChange` is the last chance to stop.
 */
export function replacePublication(
  corpus: Corpus,
  folder: string,
  files: ReadonlyMap<string, string>,
  beforeChange: () => void,
): void {
  const draft = join(folder, DRAFT);
  const created = makeFolder(folder);
  const done: [from: string, to: string][] = [];
  removeTree(draft);
  try {
    for (const [name, content] of files) {
      fs.mkdirSync(dirname(join(draft, 'new', name)), { recursive: true });
      fs.writeFileSync(join(draft, 'new', name), content, { flush: true });
    }
    beforeChange();
    // Noted first, so that whatever a crash leaves in the folder is known for the corpus's own.
    corpus.publications.recordFiles([...files.values()]);
    const moves: typeof done = [
      ...earlierFilesIn(corpus, folder).map((name): [string, string] => [
        join(folder, name),
        join(draft, 'old', name),
      ]),
      ...[...files.keys()].map((name): [string, string] => [join(draft, 'new', name), join(folder, name)]),
    ];
    for (const [from, to] of moves) {
      move(from, to);
      done.push([from, to]);
    }
  } catch (error) {
    for (const [from, to] of done.reverse()) move(to, from);
    removeLeftover(created ?? draft);
    throw error;
  }
  removeLeftover(draft);
  for (const path of visibleIn(join(folder, GOLD_FOLDER)).map((name) => join(folder, GOLD_FOLDER, name)))
    if (fs.readdirSync(path).length === 0) skipIfInUse(() => fs.rmdirSync(path));
}
