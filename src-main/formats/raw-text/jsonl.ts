// Documents as JSON, one a line.
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { SkippedFile } from './bytes.ts';
import { splitLines } from './lines.ts';

const FIELDS = {
  text: ['text', 'sentence', 'content', 'body'],
  name: ['document', 'id', 'url', 'title'],
  genre: ['genre', 'domain', 'source'],
};

interface JsonDocument {
  line: number;
  /** Null for a line that is too long to parse. */
  text: string | null;
  name?: string;
  genre?: string;
}

export async function* readDocuments(
  path: string,
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<JsonDocument> {
  let line = 0;
  for await (const json of splitLines(chunks)) {
    line++;
    if (json === null) yield { line, text: null };
    else if (json.trim()) yield parse(path, line, json);
  }
}

function parse(path: string, line: number, json: string): JsonDocument {
  // A `.json` file may be something else, such as a dataset's description.
  const refusal = (cause: string): Error =>
    line === 1 && /\.json(\.gz)?$/i.test(path)
      ? new SkippedFile(
          say`${path} was skipped: JSON is read only where each line is one document, with a field named "text".`,
        )
      : new InputError(path, line, cause);
  let record: Record<string, unknown>;
  try {
    record = Object(JSON.parse(json)) as typeof record;
  } catch {
    throw refusal(say`the line is not a whole JSON value`);
  }
  const field = (names: readonly string[]): string | undefined =>
    names
      .map((name) => record[name])
      .find((value) => typeof value === 'string' || typeof value === 'number')
      ?.toString();
  const text = field(FIELDS.text) ?? (record.text === null ? '' : undefined);
  if (text === undefined) throw refusal(say`the line has no field named "text"`);
  return { line, text, name: field(FIELDS.name), genre: field(FIELDS.genre) };
}
