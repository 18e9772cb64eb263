// YAP's lattices, ambiguous or disambiguated, and its dependency output.
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { columnCountError, splitBlocks, type NumberedLine } from './blocks.ts';
import { toMorpheme, type Morpheme, type ParsedSentence, type ParsedToken } from './morphemes.ts';

export interface Edge extends Morpheme, NumberedLine {
  from: number;
  to: number;
}

/** All the analyses of one token: every path from its first node to its last. */
export interface LatticeToken {
  from: number;
  to: number;
  edges: Edge[];
}

const COLUMNS = 8;
const NUMBER = /^\d{1,9}$/;

/** Streams one sentence at a time. `file` is the name used in errors. */
export function* readLattices(file: string, lines: Iterable<string>): Generator<LatticeToken[]> {
  for (const rows of splitBlocks(lines)) yield parseLattice(file, rows);
}

/** One sentence's lattice, from the lines between two blank ones. */
export function parseLattice(file: string, rows: readonly NumberedLine[]): LatticeToken[] {
  const tokens: LatticeToken[] = [];
  let current = '';
  for (const { line, raw } of rows) {
    const columns = raw.trim().split('\t');
    const [from = '', to = '', form, lemma, tag, , features, number = ''] = columns;
    if (columns.length !== COLUMNS) throw columnCountError(file, line, COLUMNS, columns.length);
    if (![from, to, number].every((column) => NUMBER.test(column)) || Number(from) >= Number(to))
      throw new InputError(file, line, say`an edge needs two rising node numbers and a token number`);
    if (current !== '' && Number(number) < Number(current))
      throw new InputError(file, line, say`the numbering is out of order. A line may be missing`);

    const edge = { from: Number(from), to: Number(to), ...toMorpheme(form, lemma, tag, features), line, raw };
    const token = number === current ? tokens.at(-1) : undefined;
    if (token) {
      token.edges.push(edge);
      token.from = Math.min(token.from, edge.from);
      token.to = Math.max(token.to, edge.to);
    } else tokens.push({ from: edge.from, to: edge.to, edges: [edge] });
    current = number;
  }
  tokens.forEach((token, index) => {
    if (token.from !== (tokens[index - 1]?.to ?? token.from) || !hasPath(token)) {
      const line = token.edges[0]?.line ?? null;
      throw new InputError(file, line, say`no path leads through this token. A line may be missing`);
    }
  });
  return tokens;
}

function hasPath({ from, to, edges }: LatticeToken): boolean {
  const reached = new Set([from]);
  for (const node of reached) for (const edge of edges) if (edge.from === node) reached.add(edge.to);
  return reached.has(to);
}

/** The token's analyses, each as its morphemes in order. */
export function listPaths(token: LatticeToken, node = token.from): Edge[][] {
  if (node === token.to) return [[]];
  return token.edges
    .filter(({ from }) => from === node)
    .flatMap((edge) => listPaths(token, edge.to).map((rest) => [edge, ...rest]));
}

/** The `.mapping` output: a lattice with one path. */
export function* readDisambiguated(file: string, lines: Iterable<string>): Generator<ParsedSentence> {
  for (const lattice of readLattices(file, lines)) {
    const edges = lattice.flatMap((token) => token.edges);
    const fork = edges.find(({ from }, index) => from !== (edges[index - 1]?.to ?? from));
    if (fork) {
      const cause = say`this lattice is still ambiguous. Import the parser's choice: YAP's .mapping or .conll output`;
      throw new InputError(file, fork.line, cause);
    }
    const tokens = lattice.map((token) => ({ form: null, morphemes: token.edges }));
    yield { line: edges[0]?.line ?? null, tokens };
  }
}

const PREFIX_TAGS = new Set(['PREPOSITION', 'DEF', 'CONJ', 'REL', 'TEMP', 'ADVERB']);

/** The `.conll` output. It does not number the tokens, so the tags tell which morphemes make one. */
export function* readYapConll(file: string, lines: Iterable<string>): Generator<ParsedSentence> {
  for (const rows of splitBlocks(lines)) {
    const morphemes = rows.map(({ line, raw }, index) => {
      const columns = raw.split('\t');
      const [id, form, lemma, tag, , features] = columns;
      if (columns.length < COLUMNS) throw columnCountError(file, line, COLUMNS, columns.length);
      if (Number(id) !== index + 1)
        throw new InputError(file, line, say`the numbering is out of order. A line may be missing`);
      return toMorpheme(form, lemma, tag, features);
    });
    const tokens: ParsedToken[] = [];
    morphemes.forEach((morpheme, index) => {
      const token = continuesToken(morpheme, morphemes[index - 1], morphemes[index + 1]) && tokens.at(-1);
      if (token) token.morphemes.push(morpheme);
      else tokens.push({ form: null, morphemes: [morpheme] });
    });
    yield { line: rows[0]?.line ?? null, tokens };
  }
}

function continuesToken({ form, tag }: Morpheme, previous?: Morpheme, next?: Morpheme): boolean {
  // A verb's object suffix comes after an unwritten את, which YAP tags as it does של.
  const isUnwritten = /^או?ת$/.test(form) && tag === 'POS' && next?.tag === 'S_PRN';
  const isSwallowed = tag === 'DEF' && /^[בכל]$/.test(previous?.form ?? '');
  return tag === 'S_PRN' || isUnwritten || isSwallowed || PREFIX_TAGS.has(previous?.tag ?? '');
}
