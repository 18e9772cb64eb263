// Word vectors from word2vec's and fastText's files. These run to gigabytes, so they are streamed.
import type { ReportProgress } from '../../util/progress.ts';
import { openInput, streamBytes } from '../input.ts';
import { ByteReader } from './byte-reader.ts';
import { FASTTEXT_MAGIC, readFastText } from './fasttext.ts';
import type { WordVectors } from './file.ts';
import { readWord2vec } from './word2vec.ts';

const CHUNK_BYTES = 1 << 20;

/**
 * Keeps only the vectors of `wanted`. A word of the file also stands for its `respell` form, unless the file has
 * that spelling too. Among equal matches the first, which is the most frequent, wins. `listed` holds the words that
 * the file names: a fastText model also derives vectors for the rest.
 */
export async function readWordVectors(
  path: string,
  wanted: ReadonlySet<string>,
  respell: (word: string) => string,
  report: ReportProgress,
): Promise<WordVectors & { listed: ReadonlySet<string> }> {
  const { size } = openInput(path);
  const chunks = streamBytes(path, CHUNK_BYTES, (done) => report('reading', done, size));

  const isExact = new Map<string, boolean>();
  function claim(word: string): string | undefined {
    const key = respell(word);
    if (!wanted.has(key) || (isExact.has(key) && (isExact.get(key) === true || word !== key)))
      return undefined;
    isExact.set(key, word === key);
    return key;
  }

  try {
    const bytes = new ByteReader(chunks);
    const read = FASTTEXT_MAGIC.equals(await bytes.peek(FASTTEXT_MAGIC.length)) ? readFastText : readWord2vec;
    return { ...(await read({ path, bytes, wanted, claim })), listed: new Set(isExact.keys()) };
  } finally {
    await chunks.return(undefined);
  }
}
