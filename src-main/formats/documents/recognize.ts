// Tells pointed text and treebanks from the other things that an import may be given.
import { globSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import type { DocumentFormat } from './format.ts';
import { DOCUMENT_FORMATS } from './formats.ts';

export function recognizeDocuments(path: string): DocumentFormat | undefined {
  const names = statSync(path).isDirectory() ? globSync('**/*.*', { cwd: path }) : [path];
  return Object.values(DOCUMENT_FORMATS).findLast(({ extensions }) =>
    names.some((name) => extensions.includes(extname(name).toLowerCase())),
  );
}
