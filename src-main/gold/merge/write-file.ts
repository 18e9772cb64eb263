// Writes a gold file with optimistic concurrency: the file is replaced only if it is still as it was read.
import { accessSync, closeSync, constants, existsSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { replaceFile } from '../../formats/replace-file.ts';
import { canEncode, encodeText, readTextFile, type TextFile } from '../../formats/text.ts';
import { say } from '../../i18n/say.ts';
import { toFailure, UserError } from '../../util/errors.ts';
import { retryWhileInUse } from '../../util/file-system.ts';

export interface FileAsRead extends TextFile {
  path: string;
  exists: boolean;
}

export const createFolderGoneError = (path: string): UserError =>
  new UserError(
    say`The gold folder ${path} has gone. Put it back, sync with its new place, or export a new one there.`,
  );

export function refuseIfEdited({ path, exists, text }: FileAsRead): void {
  if (existsSync(path) !== exists || (exists && readTextFile(path).text !== text)) {
    throw new UserError(say`${path} changed during the sync, and was left as it is. Sync again.`);
  }
}

export function refuseIfLocked({ path, exists }: FileAsRead): void {
  if (!exists) return;
  for (const each of [path, dirname(path)]) accessSync(each, constants.W_OK);
  // Only an attempt shows that Word or Excel is holding the file.
  retryWhileInUse(() => closeSync(openSync(path, 'r+')));
}

export function replaceText(file: FileAsRead, text: string): void {
  if (!canEncode(text, file.encoding))
    throw new UserError(
      say`${file.path} cannot hold a line that belongs in it. Save it as UTF-8, and sync again.`,
    );
  replaceFile(
    file.path,
    (append) => append(encodeText({ ...file, text })),
    () => refuseIfEdited(file),
  );
}

/** Adds to a file system error what became of the folder, and what to do. */
export function explainFailure(error: unknown, { path }: GoldFolder): unknown {
  const { kind, message } = toFailure(error);
  if (kind !== 'user') return error;
  if (!existsSync(path)) return createFolderGoneError(path);
  if (error instanceof UserError) return error;
  return new UserError(
    say`The sync stopped before its end, and lost nothing. Mend this, and sync again. ${message}`,
  );
}
