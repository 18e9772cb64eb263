import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { readDecisions } from '../../src-main/formats/decisions/read.ts';
import { readGlosses } from '../../src-main/formats/glosses/read.ts';
import { openInput } from '../../src-main/formats/input.ts';
import { LIMITS, MEGABYTE } from '../../src-main/formats/limits.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { scratchFolder, writeTree } from '../support/files.ts';
import { textCell, textRow, workbookParts, zipOf } from './support.ts';

const HEAP_MEGABYTES = 150;
const PROCESS_MEGABYTES = 500;
const GOLD = 'עם/עִם.txt';
const HEADER = textRow('sentence', 'label');
const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const workbook = (...parts) => zipOf(workbookParts(...parts));

/** Sets a field of each entry of the archive's directory, or of its end record. */
function claiming(zip, signature, offset, value, bytes = 4) {
  for (let at = zip.indexOf(signature); at >= 0; at = zip.indexOf(signature, at + 1))
    zip.writeUIntLE(value, at + offset, bytes);
  return zip;
}
const ofSize = (zip, size) => claiming(zip, 'PK\x01\x02', 24, size);
const bomb = () => zipOf({ [GOLD]: Buffer.alloc(2 * MEGABYTE, '\n') });

const PAST = {
  'huge.csv': ['', /over the limit of 2,000 MB/],
  'huge.zip': ['PK\x03\x04', /over the limit of 500 MB/],
  [`huge/${GOLD}`]: ['', /over the limit of 500 MB/],
  'unpacked.zip': [ofSize(bomb(), 4000 * MEGABYTE), /unpacked, the file is over the limit of 1,000 MB/],
  'tight.zip': [ofSize(bomb(), 400 * MEGABYTE), /over 100 times its size/],
  'lying.zip': [ofSize(bomb(), 100), /damaged/],
  'entries.zip': [claiming(bomb(), 'PK\x05\x06', 8, 60_000, 2), /limit of 50,000 entries/],
  'deep.zip': [zipOf({ ['a/'.repeat(30_000) + GOLD]: '' }), /limit of 64 levels/],
  [`lines/${GOLD}`]: ['\n'.repeat(20_000_000), /limit of 500,000 lines/],
  [`sentence/${GOLD}`]: [`‡עם‡${' א'.repeat(20_000)}`, /line 1: the sentence is over the limit of 30,000/],
  'sentence.csv': [`sentence,label\n‡עם‡${' א'.repeat(20_000)},1`, /line 2: the sentence is over the limit/],
  'line.csv': [
    `sentence,label\n${'x'.repeat(30_000_000)}`,
    /line 2: the line is over the limit of 1,000,000/,
  ],
  'quote.csv': [`sentence,label\n"${'x\n'.repeat(10_000_000)}`, /line 2: a cell opens with a quotation mark/],
  'columns.csv': [
    `sentence${',a'.repeat(200_000)}\n`,
    /line 1: the sheet is over the limit of 1,000 columns/,
  ],
  'labels.csv': [
    `sentence,label\n${many(5000, (n) => `‡bass‡ ${n},x${n}\n`).join('')}`,
    /limit of 200 different labels/,
  ],
  'deep.json': [`[{"data":${'['.repeat(20_000_000)}`, /limit of 64 levels/],
  'deep.jsonl': [
    `{"homograph":"עם","sentence":"‡עם‡","votes":[]}\n{"votes":${'['.repeat(20_000_000)}`,
    /line 2: .*limit of 64 levels/,
  ],
  'record.json': [`[{"data":[${'{},'.repeat(10_000_000)}`, /the record is over the limit of 10,000,000/],
  'rows.csv': [`sentence,label\n${'‡a‡,\n'.repeat(500_001)}`, /line 500002: .*limit of 500,000 lines/],
  'large.xlsx': [
    ofSize(workbook(HEADER, { after: randomBytes(3 * MEGABYTE).toString('hex') }), 40 * MEGABYTE),
    /workbook is over the limit of 200 MB/,
  ],
  'lying.xlsx': [ofSize(workbook(' '.repeat(MEGABYTE)), 0), /damaged/],
  'sparse.xlsx': [
    workbook(many(50_000, (n) => `<row><c r="XFD${n + 1}"/></row>`).join('')),
    /spans over 20,000,000 cells/,
  ],
  'columns.xlsx': [workbook(`${HEADER}<row><c r="XFD2"><v>1</v></c></row>`), /limit of 1,000 columns/],
  'cell.xlsx': [
    workbook(`${HEADER}<row>${textCell('x'.repeat(2_000_000))}</row>`),
    /limit of 1,000,000 characters/,
  ],
  'entities.xlsx': [
    workbook(`${HEADER}${textRow('&i;', '1')}`, {
      strings: `<!DOCTYPE a [<!ENTITY i "${'&i;'.repeat(9)}">]>`,
    }),
    /not marked/,
  ],
  'merge.xlsx': [workbook(HEADER, { after: '<mergeCell ref="A1:XFD1048576"/>' }), /no sentences/],
};

it('refuses what is past a limit, under a cap on memory and time', async () => {
  const folder = writeTree(
    Object.fromEntries(Object.entries(PAST).map(([name, [content]]) => [name, content])),
  );
  // Sparse, so they take no room.
  for (const name of ['huge.csv', 'huge.zip', `huge/${GOLD}`])
    truncateSync(join(folder, name), 2001 * MEGABYTE);
  const paths = Object.keys(PAST).map((name) => join(folder, name.split('/')[0]));
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [
      `--max-old-space-size=${HEAP_MEGABYTES}`,
      join(import.meta.dirname, 'import-each.ts'),
      join(scratchFolder(), 'a.magiah'),
      ...paths,
    ],
    { timeout: 100_000 },
  );
  const { failures, peakMegabytes } = JSON.parse(stdout);
  for (const [index, [name, [, cause]]] of Object.entries(PAST).entries())
    expect.soft(failures[index], name).toEqual({ kind: 'user', message: expect.stringMatching(cause) });
  expect(peakMegabytes).toBeLessThan(PROCESS_MEGABYTES);
});

it.each([readDecisions, readGlosses])(
  'holds a workbook of decisions or glosses to the same size: %#',
  async (read) => {
    const [content, cause] = PAST['large.xlsx'];
    const path = join(writeTree({ 'large.xlsx': content }), 'large.xlsx');
    await expect(read(openInput(path))).rejects.toThrow(cause);
  },
);

it('states every limit in the manual', () => {
  const page = readFileSync(bundledPath('docs', 'formats.md'), 'utf8');
  const stated = page.slice(page.indexOf('## Limits')).match(/\d[\d,]*\d/g);
  for (const limit of Object.values(LIMITS)) expect(stated).toContain(limit.toLocaleString('en'));
});
