import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { removeTree } from '../../src-main/util/file-system.ts';

/** The published data sets, which are no part of the project. Tests that need them skip without. */
export const realData = process.env.MAGIAH_DATA ?? join(import.meta.dirname, '../../../shared/data');
export const hasRealData = existsSync(realData);

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'magiah-')));
  onTestFinished(() => removeTree(folder));
  return folder;
}

/** Writes `{ 'relative/path': content }` under a folder, and returns the folder. */
export function writeTree(files, folder = scratchFolder()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function readTree(folder, encoding = 'utf8') {
  const names = globSync(['**/*', '**/.*'], { cwd: folder }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), encoding)]));
}

export function scratchFile(name, content) {
  return join(writeTree({ [name]: content }), name);
}
