/** Reads a stream of bytes by count or by delimiter, holding little more than what is asked for. */
export class ByteReader {
  readonly #chunks: AsyncIterator<Buffer>;
  #held: Buffer = Buffer.alloc(0);

  constructor(chunks: AsyncIterable<Buffer>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** The next bytes, which stay unread. Fewer at the stream's end. */
  async peek(count: number): Promise<Buffer> {
    while (this.#held.length < count && (await this.#fill()));
    return this.#held.subarray(0, count);
  }

  /** Fewer at the stream's end. */
  async take(count: number): Promise<Buffer> {
    const bytes = await this.peek(count);
    this.#held = this.#held.subarray(bytes.length);
    return bytes;
  }

  /** The bytes before the delimiter, which is dropped, or all up to the end or the `limit`. Null at the end. */
  async until(delimiter: number, limit: number): Promise<Buffer | null> {
    let at = this.#held.indexOf(delimiter);
    while (at < 0 && this.#held.length < limit && (await this.#fill())) at = this.#held.indexOf(delimiter);
    if (this.#held.length === 0) return null;
    const bytes = this.#held.subarray(0, at < 0 ? limit : at);
    this.#held = this.#held.subarray(bytes.length + 1);
    return bytes;
  }

  async #fill(): Promise<boolean> {
    const next = await this.#chunks.next();
    if (!next.done) this.#held = Buffer.concat([this.#held, next.value]);
    return !next.done;
  }
}

/** Little-endian, as the tools write them on every machine in use. */
export function toFloats(bytes: Buffer): Float32Array {
  return new Float32Array(new Uint8Array(bytes).buffer);
}
