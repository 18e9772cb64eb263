import { say } from '../../i18n/say.ts';
import { isCorpusPath, streamBytes } from '../input.ts';
import { readBom } from '../text.ts';

export const CHUNK_BYTES = 256 * 1024;

/** The message is the warning that says why a file is skipped. */
export class SkippedFile extends Error {}

/** A text file's bytes, in its own encoding. Throws `SkippedFile`, before the first chunk, for a binary file. */
export async function* streamTextBytes(
  path: string,
  onRead: (bytes: number) => void,
): AsyncGenerator<Buffer> {
  const skipped = () =>
    new SkippedFile(
      say`${path} was skipped: it is a binary file, not text. Unpack an archive first, and save a document as plain text.`,
    );
  // Closing any handle on an open database would drop this process's locks on it.
  if (isCorpusPath(path)) throw skipped();
  let isFirst = true;
  for await (const chunk of streamBytes(path, CHUNK_BYTES, onRead)) {
    if (isFirst && !readBom(chunk) && chunk.includes(0)) throw skipped();
    isFirst = false;
    yield chunk;
  }
}
