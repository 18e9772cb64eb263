// Every export writes its file through here, so that none replaces someone's work unasked.
import { createHash, hash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';
import { userPath } from '../util/paths.ts';
import { openInput, isCorpusPath } from './input.ts';
import { replaceFile } from './replace-file.ts';

const BLOCK_BYTES = 1 << 20;

export interface ExportTarget {
  path: string;
  /** The user has agreed to replace whatever file is there. */
  overwrite?: boolean | undefined;
}

/** The target's full path. Throws if it is named like a corpus, or is the exported corpus under any name. */
export function resolveExportPath(corpusPath: string, target: ExportTarget): string {
  const path = resolve(target.path);
  const [own, other] = [corpusPath, path].map((file) =>
    fs.statSync(file, { bigint: true, throwIfNoEntry: false }),
  );
  if (isCorpusPath(path) || (other && other.dev === own?.dev && other.ino === own.ino))
    throw new UserError(say`An export cannot take the place of a corpus: ${path}`);
  return path;
}

/**
 * Returns the full path. Without `overwrite`, replaces only an empty file, one with the same bytes, or this corpus's
 * last export to that path if it is unchanged, which a cached hash (the receipt) shows.
 */
export function writeExport(
  corpusPath: string,
  target: ExportTarget,
  chunks: Iterable<string | Uint8Array>,
): string {
  const path = resolveExportPath(corpusPath, target);
  const receipt = userPath('cache', 'exports', hash('sha256', JSON.stringify([corpusPath, path])));
  const written = createHash('sha256');
  const digest = (): string => written.copy().digest('hex');
  replaceFile(
    path,
    (append) => {
      for (const chunk of chunks) {
        append(chunk);
        written.update(chunk);
      }
    },
    () => {
      if (target.overwrite || isVacant(path) || [digest(), readReceipt(receipt)].includes(hashFile(path)))
        return;
      throw new UserError(
        say`${path} exists, and is not an unchanged export of this corpus. Choose another name, or replace it with --overwrite.`,
      );
    },
  );
  fs.mkdirSync(dirname(receipt), { recursive: true });
  fs.writeFileSync(receipt, digest());
  return path;
}

function isVacant(path: string): boolean {
  return !fs.existsSync(path) || openInput(path).size === 0;
}

function readReceipt(path: string): string | null {
  return fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : null;
}

function hashFile(path: string): string {
  const [file, digest] = [openInput(path), createHash('sha256')];
  for (let start = 0; start < file.size; start += BLOCK_BYTES)
    digest.update(file.bytes(start, start + BLOCK_BYTES));
  return digest.digest('hex');
}
