// An archive is read in memory. None of its entries is ever written to the disk.
import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import iconv from 'iconv-lite';
import { InputError } from '../util/errors.ts';
import { LIMITS, MEGABYTE, describeExceededLimit } from './limits.ts';
import { say } from '../i18n/say.ts';
import { readAllBytes, type InputFile } from './input.ts';
import { quoteCell } from './cells.ts';

/** An archive's files, by their paths in it. */
export type Archive = ReadonlyMap<string, InputFile>;

const UNICODE_PATH_FIELD = 0x7075;

export function readArchive(input: InputFile): Archive {
  const refusal = (cause: string) => new InputError(input.path, null, cause);
  function unlessDamaged<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      throw error instanceof InputError
        ? error
        : refusal(say`the file is damaged or cut short; get it again`);
    }
  }
  function checkedName(name: string): string {
    const steps = name.split(/[\\/]/);
    if (steps.length > LIMITS.nesting) throw refusal(describeExceededLimit('nesting'));
    if (steps.includes('..')) throw refusal(say`the entry ${quoteCell(name)} leads out of the archive`);
    return steps.join('/');
  }

  const bytes = readAllBytes(input);
  const decoder = {
    encode: (name: string) => Buffer.from(name),
    // macOS writes UTF-8 and does not say so. Hebrew Windows writes its DOS code page.
    decode: (name: Uint8Array) => checkedName(iconv.decode(name, isUtf8(name) ? 'utf-8' : 'cp862')),
  };
  const zip = unlessDamaged(() => new AdmZip(bytes, { decoder, noSort: true }));
  if (zip.getEntryCount() > LIMITS.archiveEntries) throw refusal(describeExceededLimit('archiveEntries'));
  const entries = unlessDamaged(() => zip.getEntries()).filter(({ isDirectory }) => !isDirectory);
  if (entries.some(({ header }) => header.encrypted))
    throw refusal(say`the file has a password; save it without one`);

  // The library stops unpacking an entry at the size that it declares.
  const sizeOf = ({ header }: AdmZip.IZipEntry) =>
    header.method === 0 ? header.compressedSize : header.size;
  const unpacked = entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
  if (unpacked > LIMITS.unpackedMegabytes * MEGABYTE)
    throw refusal(describeExceededLimit('unpackedMegabytes'));
  if (unpacked > Math.max(LIMITS.smallArchiveMegabytes * MEGABYTE, LIMITS.packingRatio * input.size))
    throw refusal(describeExceededLimit('packingRatio'));

  let latest: { entry: AdmZip.IZipEntry; data: Buffer } | undefined;
  function dataOf(entry: AdmZip.IZipEntry): Buffer {
    if (![0, 8].includes(entry.header.method))
      throw refusal(say`the archive is packed by an unusual method; unpack it, and import what it holds`);
    if (latest?.entry !== entry) latest = { entry, data: unlessDamaged(() => entry.getData()) };
    return latest.data;
  }

  const archive = new Map<string, InputFile>();
  for (const entry of entries) {
    const name = checkedName(unicodePathIn(entry.extra) ?? entry.entryName).replace(/^(\.?\/)+/, '');
    if (archive.has(name)) throw refusal(say`the archive has two entries called ${quoteCell(name)}`);
    archive.set(name, {
      path: join(input.path, name),
      size: sizeOf(entry),
      bytes: (start, end) => dataOf(entry).subarray(start, end),
    });
  }
  return archive;
}

/** The DOS code page has no points, so WinRAR and Info-ZIP add the true name in a field of its own. */
function unicodePathIn(extra: Buffer): string | null {
  for (let start = 0; start + 4 <= extra.length;) {
    const end = start + 4 + extra.readUInt16LE(start + 2);
    // A version and a checksum come before the name.
    if (extra.readUInt16LE(start) === UNICODE_PATH_FIELD)
      return extra.toString('utf8', start + 9, end) || null;
    start = end;
  }
  return null;
}
