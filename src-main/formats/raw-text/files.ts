import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isHidden } from '../names.ts';

export interface TextSource {
  path: string;
  /** Relative to the given path, so that it reveals nothing about the user's machine. */
  document: string;
  genre: string | null;
  bytes: number;
}

/**
 * Lists the visible files under the paths, each once, whatever the order of the paths. A file's genre is the name of
 * its first subfolder, or else of the given folder.
 */
export function listTexts(paths: readonly string[]): TextSource[] {
  const seen = new Set<string>();
  function* walk(path: string, names: string[]): Generator<TextSource> {
    // A broken link is skipped, unless it was named.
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
