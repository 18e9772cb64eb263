// The speed and peak memory of `magiah predict`, with more and more of the Knesset text on standard input.
// node bench/predict/speed.ts [--classifiers FILE] [--times 0.25,1,2] [--model lexical] [--one-line]
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { bundledPath } from '../../src-main/util/paths.ts';
import { benchFolder } from '../speed/support.ts';
import { bothSetsClassifiers, unpacked } from './support.ts';

const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

const { values } = parseArgs({
  options: {
    classifiers: { type: 'string' },
    times: { type: 'string', default: '0.25,1,2' },
    model: { type: 'string' },
    'one-line': { type: 'boolean' },
  },
});
const folder = benchFolder();
const classifiers = await bothSetsClassifiers(
  folder,
  values.classifiers,
  values.model === 'lexical' ? 'lexical' : undefined,
);
const protocols = unpacked(folder, 'plain-text', 'knesset')
  .map((path) => readFileSync(path, 'utf8'))
  .map((protocol) => (values['one-line'] ? protocol.replace(/[\r\n]/g, ' ') : protocol));

const withoutMarks = (piece: string): string => piece.replace(/\p{Mn}/gu, '');

async function measure(times: number): Promise<Record<string, unknown>> {
  const input = Array.from(
    { length: Math.round(times * protocols.length) },
    (_, at) => protocols[at % protocols.length] ?? '',
  );
  const [sent, received] = [createHash('sha256'), createHash('sha256')];
  let words = 0;
  for (const protocol of input) {
    words += protocol.match(/\S+/g)?.length ?? 0;
    sent.update(withoutMarks(protocol));
  }

  const start = performance.now();
  const child = spawn(process.execPath, [
    '--import',
    REPORT_USAGE,
    bundledPath('bin', 'magiah.js'),
    'predict',
    classifiers,
  ]);
  const [report] = await Promise.all([
    text(child.stderr),
    pipeline(input, child.stdin),
    child.stdout.setEncoding('utf8').forEach((piece: string) => void received.update(withoutMarks(piece))),
  ]);
  const seconds = (performance.now() - start) / 1000;
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(report) as NodeJS.ResourceUsage;
  return {
    words,
    'words a second': Math.round(words / seconds),
    'of CPU': Math.round((words * 1e6) / (userCPUTime + systemCPUTime)),
    'CPU s': Math.round((userCPUTime + systemCPUTime) / 1e5) / 10,
    'peak MB': Math.round(maxRSS / 1000),
    'same but for marks': sent.digest('hex') === received.digest('hex'),
  };
}

const rows = [];
for (const times of values.times.split(',')) rows.push(await measure(Number(times)));
console.table(rows);
