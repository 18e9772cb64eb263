import { useState, type ReactNode } from 'react';
import type { Backup, ListedBackup } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { decimal, moment, t } from '../i18n/i18n.ts';
import { switchCorpus } from '../state/corpus.ts';
import { closeDialog, notify, openDialog } from '../state/store.ts';
import { Choice } from '../ui/Choice.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Path } from '../ui/Path.tsx';
import { Problem } from '../ui/Problem.tsx';
import './backups.css';

const REASON_NAMES = {
  periodic: () => t('backups.reasons.periodic'),
  manual: () => t('backups.reasons.manual'),
  migration: () => t('backups.reasons.migration'),
  merge: () => t('backups.reasons.merge'),
  restore: () => t('backups.reasons.restore'),
  rescue: () => t('backups.reasons.rescue'),
  damaged: () => t('backups.reasons.damaged'),
};

interface Offer {
  /** Without it, the backups of every corpus. */
  path?: string | undefined;
  chosen?: string;
  /** Why the corpus could not be opened. */
  failure?: string;
}

export function nameBackup({ at, reason }: ListedBackup): string {
  return `${moment(at)} · ${REASON_NAMES[reason]()}`;
}

export function describeBackup({ holds, bytes }: ListedBackup): string {
  const counts = holds
    ? [
        t('backups.holds.decisions', { count: holds.decisions }),
        t('backups.holds.occurrences', { count: holds.occurrences }),
        t('backups.holds.imports', { count: holds.imports }),
      ]
    : [];
  const lastAct = holds?.lastAct
    ? [t('backups.holds.lastAct', { who: holds.lastAct.who, when: moment(holds.lastAct.at) })]
    : [];
  return [...counts, ...lastAct, t('backups.size', { size: decimal(bytes / 1e6, 1) })].join(' · ');
}

/** Where there is no backup to offer, it only tells of the failure, or that there is none. */
export async function offerRestore({ path, chosen, failure }: Offer): Promise<void> {
  const backups = (await call('backups.list', { path })).backups.filter(
    (backup) => backup.reason !== 'damaged' && (chosen ?? backup.path) === backup.path,
  );
  if (backups.length > 0) openDialog(<RestoreDialog backups={backups} failure={failure} />);
  else notify({ text: failure ?? t('backups.none'), isError: failure !== undefined });
}

async function restoreCorpus({ corpus, path, at }: Backup): Promise<void> {
  if (await switchCorpus(() => call('backups.restore', { path: corpus, backup: path }).then(() => null)))
    notify({ text: t('backups.restored', { when: moment(at) }) });
}

function RestoreDialog({
  backups,
  failure,
}: {
  backups: ListedBackup[];
  failure: string | undefined;
}): ReactNode {
  const corpora = [...new Set(backups.map(({ corpus }) => corpus))];
  const [corpus, setCorpus] = useState(corpora[0] ?? '');
  const [picked, setPicked] = useState('');
  const own = backups.filter((backup) => backup.corpus === corpus);
  const backup = (own.find(({ path }) => path === picked) ?? own[0]) as ListedBackup;
  return (
    <FormDialog
      title={t('commands.restore')}
      submit={t('backups.restore')}
      focusesSubmit
      layout="wide"
      onSubmit={() => (closeDialog(), restoreCorpus(backup))}
    >
      {failure !== undefined && <Problem>{failure}</Problem>}
      <div className="restorable">
        <Choice
          label={t('backups.corpus')}
          value={corpus}
          onChange={setCorpus}
          options={corpora.map((value) => ({ value, label: <Path path={value} /> }))}
        />
        <Choice
          label={t('backups.backup')}
          value={backup.path}
          onChange={setPicked}
          options={own.map((each) => ({
            value: each.path,
            label: nameBackup(each),
            hint: describeBackup(each),
          }))}
        />
      </div>
      <p className="hint">{t('backups.restoreHint')}</p>
    </FormDialog>
  );
}
