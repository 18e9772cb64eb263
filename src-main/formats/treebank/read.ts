// Reads a treebank's sentences as passages.
import { foldForm, nameTokenParse } from '../../concepts/token-parse.ts';
import type { ReadPassage, Word } from '../documents/format.ts';
import { matchLines, splitBlocks, type NumberedLine } from '../parser-output/blocks.ts';
import { checkNumbering, checkValues } from './damage.ts';
import { findComment, joinTokens, listTokens, type SurfaceToken } from './tokens.ts';

type Layout = Pick<ReadPassage, 'text' | 'spans'>;

export function readTreebank(path: string, whole: string): ReadPassage[] {
  const lineStarts: number[] = [];
  const lines = matchLines(whole).map(({ 1: line = '', index }) => {
    lineStarts.push(index);
    return line;
  });
  const known = new Map<string, Word>();
  function toWord({ form, words }: SurfaceToken): Word {
    const key = [
      form,
      ...words.map((word) => [word.form, word.lemma, word.partOfSpeech, ...word.features].join('\t')),
    ].join('\n');
    const word = known.get(key) ?? { homograph: foldForm(form), analysis: nameTokenParse(words) };
    known.set(key, word);
    return word;
  }

  const passages: ReadPassage[] = [];
  for (const block of splitBlocks(lines)) {
    checkNumbering(path, block);
    const rows = block.map(({ raw }) => raw);
    const tokens = listTokens(rows);
    checkValues(path, block, tokens);
    if (tokens.length === 0) continue;
    const [{ line }, last] = [block[0], block.at(-1)] as [NumberedLine, NumberedLine];
    const start = lineStarts[line - 1] ?? 0;
    const annotation = whole.slice(start, (lineStarts[last.line - 1] ?? 0) + last.raw.length);
    const sentId = findComment(rows, 'sent_id');
    passages.push({ line, start, annotation, sentId, words: tokens.map(toWord), ...layOut(rows, tokens) });
  }
  return passages;
}

/** `# text` is preferred if the tokens spell it, since some files lack `SpaceAfter=No`. */
function layOut(rows: readonly string[], tokens: readonly SurfaceToken[]): Layout {
  return (
    findSpans(findComment(rows, 'text') ?? '', tokens) ?? (findSpans(joinTokens(tokens), tokens) as Layout)
  );
}

/** Undefined unless the text is the tokens, with nothing but spaces between them. */
function findSpans(text: string, tokens: readonly SurfaceToken[]): Layout | undefined {
  const spans: number[] = [];
  let end = 0;
  for (const { form } of tokens) {
    const start = text.indexOf(form, end);
    if (start < 0 || text.slice(end, start).trim() !== '') return undefined;
    end = start + form.length;
    spans.push(start, end);
  }
  return text.slice(end).trim() === '' ? { text, spans } : undefined;
}
