// Reads a write-ahead log, as https://sqlite.org/fileformat.html#the_write_ahead_log describes it.
import { closeSync, openSync, readSync } from 'node:fs';

const HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const MAGIC = { littleEndian: 0x377f0682, bigEndian: 0x377f0683 };
const LARGEST_PAGE = 65_536;

type Checksum = [number, number];

/** The valid frames, in order. Each page's buffer is reused for the next. A log that has gone has none. */
export function* readWalFrames(path: string): Generator<{ pageNumber: number; page: Buffer }> {
  let file: number;
  try {
    file = openSync(path, 'r');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
    throw error;
  }
  try {
    const header = Buffer.alloc(HEADER_BYTES);
    readSync(file, header);
    const [magic, pageSize] = [header.readUInt32BE(0), header.readUInt32BE(8)];
    if (!Object.values(MAGIC).includes(magic) || pageSize % 8 > 0 || pageSize > LARGEST_PAGE) return;

    const frame = Buffer.alloc(FRAME_HEADER_BYTES + pageSize);
    const page = frame.subarray(FRAME_HEADER_BYTES);
    const isLittleEndian = magic === MAGIC.littleEndian;
    // The checksum runs on from the header's, so it also fails at a frame that an earlier log left behind.
    let sum: Checksum = [header.readUInt32BE(24), header.readUInt32BE(28)];
    while (readSync(file, frame) === frame.length) {
      for (const part of [frame.subarray(0, 8), page]) sum = extendChecksum(sum, part, isLittleEndian);
      if (sum[0] !== frame.readUInt32BE(16) || sum[1] !== frame.readUInt32BE(20)) return;
      yield { pageNumber: frame.readUInt32BE(0), page };
    }
  } finally {
    closeSync(file);
  }
}

function extendChecksum([first, second]: Checksum, bytes: Buffer, isLittleEndian: boolean): Checksum {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at < bytes.length; at += 8) {
    first = (first + words.getUint32(at, isLittleEndian) + second) >>> 0;
    second = (second + words.getUint32(at + 4, isLittleEndian) + first) >>> 0;
  }
  return [first, second];
}
