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
export function formatLines<Result>(
  results: readonly Result[],
  json: boolean | undefined,
  inWords: (result: Result) => string,
): string {
  return results.map((result) => `${json ? JSON.stringify(result) : inWords(result)}\n`).join('');
}

export function print<Result>(...lines: Parameters<typeof formatLines<Result>>): void {
  process.stdout.write(formatLines(...lines));
}

/** Prints one result, after its warnings. */
export function printReport<Report extends { warnings?: readonly string[] | undefined }>(
  report: Report,
  json: boolean | undefined,
  inWords: (report: Report) => string,
): void {
  warn(report.warnings ?? []);
  print([report], json, inWords);
}

export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`magiah: ${warning}`);
}

const PLURALS: Record<string, string> = {
  analysis: 'analyses',
  gloss: 'glosses',
  match: 'matches',
  'log entry': 'log entries',
  'withdrawal or rename': 'withdrawals or renames',
};
const toPlural = (noun: string): string => PLURALS[noun] ?? `${noun}s`;

/** `n` is whole. Loading `Intl` for its commas would add a tenth to a quick command. */
export const count = (n: number, noun: string): string =>
  `${String(n).replace(/\B(?=(\d{3})+$)/g, ',')} ${n === 1 ? noun : toPlural(noun)}`;
/** `{ vote: 2, analysis: 1 }` gives "2 votes, 1 analysis". */
export const countEach = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .map(([noun, n]) => count(n, noun))
    .join(', ');
export const countNonzero = (counts: Record<string, number>): string =>
  countEach(Object.fromEntries(Object.entries(counts).filter(([, n]) => n > 0)));
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const formatTime = (at: string): string =>
  new Date(at).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
