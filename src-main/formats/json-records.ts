import { InputError } from '../util/errors.ts';
import { LIMITS, describeExceededLimit } from './limits.ts';
import { say } from '../i18n/say.ts';
import type { InputFile } from './input.ts';
import { readTextChunks } from './text.ts';

export interface JsonRecord {
  /** Where it starts, from 1. */
  line: number;
  value: Record<string, unknown>;
}

/** The objects of a JSON array, or of JSON Lines, one at a time: an export may be larger than any string. */
export function* readJsonRecords(input: InputFile): Generator<JsonRecord> {
  const invalid = (line: number) => new InputError(input.path, line, say`this is not valid JSON`);
  let [line, firstLine, depth] = [1, 1, 0];
  let [isInList, isInString, isEscaped] = [false, false, false];
  let pending = '';

  for (const piece of readTextChunks(input)) {
    let start = 0;
    for (let index = 0; index < piece.length; index++) {
      const char = piece.charAt(index);
      if (char === '\n') {
        if (isInString) throw invalid(line);
        line++;
      } else if (isInString) {
        isInString = isEscaped || char !== '"';
        isEscaped = !isEscaped && char === '\\';
      } else if (depth === 0) {
        if (char === '{') [depth, start, firstLine] = [1, index, line];
        else if (char === (isInList ? ']' : '[')) isInList = !isInList;
        else if (!' \t\r,'.includes(char))
          throw new InputError(
            input.path,
            line,
            say`this is not a list of JSON objects, nor an object on each line`,
          );
      } else if (char === '"') isInString = true;
      else if (char === '{' || char === '[') {
        if (++depth > LIMITS.nesting)
          throw new InputError(input.path, line, describeExceededLimit('nesting'));
      } else if ((char === '}' || char === ']') && --depth === 0) {
        const value = parsed(pending + piece.slice(start, index + 1));
        if (!value) throw invalid(firstLine);
        pending = '';
        yield { line: firstLine, value };
      }
    }
    if (depth > 0) pending += piece.slice(start);
    if (pending.length > LIMITS.recordCharacters)
      throw new InputError(input.path, firstLine, describeExceededLimit('recordCharacters'));
  }
  if (depth > 0 || isInList) throw invalid(depth > 0 ? firstLine : line);
}

function parsed(json: string): JsonRecord['value'] | null {
  try {
    return JSON.parse(json) as JsonRecord['value'];
  } catch {
    return null;
  }
}
