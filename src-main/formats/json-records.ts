// The objects of a JSON array, or of JSON Lines, one at a time: an export may be larger than any string.
import { none } from 'stream-chain/core';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser, type Token } from 'stream-json/core/parser.js';
import { say } from '../i18n/say.ts';
import { InputError } from '../util/errors.ts';
import type { InputFile } from './input.ts';
import { checkLimit, describeExceededLimit, LIMITS } from './limits.ts';
import { readTextChunks } from './text.ts';

/** A line, or part of a long one. The parser reports no positions, so it is fed by the line. */
const LINE_PART = /[^\n]{1,16384}\n?|\n/g;

export interface JsonRecord {
  /** Where the record starts, from 1. */
  line: number;
  value: Record<string, unknown>;
}

export function* readJsonRecords(input: InputFile): Generator<JsonRecord> {
  const parser = jsonParser({ jsonStreaming: true, streamValues: false, maxDepth: LIMITS.nesting });
  let [line, depth, isInList] = [1, 0, false];
  // A record stays as tokens until it ends: as objects, one far past the limit could exhaust the heap first.
  let record = { line, length: 0, parts: [] as Token[][] };
  const refusal = (cause: string) => new InputError(input.path, depth > 0 ? record.line : line, cause);

  function tokenize(text: string | typeof none): Token[] {
    try {
      // The parser takes `none` for the input's end, which its type omits.
      const tokens = parser(text as string);
      return tokens === none ? [] : tokens.values;
    } catch (error) {
      const isTooDeep = error instanceof RangeError;
      throw refusal(isTooDeep ? describeExceededLimit('nesting') : say`this is not valid JSON`);
    }
  }

  function* parse(text: string | typeof none): Generator<JsonRecord> {
    const tokens = tokenize(text);
    let start = 0;
    for (let index = 0; index < tokens.length; index++) {
      const name = tokens[index]?.name;
      if (name === 'startObject') {
        if (depth++ === 0) [record, start] = [{ line, length: 0, parts: [] }, index];
      } else if (name === 'endObject') {
        if (--depth > 0) continue;
        yield { line: record.line, value: assemble([...record.parts, tokens.slice(start, index + 1)]) };
      } else if (depth === 0) {
        if (name !== (isInList ? 'endArray' : 'startArray'))
          throw refusal(say`this is not a list of JSON objects, nor an object on each line`);
        isInList = !isInList;
      }
    }
    if (depth > 0) record.parts.push(tokens.slice(start));
  }

  for (const chunk of readTextChunks(input)) {
    for (const text of chunk.match(LINE_PART) ?? []) {
      const value = depth === 0 && !isInList && parseWholeLine(text);
      if (value) yield { line, value };
      else yield* parse(text);
      if (depth > 0) checkLimit('recordCharacters', (record.length += text.length), input.path, record.line);
      if (text.endsWith('\n')) line++;
    }
  }
  yield* parse(none);
}

function assemble(parts: readonly Token[][]): JsonRecord['value'] {
  const assembler = new Assembler<JsonRecord['value']>();
  for (const tokens of parts) for (const token of tokens) assembler.consume(token);
  return assembler.current ?? {};
}

/** The usual line of JSON Lines is a whole object, which `JSON.parse` reads several times as fast. */
function parseWholeLine(text: string): JsonRecord['value'] | null {
  if (!text.startsWith('{') || !text.trimEnd().endsWith('}')) return null;
  try {
    const value = JSON.parse(text) as JsonRecord['value'];
    return nestsDeeperThan(LIMITS.nesting, value) ? null : value;
  } catch {
    return null;
  }
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  for (const inner of Object.values(value)) if (nestsDeeperThan(levels - 1, inner)) return true;
  return false;
}
