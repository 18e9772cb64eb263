import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { replaceFile } from '../formats/replace-file.ts';
import { userPath } from '../util/paths.ts';

/**
 * A JSON object among the user's settings. It is read anew at each use, since other processes write it too.
 * The usual libraries for this answer Ctrl+C with `process.kill`, which on Windows leaves no time to close a corpus.
 */
export class SettingsFile<Content extends object> {
  readonly #path: string;

  constructor(name: string) {
    this.#path = userPath('config', `${name}.json`);
    mkdirSync(dirname(this.#path), { recursive: true });
  }

  /** A missing or malformed file counts as empty. */
  read(): Partial<Content> {
    if (!existsSync(this.#path)) return {};
    // Trimming also drops the byte order mark that Notepad may add.
    const text = readFileSync(this.#path, 'utf8').trim();
    try {
      return text.startsWith('{') ? (JSON.parse(text) as Partial<Content>) : {};
    } catch {
      return {};
    }
  }

  /** A key whose value is undefined is deleted. */
  update(changes: Partial<Content>): void {
    const before = this.read();
    const text = JSON.stringify({ ...before, ...changes }, null, '\t');
    if (text === JSON.stringify(before, null, '\t')) return;
    mkdirSync(dirname(this.#path), { recursive: true });
    replaceFile(this.#path, (append) => append(text));
  }
}
