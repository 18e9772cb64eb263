// Writes a gold file with optimistic concurrency: the file is replaced only if it is still as it was read.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmdirSync,
  unlinkSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { joinLines } from '../../formats/gold-files/file.ts';
import { replaceFile } from '../../formats/replace-file.ts';
import { canEncode, encodeText, readTextFile, type TextFile } from '../../formats/text.ts';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { retryWhileInUse, skipIfInUse } from '../../util/file-system.ts';
import type { Line } from './lines.ts';

export interface OpenFile extends TextFile {
  path: string;
  exists: boolean;
  lines: Line[];
}

function refuseIfEdited({ path, exists, text }: OpenFile): void {
  if (existsSync(path) !== exists || (exists && readTextFile(path).text !== text)) {
    throw new UserError(say`${path} changed during the sync, and was left as it is. Sync again.`);
  }
}

export function refuseIfLocked({ path, exists }: OpenFile): void {
  if (!exists) return;
  for (const each of [path, dirname(path)]) accessSync(each, constants.W_OK);
  // Only an attempt shows that Word or Excel is holding the file.
  retryWhileInUse(() => closeSync(openSync(path, 'r+')));
}

export function rewriteFile(file: OpenFile, lines: Line[]): OpenFile {
  const next = { ...file, exists: true, lines, text: joinLines(lines) };
  if (!canEncode(next.text, next.encoding))
    throw new UserError(
      say`${file.path} cannot hold a line that belongs in it. Save it as UTF-8, and sync again.`,
    );
  // Not recursive: a gold folder that has gone must not come back half full.
  if (!file.exists && !existsSync(dirname(file.path))) mkdirSync(dirname(file.path));
  replaceFile(
    file.path,
    (append) => append(encodeText(next)),
    () => refuseIfEdited(file),
  );
  return next;
}

export function deleteFile(file: OpenFile): OpenFile {
  retryWhileInUse(() => {
    refuseIfEdited(file);
    unlinkSync(file.path);
  });
  if (readdirSync(dirname(file.path)).length === 0) skipIfInUse(() => rmdirSync(dirname(file.path)));
  return { ...file, exists: false, lines: [], text: '' };
}
