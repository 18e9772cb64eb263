// Word vectors from word2vec's and fastText's files. These run to gigabytes, so they are streamed.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../../util/errors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { say } from '../../i18n/say.ts';
import { openInput } from '../input.ts';
import { ByteReader } from './bytes.ts';
import { FASTTEXT_MAGIC, readFastText } from './fasttext.ts';
import type { WordVectors } from './file.ts';
import { readWord2vec } from './word2vec.ts';

export type { WordVectors } from './file.ts';

const CHUNK_BYTES = 1 << 20;

/**
 * Keeps only the vectors of `wanted`. A word of the file also stands for what `respell` makes of it, unless the
 * file has that spelling too. Of two that have equal claims the first wins, since it is the commoner.
 * `listed` holds those that the file names: a fastText model also makes up vectors for the rest.
 */
export async function readWordVectors(
  path: string,
  wanted: ReadonlySet<string>,
  respell: (word: string) => string,
  report: ReportProgress,
): Promise<WordVectors & { listed: ReadonlySet<string> }> {
  const { size } = openInput(path);
  const stream = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  async function* chunks(): AsyncGenerator<Buffer> {
    const isPacked = /\.gz$/i.test(path);
    try {
      // A failure of either stream comes out of the loop.
      for await (const chunk of isPacked
        ? pipeline(stream, createGunzip({ chunkSize: CHUNK_BYTES }), () => null)
        : stream) {
        report('reading', stream.bytesRead, size);
        yield chunk;
      }
    } catch (error) {
      const isOfZlib = (error as NodeJS.ErrnoException).code?.startsWith('Z_');
      throw isOfZlib
        ? new InputError(path, null, say`this is not a gzip file, or it is damaged or cut short`)
        : error;
    }
  }

  const isExact = new Map<string, boolean>();
  function claim(word: string): string | undefined {
    const key = respell(word);
    if (!wanted.has(key) || (isExact.has(key) && (isExact.get(key) === true || word !== key)))
      return undefined;
    isExact.set(key, word === key);
    return key;
  }

  try {
    const bytes = new ByteReader(chunks());
    const read = FASTTEXT_MAGIC.equals(await bytes.peek(FASTTEXT_MAGIC.length)) ? readFastText : readWord2vec;
    return { ...(await read({ path, bytes, wanted, claim })), listed: new Set(isExact.keys()) };
  } finally {
    stream.destroy();
  }
}
