import { useState, type ReactNode } from 'react';
import type { Backup, ListedBackup } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { formatDateTime, formatDecimal } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { switchCorpus } from '../state/corpus.ts';
import { closeDialog, notify, openDialog } from '../state/store.ts';
import { formatOccurrenceCount } from '../state/wording.ts';
import { Choice } from '../ui/Choice.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { joinFacts } from '../ui/facts.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Path } from '../ui/Path.tsx';
import './backups.css';

const REASON_NAMES = {
  periodic: () => say`Periodic`,
  manual: () => say`Made on request`,
  migration: () => say`Before an upgrade`,
  merge: () => say`Before a merge`,
  restore: () => say`Before a restore`,
  rescue: () => say`When the open file was moved or replaced`,
  damaged: () => say`The damaged file that a restore replaced`,
};

interface RestoreOffer {
  /** The corpus whose backups are offered. By default, every corpus. */
  path?: string | undefined;
  chosen?: string;
  /** Why the corpus could not be opened. */
  failure?: string | undefined;
}

export function nameBackup({ at, reason }: ListedBackup): string {
  return `${formatDateTime(at)} · ${REASON_NAMES[reason]()}`;
}

export function describeBackup({ holds, bytes }: ListedBackup): string {
  const size = say`${formatDecimal(bytes / 1e6, 1)} MB`;
  if (!holds) return size;
  return joinFacts([
    plural(holds.decisions, say`1 decision`, say`${holds.decisions} decisions`),
    formatOccurrenceCount(holds.occurrences),
    plural(holds.imports, say`1 import`, say`${holds.imports} imports`),
    holds.lastAct && say`last act by ${holds.lastAct.who}, ${formatDateTime(holds.lastAct.at)}`,
    size,
  ]);
}

/** With no backup to offer, shows a notice instead of the dialog. */
export async function offerRestore({ path, chosen, failure }: RestoreOffer): Promise<void> {
  const backups = (await call('backups.list', { path })).backups.filter(
    (backup) => backup.reason !== 'damaged' && (chosen ?? backup.path) === backup.path,
  );
  if (backups.length > 0) openDialog(<RestoreDialog backups={backups} failure={failure} />);
  else notify({ text: failure ?? say`There is no backup yet`, isError: failure !== undefined });
}

async function restoreCorpus({ corpus, path, at }: Backup): Promise<void> {
  if (await switchCorpus(() => call('backups.restore', { path: corpus, backup: path }).then(() => null)))
    notify({ text: say`Restored the backup of ${formatDateTime(at)}.` });
}

function RestoreDialog({ backups, failure }: RestoreOffer & { backups: ListedBackup[] }): ReactNode {
  const corpora = [...new Set(backups.map(({ corpus }) => corpus))];
  const [corpus, setCorpus] = useState(corpora[0] ?? '');
  const [picked, setPicked] = useState('');
  const own = backups.filter((backup) => backup.corpus === corpus);
  const backup = (own.find(({ path }) => path === picked) ?? own[0]) as ListedBackup;
  return (
    <FormDialog
      title={say`Restore from a backup`}
      submit={say`Restore`}
      focusesSubmit
      layout="wide"
      onSubmit={() => (closeDialog(), restoreCorpus(backup))}
    >
      <ErrorMessage>{failure}</ErrorMessage>
      <div className="restorable">
        <Choice
          label={say`Corpus`}
          value={corpus}
          onChange={setCorpus}
          options={corpora.map((value) => ({ value, label: <Path path={value} /> }))}
        />
        <Choice
          label={say`Backup`}
          value={backup.path}
          onChange={setPicked}
          options={own.map((each) => ({
            value: each.path,
            label: nameBackup(each),
            hint: describeBackup(each),
          }))}
        />
      </div>
      <p className="hint">{say`The corpus goes back to that moment. What it holds now is kept as a further backup, and the later work can be brought back.`}</p>
    </FormDialog>
  );
}
