// A release's data files: the gold folder, the splits as JSONL, and the card's metadata for Hugging Face's loader.
import { toGoldFileName } from '../formats/gold-files/folder.ts';
import { toFileName } from '../formats/names.ts';
import { formatMarked } from '../hebrew/sentence.ts';
import { isDecided } from '../state/occurrence-state.ts';
import type { DatasetRelease, Example } from './release.ts';
import { SPLITS, type Split } from './views.ts';

export const CARD_FILE = 'README.md';
export const GOLD_FOLDER = 'gold';
export const DATA_FOLDER = 'data';

/** As Hugging Face names them. */
const SPLIT_NAMES: Record<Split, string> = { train: 'train', dev: 'validation', test: 'test' };

const countCodePoints = (text: string): number => Array.from(text).length;

interface Field {
  /** The type is declared, since a loader cannot infer it for a column that is empty in one split. */
  type: 'string' | 'int32' | 'bool';
  meaning: string;
  of: (example: Example) => string | number | boolean | null;
}

export const FIELDS: Record<string, Field> = {
  id: { type: 'string', meaning: 'A hash of the unpointed sentence and its target.', of: ({ id }) => id },
  homograph: { type: 'string', meaning: 'The word, unpointed.', of: ({ homograph }) => homograph },
  sentence: {
    type: 'string',
    meaning: 'The sentence, unpointed and unmarked.',
    of: ({ context: { before, target, after } }) => before + target + after,
  },
  start: {
    type: 'int32',
    meaning: 'Where the target starts, in code points.',
    of: ({ context }) => countCodePoints(context.before),
  },
  end: {
    type: 'int32',
    meaning: 'Where it ends: `sentence[start:end]` is the homograph.',
    of: ({ context }) => countCodePoints(context.before + context.target),
  },
  label: {
    type: 'string',
    meaning: 'The pointed form of its analysis, in NFC.',
    of: ({ pointed }) => pointed,
  },
  gloss: { type: 'string', meaning: "The analysis's gloss, if it has one.", of: ({ gloss }) => gloss },
  reviewed: { type: 'bool', meaning: 'Whether an expert decided it.', of: isDecided },
  found_by: {
    type: 'string',
    meaning:
      'How it was found in raw text: `sample`, `diacritizer`, `telltale` or `classifier`, joined by `+`.',
    of: ({ textMatches }) => [...new Set(textMatches.map(({ method }) => method))].join('+') || null,
  },
  genre: {
    type: 'string',
    meaning: 'The genre of its text, if known.',
    of: ({ textMatches }) => textMatches[0]?.genre ?? null,
  },
};

const splitPathOf = (split: Split): string => `${DATA_FOLDER}/${split}.jsonl`;

/** A loader refuses an empty file. */
function listNonEmptySplits({ examples }: DatasetRelease): Split[] {
  return SPLITS.filter((split) => examples.some((example) => example.split === split));
}

/** The files' contents by their relative paths, with forward slashes. */
export function buildDataFiles(release: DatasetRelease): Map<string, string> {
  const fields = Object.entries(FIELDS);
  const toJsonLine = (example: Example): string =>
    JSON.stringify(Object.fromEntries(fields.map(([name, { of }]) => [name, of(example)])));
  const toGoldLine = ({ sentence, homograph }: Example): string =>
    formatMarked({ ...sentence, target: homograph }).replace(/[\r\n]+/g, ' ');
  const groupIntoFiles = (pathOf: (example: Example) => string, lineOf: (example: Example) => string) =>
    Array.from(
      Map.groupBy(release.examples, pathOf),
      ([path, examples]) => [path, examples.map((example) => `${lineOf(example)}\n`).join('')] as const,
    ).sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map([
    ...groupIntoFiles(({ split }) => splitPathOf(split), toJsonLine),
    ...groupIntoFiles(
      ({ homograph, pointed }) => `${GOLD_FOLDER}/${toFileName(homograph)}/${toGoldFileName(pointed)}`,
      toGoldLine,
    ),
  ]);
}

/** The data card's YAML header. Strings are quoted as JSON, which is valid YAML. */
export function buildFrontMatter(release: DatasetRelease): string {
  const { licence } = release.settings;
  // The hub takes an identifier here, and leaves other terms to the card's text.
  const identifier = /^[\w.-]+$/.test(licence) ? licence.toLowerCase() : 'other';
  return [
    '---',
    'language: [he]',
    ...(licence === '' ? [] : [`license: ${JSON.stringify(identifier)}`]),
    'tags: [homographs, word-sense-disambiguation]',
    'configs:',
    '  - config_name: default',
    '    data_files:',
    ...listNonEmptySplits(release).map(
      (split) => `      - { split: ${SPLIT_NAMES[split]}, path: ${splitPathOf(split)} }`,
    ),
    'dataset_info:',
    '  features:',
    ...Object.entries(FIELDS).map(([name, { type }]) => `    - { name: ${name}, dtype: ${type} }`),
    '---',
  ].join('\n');
}
