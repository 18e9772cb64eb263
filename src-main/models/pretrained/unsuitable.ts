import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { z } from 'zod';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';

/** The model itself is at fault, so another try would not help. The message is the cause alone. */
export class UnsuitableModel extends UserError {}

/** Reads one of a model's JSON files. */
export function readJson<Value>(path: string, schema: z.ZodType<Value>): Value {
  let json: unknown;
  try {
    // The decoder drops the byte order mark that an editor may have added.
    json = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new UnsuitableModel(say`${basename(path)} is damaged or cut short`);
  }
  return parseAs(schema, json, basename(path));
}

export function parseAs<Value>(schema: z.ZodType<Value>, json: unknown, file: string): Value {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const field = error.issues[0]!.path.slice(0, 2).join('.');
  throw new UnsuitableModel(
    field ? say`${file} has no valid "${field}"` : say`${file} is damaged or cut short`,
  );
}
