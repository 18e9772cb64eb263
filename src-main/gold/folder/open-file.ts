// A gold folder's file while a sync writes it.
import { existsSync, mkdirSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { joinLines } from '../../formats/gold-files/file.ts';
import { retryWhileInUse, skipIfInUse } from '../../util/file-system.ts';
import { refuseIfEdited, replaceText, type FileAsRead } from '../merge/write-file.ts';
import type { Line } from './lines.ts';

export interface OpenFile extends FileAsRead {
  lines: Line[];
}

export function rewriteFile(file: OpenFile, lines: Line[]): OpenFile {
  const next = { ...file, exists: true, lines, text: joinLines(lines) };
  // Not recursive: a gold folder that has gone must not come back half full.
  if (!file.exists && !existsSync(dirname(file.path))) mkdirSync(dirname(file.path));
  replaceText(file, next.text);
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
