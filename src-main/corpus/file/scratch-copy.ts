import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { join, toNamespacedPath } from 'node:path';
import { say } from '../../i18n/say.ts';
import { toFailure, UserError } from '../../util/errors.ts';
import { removeLeftover, removeTree } from '../../util/file-system.ts';
import { userPath } from '../../util/paths.ts';
import { Corpus } from '../corpus.ts';
import { openDatabase } from './connection.ts';
import { quickCheck } from './integrity.ts';
import { snapshot } from './snapshot.ts';
import { hasStaleWal } from './stale-wal.ts';

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/**
 * Opens a copy of a corpus, in the newest format, on behalf of the corpus at the path `owner`.
 * The original is only read, so it may be old, read-only or in use. A damaged one is refused.
 */
export function withScratchCopy<Result>(path: string, owner: string, use: (copy: Corpus) => Result): Result {
  // One folder for each owner, so that its next copy clears away what a killed job left.
  const scratch = userPath('cache', 'copies', hash('sha256', owner).slice(0, 16));
  removeTree(scratch);
  fs.mkdirSync(scratch, { recursive: true });
  let copy: Corpus | undefined;
  try {
    copy = openCopy(path, join(scratch, 'copy.magiah'));
    return use(copy);
  } finally {
    copy?.close();
    removeLeftover(scratch);
  }
}

function openCopy(path: string, copy: string): Corpus {
  try {
    // SQLite would leave files beside a closed corpus, even to read it. An open one has data in its WAL too.
    const realPath = fs.realpathSync(path);
    if (fs.existsSync(`${realPath}-wal`) && !hasStaleWal(realPath)) snapshot(path, copy);
    else fs.copyFileSync(path, copy, fs.constants.COPYFILE_FICLONE);
    fs.chmodSync(copy, 0o600);
    if (quickCheck(copy) === 'damaged')
      throw new UserError(say`${path} is damaged. Check it, or restore it from a backup.`);
    return new Corpus(copy, { isScratch: true });
  } catch (error) {
    const { kind, message } = toFailure(error);
    throw kind === 'user' ? new UserError(message.replaceAll(copy, () => path)) : error;
  }
}

/** Opens a copy of an open corpus for a preview to write to, and then deletes it. Any number can run at once. */
export async function withPreviewCopy<Result>(
  path: string,
  use: (copy: Corpus) => Result | Promise<Result>,
): Promise<Result> {
  const folder = userPath('cache', 'copies');
  fs.mkdirSync(folder, { recursive: true });
  removeAbandonedPreviews(folder);
  const scratch = fs.mkdtempSync(join(folder, 'preview-'));
  let copy: Corpus | undefined;
  try {
    const copyPath = join(scratch, 'copy.magiah');
    await copyPages(path, copyPath);
    copy = new Corpus(copyPath, { isScratch: true, previewOf: path });
    return await use(copy);
  } finally {
    copy?.close();
    removeLeftover(scratch);
  }
}

/** A process that is killed in mid-preview leaves its copy. */
function removeAbandonedPreviews(folder: string): void {
  for (const name of fs.globSync('preview-*', { cwd: folder })) {
    const stats = fs.statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) removeLeftover(join(folder, name));
  }
}

/** SQLite's online backup, in one step: a backup in several starts again whenever a decision is saved. */
async function copyPages(path: string, copy: string): Promise<void> {
  const database = openDatabase(path, { readonly: true, fileMustExist: true });
  try {
    await database.backup(toNamespacedPath(copy), { progress: ({ totalPages }) => 2 * totalPages });
  } finally {
    database.close();
  }
}
