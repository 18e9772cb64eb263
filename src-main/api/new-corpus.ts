import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { say } from '../i18n/say.ts';
import { loadOverview } from '../review/overview.ts';
import type { Overview } from '../review/views.ts';
import { UserError } from '../util/errors.ts';
import { userPath } from '../util/paths.ts';
import type { Session } from './session.ts';

export function createCorpus(session: Session, name: string): Promise<Overview> {
  const path = /\.magiah$/i.test(name) ? name : `${name}.magiah`;
  if (existsSync(path)) throw new UserError(say`${path} exists already. Open it, or choose another name.`);
  return session.open(path, { create: true });
}

export async function openSample(session: Session): Promise<Overview> {
  mkdirSync(userPath('data', 'sample'), { recursive: true });
  const overview = await session.open(userPath('data', 'sample', 'Sample.magiah'), { create: true });
  // The marker is written last, so that an interrupted filling is done again.
  const marker = userPath('data', 'sample', '.whole');
  if (overview.homographs.length === 0 || !existsSync(marker)) {
    await session.runJob('fillSample', {});
    writeFileSync(marker, '');
  }
  return loadOverview(session.corpus, session.author);
}
