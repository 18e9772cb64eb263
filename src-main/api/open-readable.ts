import { isCorruptionError } from '../corpus/file/integrity.ts';
import { findBackups } from '../durability/backups.ts';
import { GuardedCorpus } from '../durability/guarded-corpus.ts';
import { say } from '../i18n/say.ts';
import { toFailure, UserError } from '../util/errors.ts';

/** Opens a corpus and reads what the first screen needs, so that damage shows now. An error mentions any backup. */
export function openReadable(path: string, options: { create: boolean }): GuardedCorpus {
  let corpus: GuardedCorpus | undefined;
  try {
    corpus = new GuardedCorpus(path, options);
    corpus.integrity.scanOverview();
    corpus.identityGuard.saveCheckpoint();
    return corpus;
  } catch (error) {
    corpus?.close();
    // A full or read-only disk has harmed nothing, and a restore would only lose work.
    if (!(error instanceof UserError || isCorruptionError(error)) || findBackups(path).length === 0)
      throw error;
    throw new UserError(
      `${toFailure(error).message} ${say`It has a backup, which the app or "magiah restore" can put back.`}`,
    );
  }
}
