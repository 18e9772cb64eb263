// An archive is read in memory. None of its entries is ever written to the disk.
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import iconv from 'iconv-lite';
import { getFileNameLowLevel, parseExtraFields } from 'yauzl';
import { InputError } from '../util/errors.ts';
import { LIMITS, MEGABYTE, describeExceededLimit } from './limits.ts';
import { say } from '../i18n/say.ts';
import { quoteCell } from './cells.ts';
import { readAllBytes, type InputFile } from './input.ts';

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
      throw error instanceof InputError
        ? error
        : refusal(say`the file is damaged or cut short; get it again`);
    }
  }
  function checkName(name: string): string {
    const steps = name.split(/[\\/]/);
    if (steps.length > LIMITS.nesting) throw refusal(describeExceededLimit('nesting'));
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
  if (zip.getEntryCount() > LIMITS.archiveEntries) throw refusal(describeExceededLimit('archiveEntries'));
  const entries = refuseIfDamaged(() => zip.getEntries()).filter(({ isDirectory }) => !isDirectory);
  if (entries.some(({ header }) => header.encrypted))
    throw refusal(say`the file has a password; save it without one`);

  // adm-zip stops unpacking an entry at its declared size.
  const sizeOf = ({ header }: AdmZip.IZipEntry) =>
    header.method === METHODS.stored ? header.compressedSize : header.size;
  const unpackedBytes = entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
  if (unpackedBytes > LIMITS.unpackedMegabytes * MEGABYTE)
    throw refusal(describeExceededLimit('unpackedMegabytes'));
  if (unpackedBytes > Math.max(LIMITS.smallArchiveMegabytes * MEGABYTE, LIMITS.packingRatio * input.size))
    throw refusal(describeExceededLimit('packingRatio'));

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
