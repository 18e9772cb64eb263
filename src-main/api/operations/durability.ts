import { backUp } from '../../corpus/backups/backups.ts';
import { describeBackups } from '../../durability/backups.ts';
import { check } from '../../durability/check.ts';
import { recover } from '../../durability/recover.ts';
import type { Backups } from '../../durability/views.ts';
import { job, quick } from '../operation.ts';
import { path, toggle } from './inputs.ts';

export const durabilityOperations = {
  /** The acts that were made in the open corpus, and that its file lacks. */
  'journal.status': quick({}, ({ journal }) => journal.status()),
  /** With `all`, also those that were left out. */
  'journal.recover': job({ all: toggle }, ({ corpus, journal, report }, input) =>
    recover(corpus, journal, input, report),
  ),
  'journal.leaveOut': quick({}, ({ journal }) => journal.leaveOut()),

  // These name their corpus, which may be too damaged to open.
  'corpus.check': job({ path, mend: toggle }, ({ report }, input) => check(input, report)),
  /** Without a `path`, the backups of every corpus. */
  'backups.list': quick({ path: path.optional() }, (session, input): Backups => ({
    backups: describeBackups(input.path),
    failure: session.backupFailure,
  })),
  'backups.restore': quick({ path, backup: path.optional() }, (session, input) => session.restore(input)),
  'backups.make': job({}, ({ corpus, report }) => {
    report('copying', 0, 1);
    return backUp(corpus.path, 'manual');
  }),
};
