import { readFile } from 'node:fs/promises';
import { isCorpusPath } from '../formats/input.ts';
import { say } from '../i18n/say.ts';
import { readBuiltInFingerprint } from '../models/built-in/index.ts';
import { InputError } from '../util/errors.ts';
import type { Classifier, ClassifierSource } from './classifier.ts';
import { decodeClassifiers } from './classifiers-file.ts';

/** Takes an exported file's path, or its bytes. */
export async function openFileSource(
  file: string | Uint8Array,
): Promise<ClassifierSource & { all: Classifier[] }> {
  const name = typeof file === 'string' ? file : 'classifiers';
  const toError = (cause: string): InputError => new InputError(name, null, cause);
  if (isCorpusPath(name)) throw toError(say`this is a corpus. Export its classifiers first`);
  const bytes = typeof file === 'string' ? await readFile(file) : file;
  const { builtIn, classifiers } = decodeClassifiers(bytes, name);
  if (builtIn !== null && builtIn !== (await readBuiltInFingerprint())) {
    throw toError(
      say`these classifiers were trained for another version of the built-in model. Export them again with this Magiah`,
    );
  }
  return {
    all: classifiers,
    homographs: classifiers.map(({ homograph }) => homograph),
    loadClassifiers: (wanted) =>
      Promise.resolve(classifiers.filter(({ homograph }) => wanted.includes(homograph))),
  };
}
