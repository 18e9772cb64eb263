// From a file to its annotated sentences, for each format, beside a library that only splits the same file into cells or values.
//
//   node bench/files/read.ts
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import type { AnnotatedSentences } from '../../src-main/formats/annotations/annotated-sentence.ts';
import { createInterpretation } from '../../src-main/formats/annotations/interpretation.ts';
import { Questions } from '../../src-main/formats/annotations/questions.ts';
import { TaggerNames } from '../../src-main/formats/annotations/tagger-names.ts';
import { openInput } from '../../src-main/formats/input.ts';
import { recognizeFormat } from '../../src-main/formats/recognize.ts';
import { formatCsv } from '../../src-main/formats/sheet/write.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { report, round } from '../accuracy/measures.ts';
import { readChallengeSet } from '../data.ts';
import { benchFolder } from '../speed/support.ts';

const TAGGERS = ['A', 'B', 'C', 'D', 'E'];
const folder = benchFolder();
const examples = readChallengeSet('challenge-2020').flatMap(({ form, pointed, examples }) =>
  examples.map(({ sentence, label }) => ({
    form,
    text: formatMarked(sentence),
    label: pointed[label - 1] ?? '',
  })),
);
const header = ['sentence', 'word', ...TAGGERS];
const wide = examples.map(({ text, form, label }) => [text, form, ...TAGGERS.map(() => label)]);
const long = examples.flatMap(({ text, form, label }) =>
  TAGGERS.map((tagger) => [text, form, tagger, label]),
);
const tasks = examples.map(({ text, form, label }) => ({
  data: { text, word: form },
  annotations: TAGGERS.map((email) => ({
    completed_by: { email },
    result: [{ value: { choices: [label] } }],
  })),
}));
const prodigyLines = examples.flatMap(({ text, form, label }) =>
  TAGGERS.map((tagger) =>
    JSON.stringify({
      text,
      word: form,
      options: [
        { id: 1, text: label },
        { id: 2, text: 'other' },
      ],
      accept: [1],
      answer: 'accept',
      _view_id: 'choice',
      _timestamp: 1_770_000_000,
      _annotator_id: `set-${tagger}`,
    }),
  ),
);
const flatTasks = long.map(([text = '', form = '', tagger = '', label = ''], index) => [
  String(index + 1),
  tagger,
  String(Math.floor(index / TAGGERS.length)),
  label,
  text,
  '2026-02-01T08:00:00Z',
  form,
]);

const splitCsv = (path: string) => Papa.parse(readFileSync(path, 'utf8'));
const FILES: [name: string, content: string | Uint8Array, floor: (path: string) => unknown][] = [
  ['wide.csv', formatCsv(header, wide), splitCsv],
  ['long.csv', formatCsv(['sentence', 'word', 'tagger', 'label'], long), splitCsv],
  [
    'wide.xlsx',
    await writeXlsx({ sheets: [{ name: 'Sheet1', rows: [header, ...wide] }] }),
    (path) => readXlsx(readFileSync(path)),
  ],
  ['label-studio.json', JSON.stringify(tasks), (path): unknown => JSON.parse(readFileSync(path, 'utf8'))],
  [
    'label-studio.csv',
    formatCsv(['annotation_id', 'annotator', 'id', 'label', 'text', 'updated_at', 'word'], flatTasks),
    splitCsv,
  ],
  [
    'prodigy.jsonl',
    prodigyLines.join('\n'),
    (path) =>
      readFileSync(path, 'utf8')
        .split('\n')
        .map((line): unknown => JSON.parse(line)),
  ],
];

async function cpuSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return round((user + system) / 1e6, 2);
}

async function readSentences(path: string): Promise<AnnotatedSentences> {
  const found = recognizeFormat(openInput(path));
  const asking = { overrides: {}, questions: new Questions() };
  const taggers = new TaggerNames({ known: [], ...asking });
  const options = {
    ...asking,
    inventory: new Map(),
    kind: 'tagger',
    taggers,
    interpretation: createInterpretation(),
  } as const;
  if (!('read' in found)) throw new Error(`${path} holds no annotations.`);
  return found.read(options);
}

const rows: Record<string, object> = {};
for (const [name, content, floor] of FILES) {
  const path = join(folder, name);
  writeFileSync(path, content);
  let votes = 0;
  const ours = await cpuSeconds(async () => {
    for (const [, sentences] of await readSentences(path))
      for (const sentence of sentences) votes += sentence.votes.length;
  });
  rows[name] = {
    MB: round(statSync(path).size / 1e6),
    votes,
    Magiah: ours,
    library: await cpuSeconds(() => floor(path)),
  };
}
report(`CPU seconds to read ${examples.length} sentences with five simulated votes each`, rows);
