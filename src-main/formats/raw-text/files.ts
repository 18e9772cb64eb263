import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isHidden } from '../names.ts';

export interface TextSource {
  path: string;
  /** From the folder or file that was given, so that it tells nothing of the user's machine. */
  document: string;
  genre: string | null;
  bytes: number;
}

/**
 * The files under some paths, each once, in an order that does not depend on theirs. In a folder, a file's genre is
 * its first subfolder, or else the folder itself. Hidden files are passed over.
 */
export function listTexts(paths: readonly string[]): TextSource[] {
  const seen = new Set<string>();
  function* walk(path: string, names: string[]): Generator<TextSource> {
    // A link to nothing is no text, unless it was asked for by name.
    if (names.length > 1 && !existsSync(path)) return;
    const found = statSync(path);
    if (seen.size === seen.add(realpathSync(path)).size) return;
    if (found.isFile()) {
      const genre = names.slice(0, -1).slice(0, 2).at(-1) ?? null;
      yield { path, document: names.join('/'), genre, bytes: found.size };
    } else if (found.isDirectory()) {
      for (const name of readdirSync(path).sort())
        if (!isHidden(name)) yield* walk(join(path, name), [...names, name.normalize()]);
    }
  }
  return paths
    .map((path) => resolve(path))
    .sort()
    .flatMap((path) => [...walk(path, [basename(path).normalize()])]);
}
