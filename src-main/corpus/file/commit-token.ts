// Every commit leaves a random token in the corpus, beside the one before it. The chain of tokens says whether a
// write-ahead log continues from a given file, which SQLite itself never checks.
import type Database from 'better-sqlite3';
import type { Connection } from './connection.ts';

/** Marks the token's place in a page. It is invalid UTF-8, so no stored text can hold it. */
const MARKER = Buffer.from('ff4d474948544bfe', 'hex');
const TOKEN_BYTES = 8;

const ADVANCE = `UPDATE commit_token SET number = number + 1,
  bytes = unhex(hex(substr(bytes, 1, 8)) || hex(substr(bytes, 17)) || hex(randomblob(8)))`;

export function advanceCommitToken(db: Connection): void {
  db.run(ADVANCE);
}

/** For a vacuumed copy, whose pages are laid out anew and fit no log of the original. */
export function renewCommitToken(database: Database.Database): void {
  if (database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'commit_token'").get())
    database.exec(ADVANCE);
}

/** Null for any page but the token's. */
export function findCommitTokens(page: Buffer): { previous: string; current: string } | null {
  const markerAt = page.indexOf(MARKER);
  if (markerAt < 0) return null;
  const readToken = (start: number): string => page.toString('hex', start, start + TOKEN_BYTES);
  const start = markerAt + MARKER.length;
  return { previous: readToken(start), current: readToken(start + TOKEN_BYTES) };
}
