// Shares a parsed sentence's morphemes out among a treebank's tokens, which the parser may have cut elsewhere.
import { diffArrays } from 'diff';
import { cutAtWord, type Passage } from '../../concepts/documents.ts';
import { foldForm } from '../../concepts/token-parse.ts';
import type { Morpheme, ParsedToken } from '../../formats/parser-output/morphemes.ts';
import { formOf, type Word } from '../find-sentences.ts';
import { normalizeLetters } from '../letters.ts';

/** For each of a passage's tokens. Undefined where the parser has run it into another. */
export type TokenMorphemes = (Morpheme[] | undefined)[];

/** The least of the output that can go to one token. `start` and `end` count the sentence's letters. */
interface Piece {
  form: string;
  start: number;
  end: number;
  morphemes: Morpheme[];
}

/** The share of its tokens that an edited sentence must still have. */
const LEAST_KEPT = 0.7;

function listForms(passage: Passage): string[] {
  return Array.from({ length: passage.spans.length / 2 }, (_, at) => foldForm(cutAtWord(passage, at).target));
}

/** `words` spell the passage, and end at `ends` among its letters. */
export function alignByLetters(
  passage: Passage,
  words: readonly Word[],
  ends: readonly number[],
): TokenMorphemes {
  const pieces = listPieces(words, ends);
  let [offset, next] = [0, 0];
  return listForms(passage).map((form) => {
    const start = offset;
    offset += normalizeLetters(form).length;
    const range =
      start === offset
        ? findMarks(pieces, next, form, start)
        : findLetters(pieces, next, form, start, offset);
    if (!range) return undefined;
    next = range[1];
    return pieces.slice(...range).flatMap(({ morphemes }) => morphemes);
  });
}

/** Undefined unless the tokens are mostly the passage's. */
export function alignByTokens(passage: Passage, tokens: readonly ParsedToken[]): TokenMorphemes | undefined {
  const forms = listForms(passage);
  let next = 0;
  const found = diffArrays(
    forms,
    tokens.map((token) => foldForm(formOf(token))),
  ).flatMap(({ added, removed, count }) => {
    const parsed = removed ? [] : tokens.slice(next, (next += count));
    return added ? [] : Array.from({ length: count }, (_, at) => parsed[at]?.morphemes);
  });
  return found.filter(Boolean).length >= LEAST_KEPT * Math.max(forms.length, tokens.length)
    ? found
    : undefined;
}

/** The words, and the punctuation that stands between them and beside them in the parser's sentences. */
function listPieces(words: readonly Word[], ends: readonly number[]): Piece[] {
  return words.flatMap(({ token, origin, index }, at) => {
    const [start = 0, end = 0] = [ends[at - 1], ends[at]];
    const listMarks = (step: 1 | -1, offset: number): Piece[] => {
      const marks: Piece[] = [];
      for (let place = index + step, mark; (mark = origin.tokens[place]); place += step) {
        if (normalizeLetters(formOf(mark)) !== '') break;
        marks.push(...splitToken(mark, offset, offset));
      }
      return marks;
    };
    const before = words[at - 1]?.origin === origin ? [] : listMarks(-1, start).reverse();
    return [...before, ...splitToken(token, start, end), ...listMarks(1, end)];
  });
}

/** A token comes apart only if its morphemes have all of its letters and no others. */
function splitToken(token: ParsedToken, start: number, end: number): Piece[] {
  let offset = start;
  const pieces = token.morphemes.map((morpheme) => ({
    form: foldForm(morpheme.form),
    start: offset,
    end: (offset += normalizeLetters(morpheme.form).length),
    morphemes: [morpheme],
  }));
  const isApart = start < end && offset === end && pieces.every(({ form }) => /^[^_]+$/.test(form));
  return isApart ? pieces : [{ form: foldForm(formOf(token)), start, end, morphemes: token.morphemes }];
}

const isMark = (piece?: Piece): piece is Piece => piece !== undefined && piece.start === piece.end;

/** The range of the pieces, from `next` on, of a token that has no letters. */
function findMarks(
  pieces: readonly Piece[],
  next: number,
  form: string,
  offset: number,
): [number, number] | undefined {
  const first = pieces.findIndex(
    (piece, at) => at >= next && isMark(piece) && piece.start === offset && piece.form === form,
  );
  return first < 0 ? undefined : [first, first + 1];
}

/** As `findMarks`, for a token with letters. It takes the marks that it has at its edges, as 50% does. */
function findLetters(
  pieces: readonly Piece[],
  next: number,
  form: string,
  start: number,
  end: number,
): [number, number] | undefined {
  let first = pieces.findIndex((piece) => piece.start === start && !isMark(piece));
  let last = pieces.findIndex((piece) => piece.end === end && !isMark(piece));
  if (first < 0 || last < 0) return undefined;
  let spelled = pieces
    .slice(first, last + 1)
    .map((piece) => piece.form)
    .join('');
  for (
    let mark;
    first > next && isMark((mark = pieces[first - 1])) && form.includes(mark.form + spelled);
    first--
  )
    spelled = mark.form + spelled;
  for (let mark; isMark((mark = pieces[last + 1])) && form.includes(spelled + mark.form); last++)
    spelled += mark.form;
  return [first, last + 1];
}
