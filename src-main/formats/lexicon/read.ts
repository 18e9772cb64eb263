// A user's lexicon: UniMorph's inflection tables, plain or pointed, or a CoNLL-U treebank.
import { toPleneSpelling } from '../../hebrew/plene.ts';
import { isPointed } from '../../hebrew/points.ts';
import { toBareWord, isPrefix } from '../../hebrew/words.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { COLUMNS as CONLLU_COLUMNS } from '../treebank/tokens.ts';
import { readTextFile } from '../text.ts';

/** One way to read a word, in the terms of Universal Dependencies. */
export interface LexicalAnalysis {
  /** Unpointed. For a word with affixes, the lemma, part of speech and features are the stem's. */
  lemma: string;
  partOfSpeech: string;
  /** Sorted: `Gender=Fem`. */
  features: string[];
  pointed: string | null;
  /** Empty unless a treebank segments the word. */
  segments: string[];
}

/** By unpointed word. A pointed form is listed under its own letters, and under its plene spelling. */
export type Lexicon = ReadonlyMap<string, readonly LexicalAnalysis[]>;

interface Row {
  cells: string[];
  refusal: (cause: string) => InputError;
}

type Entry = [word: string, analysis: LexicalAnalysis];

export function readLexicon(paths: readonly string[]): Lexicon {
  const lexicon = new Map<string, LexicalAnalysis[]>();
  const seen = new Set<string>();
  for (const path of paths) {
    const rows = readRows(path);
    if (!rows[0]) throw new InputError(path, null, say`the file is empty`);
    const isTreebank = /^\d+(-\d+)?$/.test(rows[0].cells[0] ?? '');
    for (const entry of isTreebank ? parseTreebank(rows) : rows.flatMap(parseUniMorphRow)) {
      const [word, analysis] = entry;
      const key = JSON.stringify(entry);
      if (!seen.has(key)) lexicon.set(word, [...(lexicon.get(word) ?? []), analysis]);
      seen.add(key);
    }
  }
  return lexicon;
}

function readRows(path: string): Row[] {
  const lines = readTextFile(path).text.split(/\r\n?|\n/);
  return lines.flatMap((line, index) => {
    const text = line.trim().normalize();
    if (!text || line.startsWith('#')) return [];
    return [{ cells: text.split(/ *\t */), refusal: (cause) => new InputError(path, index + 1, cause) }];
  });
}

const PARTS_OF_SPEECH: Record<string, string | undefined> = {
  N: 'NOUN',
  V: 'VERB',
  'V.PTCP': 'VERB',
  'V.MSDR': 'NOUN',
  PRO: 'PRON',
  CONJ: 'CCONJ',
};

const FEATURES: Record<string, string | undefined> = {
  1: 'Person=1',
  2: 'Person=2',
  3: 'Person=3',
  SG: 'Number=Sing',
  DU: 'Number=Dual',
  PL: 'Number=Plur',
  MASC: 'Gender=Masc',
  FEM: 'Gender=Fem',
  PST: 'Tense=Past',
  PRS: 'VerbForm=Part',
  FUT: 'Tense=Fut',
  IMP: 'Mood=Imp',
  NFIN: 'VerbForm=Inf',
  DEF: 'Definite=Def',
  PSSD: 'Definite=Cons',
};

function parseUniMorphRow({ cells, refusal }: Row): Entry[] {
  const [lemma, form, description] = cells;
  if (!lemma || !form || !description || !/^[A-Z][\w.;+/{}(), -]*$/.test(description))
    throw refusal(say`a line of a lexicon needs a lemma, a form and its features, with tabs between them`);
  const [head = '', ...tags] = description.split(';');
  // Beside a possessor, the gender is the possessor's.
  const isPossessed = tags.some((tag) => /^PSS\d/.test(tag));
  const features = isPossessed
    ? [...tags.flatMap((tag) => (tag === 'SG' || tag === 'PL' ? (FEATURES[tag] ?? []) : [])), 'Poss=Yes']
    : tags.flatMap((tag) => FEATURES[tag] ?? []);
  const pointed = isPointed(form) ? form.replace(/־$/, '') : null;
  const analysis = {
    lemma: isPointed(lemma) ? toPleneSpelling(lemma) : lemma,
    partOfSpeech: PARTS_OF_SPEECH[head] ?? head,
    features: features.sort(),
    pointed,
    segments: [],
  };
  const words = pointed ? [toBareWord(pointed), toPleneSpelling(pointed)] : [toBareWord(form)];
  return words.map((word) => [word, analysis]);
}

function checkCells({ cells, refusal }: Row): string[] {
  if (cells.length === CONLLU_COLUMNS.length && /^\d+([-.]\d+)?$/.test(cells[0] ?? '')) return cells;
  throw refusal(say`a line of CoNLL-U needs a number and nine more columns, with tabs between them`);
}

function* parseTreebank(rows: readonly Row[]): Generator<Entry> {
  let next = 0;
  for (const [index, row] of rows.entries()) {
    if (index < next) continue;
    const [id = '', form = ''] = checkCells(row);
    if (id.includes('.')) continue;
    const [first = 0, last] = id.split('-').map(Number);
    const partRows = last === undefined ? [row] : rows.slice(index + 1, index + 2 + last - first);
    const parts = partRows.map(checkCells);
    if (last !== undefined) {
      if (parts.at(-1)?.[0] !== String(last))
        throw row.refusal(say`the words ${id} of this token are missing`);
      next = index + 1 + parts.length;
    }
    const segments = parts.map(([, segment = '']) => toBareWord(segment.replaceAll('_', '')));
    const stem = segments.findIndex((segment, at) => !isPrefix(segment) || at === parts.length - 1);
    const [, , lemma = '', partOfSpeech = '', , features = '_'] = parts[stem] ?? [];
    if (partOfSpeech === 'PUNCT') continue;
    const analysis = {
      lemma: toBareWord(lemma),
      partOfSpeech,
      features: features === '_' ? [] : features.split('|').sort(),
      pointed: isPointed(form) ? form : null,
      segments: parts.length > 1 ? segments : [],
    };
    yield [toBareWord(form), analysis];
  }
}

/**
 * The lemma to compare with a parser's. A form that is its own lemma stays pointed, so that it matches any spelling.
 * So does a verbal noun, which UniMorph (unlike parsers) lists under its verb, with no features.
 */
export function toComparableLemma({ lemma, partOfSpeech, features }: LexicalAnalysis, form: string): string {
  return lemma === toPleneSpelling(form) || (partOfSpeech === 'NOUN' && features.length === 0) ? form : lemma;
}
