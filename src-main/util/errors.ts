import { say } from '../i18n/say.ts';

/** A failure that the user can mend. Its message is shown as it is, with no stack. */
export class UserError extends Error {
  override name = 'UserError';
}

/** Bad input, named by file, line (from 1) and cause. */
export class InputError extends UserError {
  readonly file: string;
  readonly line: number | null;

  constructor(file: string, line: number | null, cause: string) {
    super(line === null ? say`${file}: ${cause}` : say`${file}, line ${line}: ${cause}`);
    this.file = file;
    this.line = line;
  }
}

export class Cancelled extends Error {
  override name = 'Cancelled';
}

/** The window that asked shows a corpus that is no longer the open one. */
export class Superseded extends Error {
  override name = 'Superseded';
}

export interface Failure {
  /** `user`: the message says what to mend. `fault`: a defect of Magiah's. */
  kind: 'user' | 'cancelled' | 'superseded' | 'fault';
  message: string;
}

/** Errors travel as values, since neither threads, IPC nor HTTP keep an exception whole. */
export type Reply<Value = unknown> = { ok: true; value: Value } | { ok: false; failure: Failure };

/** What the system's and SQLite's error codes mean to a user. */
const CAUSES: Record<string, (() => string) | undefined> = {
  ENOENT: () => say`There is no such file or folder`,
  ENOTDIR: () => say`This is not a folder`,
  EISDIR: () => say`This is a folder, not a file`,
  EACCES: () => say`Permission is denied`,
  EPERM: () => say`Permission is denied, or another program has the file open`,
  EBUSY: () => say`Another program has the file open`,
  EROFS: () => say`The disk is read-only`,
  ENOSPC: () => say`The disk is full`,
  EDQUOT: () => say`Your quota on the disk is used up`,
  EFBIG: () => say`The file is larger than the disk or the system allows`,
  EIO: () => say`The disk could not be read or written. It may be full, or disconnected`,
  ENAMETOOLONG: () => say`The name is too long`,
  SQLITE_FULL: () => say`The disk is full`,
  SQLITE_BUSY: () => say`Another program is holding the corpus locked`,
  SQLITE_CANTOPEN: () => say`The corpus cannot be opened. Check its permissions and those of its folder`,
  SQLITE_READONLY: () => say`The corpus or its folder is read-only`,
  SQLITE_CORRUPT: () => say`The corpus file is damaged`,
  SQLITE_IOERR: () => say`The disk could not be read or written. It may be full, or disconnected`,
};

export function toFailure(error: unknown): Failure {
  if (error instanceof UserError) return { kind: 'user', message: error.message };
  if (error instanceof Cancelled) return { kind: 'cancelled', message: error.message };
  if (error instanceof Superseded) return { kind: 'superseded', message: error.message };
  const {
    code = '',
    path,
    message = String(error),
  } = Object(error) as { code?: unknown; path?: string; message?: string };
  // SQLite's extended codes add a third part.
  const cause = CAUSES[String(code).split('_', 2).join('_')]?.();
  return cause
    ? { kind: 'user', message: path ? `${cause}: ${path}` : `${cause}.` }
    : { kind: 'fault', message };
}

export function toError({ kind, message }: Failure): Error {
  return new { user: UserError, cancelled: Cancelled, superseded: Superseded, fault: Error }[kind](message);
}

/** Null for a failure that the user can mend. For a look at a file whose fault another reader will report. */
export function unlessUnreadable<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (toFailure(error).kind === 'user') return null;
    throw error;
  }
}
