import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';

const CHUNK_BYTES = 4 << 20;

/** `progress` hears how many bytes have been read, and may throw to stop. */
export async function sha256Of(path: string, progress?: (bytes: number) => void): Promise<string> {
  const hash = createHash('sha256');
  const stream = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  for await (const chunk of stream) {
    hash.update(chunk as Buffer);
    progress?.(stream.bytesRead);
  }
  return hash.digest('hex');
}
