import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

/**
 * Writes beside the file and then takes its place, so that a crash or a cancel leaves the old file or the
 * new one, whole. `fill` may throw to keep the old one. A link is followed, and permissions are kept.
 */
export function replaceFile(
  path: string,
  fill: (append: (chunk: string | Uint8Array) => void) => void,
): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const destination = old ? fs.realpathSync(path) : path;
  // Renaming would ignore that the file is read-only.
  fs.accessSync(old ? destination : dirname(path), fs.constants.W_OK);

  // A fixed name, so that the next attempt clears away what a killed one left.
  const draft = join(dirname(destination), `.${basename(destination)}.magiah-draft`);
  try {
    withHandle(draft, 'w', (handle) => {
      if (old) fs.fchmodSync(handle, old.mode);
      fill((chunk) => fs.writeFileSync(handle, chunk));
    });
    fs.renameSync(draft, destination);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  // Keeps renames in order across a power cut. Windows cannot flush a folder, and journals them itself.
  if (process.platform !== 'win32') withHandle(dirname(destination), 'r', () => undefined);
}

function withHandle(path: string, flags: string, use: (handle: number) => void): void {
  const handle = fs.openSync(path, flags);
  try {
    use(handle);
    fs.fsyncSync(handle);
  } finally {
    fs.closeSync(handle);
  }
}
