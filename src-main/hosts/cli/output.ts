import { pipeline } from 'node:stream/promises';

export const NOTHING_NEW = 'Nothing new: the corpus has all of this.';

let shown = '';

/** One line that rewrites itself on a terminal, and nothing in a log. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || text === shown) return;
  process.stderr.write(`\r\x1b[K${(shown = text)}`);
}

/** Asks for no more than the reader takes, and for nothing once it has stopped listening. */
export async function printStream(
  chunks: AsyncIterable<string | Uint8Array>,
  stop: AbortSignal,
): Promise<void> {
  const afterProgress = async function* (): typeof chunks {
    for await (const chunk of chunks) {
      showProgress('');
      yield chunk;
    }
  };
  // The program's own listener reports what goes wrong with the output.
  let outputError: unknown;
  process.stdout.once('error', (error: unknown) => (outputError = error));
  await pipeline(afterProgress, process.stdout, { end: false, signal: stop }).catch((error: unknown) => {
    if (error !== outputError) throw error;
  });
}

/** One line of JSON, or one description, for each result. */
export function print<Result>(
  results: readonly Result[],
  json: boolean | undefined,
  inWords: (result: Result) => string,
): void {
  process.stdout.write(
    results.map((result) => `${json ? JSON.stringify(result) : inWords(result)}\n`).join(''),
  );
}

export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`magiah: ${warning}`);
}

/** `n` is whole. Loading `Intl` for its commas would add a tenth to a quick command. */
export const count = (n: number, one: string, many = `${one}s`): string =>
  `${String(n).replace(/\B(?=(\d{3})+$)/g, ',')} ${n === 1 ? one : many}`;
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const formatTime = (at: string): string =>
  new Date(at).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
