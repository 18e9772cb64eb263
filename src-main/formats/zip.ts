// An archive is read in memory. None of its entries is ever written to the disk.
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { sum } from 'd3-array';
import iconv from 'iconv-lite';
import { getFileNameLowLevel, parseExtraFields } from 'yauzl';
import { say } from '../i18n/say.ts';
import { InputError } from '../util/errors.ts';
import { quoteCell } from './cells.ts';
import { readAllBytes, type InputFile } from './input.ts';
import { checkLimit, checkSize, LIMITS, MEGABYTE } from './limits.ts';

/** An archive's files, by their paths in it. Each is unpacked when it is read. */
export type Archive = ReadonlyMap<string, InputFile>;

const UTF8_FLAG = 0x800;
const METHODS = { stored: 0, deflated: 8 };

export function readArchive(input: InputFile): Archive {
  const refusal = (cause: string) => new InputError(input.path, null, cause);
  function refuseIfDamaged<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw refusal(say`the file is damaged or cut short; get it again`);
    }
  }
  function checkName(name: string): string {
    const steps = name.split(/[\\/]/);
    checkLimit('nesting', steps.length, input.path);
    if (steps.includes('..')) throw refusal(say`the entry ${quoteCell(name)} leads out of the archive`);
    return steps.join('/');
  }

  const bytes = readAllBytes(input);
  // Names are checked as they are decoded, since adm-zip goes on to make an entry for each folder in them.
  const decoder = {
    encode: (name: string) => Buffer.from(name),
    decode: (name: Uint8Array) => checkName(decodeName(Buffer.from(name), Buffer.alloc(0))),
  };
  const zip = refuseIfDamaged(() => new AdmZip(bytes, { decoder, noSort: true }));
  checkLimit('archiveEntries', zip.getEntryCount(), input.path);
  const entries = refuseIfDamaged(() => zip.getEntries()).filter(({ isDirectory }) => !isDirectory);
  if (entries.some(({ header }) => header.encrypted))
    throw refusal(say`the file has a password; save it without one`);

  // adm-zip stops unpacking an entry at its declared size.
  const sizeOf = ({ header }: AdmZip.IZipEntry) =>
    header.method === METHODS.stored ? header.compressedSize : header.size;
  const unpackedBytes = sum(entries, sizeOf);
  checkSize('unpackedMegabytes', unpackedBytes, input.path);
  if (unpackedBytes > LIMITS.smallArchiveMegabytes * MEGABYTE)
    checkLimit('packingRatio', unpackedBytes / input.size, input.path);

  let latest: { entry: AdmZip.IZipEntry; data: Buffer } | undefined;
  function unpack(entry: AdmZip.IZipEntry): Buffer {
    if (!Object.values(METHODS).includes(entry.header.method))
      throw refusal(say`the archive is packed by an unusual method; unpack it, and import what it holds`);
    if (latest?.entry !== entry) latest = { entry, data: refuseIfDamaged(() => entry.getData()) };
    return latest.data;
  }

  const archive = new Map<string, InputFile>();
  for (const entry of entries) {
    const decoded = refuseIfDamaged(() => decodeName(entry.rawEntryName, entry.extra));
    const name = checkName(decoded).replace(/^(\.?\/)+/, '');
    if (archive.has(name)) throw refusal(say`the archive has two entries called ${quoteCell(name)}`);
    archive.set(name, {
      path: join(input.path, name),
      size: sizeOf(entry),
      bytes: (start, end) => unpack(entry).subarray(start, end),
    });
  }
  return archive;
}

/**
 * macOS writes UTF-8 without setting its flag. Hebrew Windows writes code page 862, which has no points, so WinRAR
 * and Info-ZIP add the true name in the Unicode Path extra field, which yauzl reads.
 */
function decodeName(raw: Buffer, extra: Buffer): string {
  const name = getFileNameLowLevel(UTF8_FLAG, raw, parseExtraFields(extra), true);
  return name.includes('\uFFFD') ? iconv.decode(raw, 'cp862') : name;
}
