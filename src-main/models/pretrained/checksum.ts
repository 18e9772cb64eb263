import { createHash, hash } from 'node:crypto';
import { createReadStream, readFileSync } from 'node:fs';

const CHUNK_BYTES = 4 << 20;
const SHA256_DIGITS = 64;

/** A SHA-1 or a SHA-256, in hexadecimal. */
export const HASH = /^(?:[\da-f]{40}|[\da-f]{64})$/;

/** A file's SHA-256. `progress` is given the number of bytes read, and may throw to stop. */
export async function hashFile(path: string, progress?: (bytes: number) => void): Promise<string> {
  const digest = createHash('sha256');
  const stream = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  for await (const chunk of stream) {
    digest.update(chunk as Buffer);
    progress?.(stream.bytesRead);
  }
  return digest.digest('hex');
}

/** The hub states a large file's SHA-256, and a small one's id in Git. */
export function matchesChecksum(path: string, sha256: string, stated: string): boolean {
  if (stated.length === SHA256_DIGITS) return sha256 === stated;
  const content = readFileSync(path);
  return hash('sha1', Buffer.concat([Buffer.from(`blob ${content.length}\0`), content])) === stated;
}
