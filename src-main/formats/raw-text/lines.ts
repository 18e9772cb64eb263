const NEWLINE = 0x0a;
export const LONGEST_RECORD_MEGABYTES = 32;

/** Yields null for a line longer than `LONGEST_RECORD_MEGABYTES`. */
export async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string | null> {
  let parts: Buffer[] = [];
  let length = 0;
  const isTooLong = (): boolean => length > LONGEST_RECORD_MEGABYTES * 1e6;
  const add = (part: Buffer): void => {
    length += part.length;
    if (!isTooLong()) parts.push(part);
  };
  const finish = (): string | null => {
    const line = isTooLong() ? null : Buffer.concat(parts).toString();
    [parts, length] = [[], 0];
    return line;
  };
  for await (const chunk of chunks) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      add(chunk.subarray(start, end));
      yield finish();
    }
    add(chunk.subarray(start));
  }
  yield finish();
}
