import { execFileSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '../../src-main/api/api.ts';
import { CHALLENGE_SETS, dataPath } from '../data.ts';

/** Classifiers trained on both challenge sets, unless the path of such a file is given. */
export async function bothSetsClassifiers(
  folder: string,
  given: string | undefined,
  model?: 'lexical',
): Promise<string> {
  if (given !== undefined) return given;
  const path = join(folder, `${model ?? 'both'}.classifiers`);
  const api = new Api('command line');
  await api.call('corpus.open', { path: join(folder, 'both.magiah'), create: true });
  await api.call('import', { paths: CHALLENGE_SETS.map((set) => dataPath(set)) });
  await api.call('classifiers.export', { path, model });
  await api.close();
  return path;
}

/** Unpacks one folder of an archive of the data, and lists its texts. */
export function unpacked(folder: string, archive: string, part: string): string[] {
  execFileSync('tar', ['xf', dataPath(`${archive}.tar.xz`), '-C', folder, `${archive}/${part}`]);
  return globSync(join(folder, archive, part, '**/*.txt')).sort();
}
