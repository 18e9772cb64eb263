import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { PathRequest, SyncPreview } from '../../src-main/api/types.ts';
import { pickPaths } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import { RecoveryOffer } from '../recovery/RecoveryOffer.tsx';
import { runJob } from '../state/jobs.ts';
import { progressOf } from '../state/progress.ts';
import { openConflicts, refresh } from '../state/queue.ts';
import { closeDialog, hasDocuments, notify, useApp } from '../state/store.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import { byUnit } from '../state/wording.ts';
import { Button, EnterButton } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { Path } from '../ui/Path.tsx';
import { ForgetDialog, nameForgetting } from './ForgetDialog.tsx';
import { PendingChanges } from './PendingChanges.tsx';

const PICKERS = {
  save: () => say`New folder`,
  folder: () => say`Existing folder`,
  files: () => say`Existing file`,
};

function hasWork({ counts, changedFiles, strayCopies }: SyncPreview): boolean {
  return changedFiles.length + strayCopies.length > 0 || Object.values(counts).some((count) => count > 0);
}

export const nameSync = (): string => byUnit(say`Sync the gold folder`, say`Sync the gold files`);

export function SyncDialog(): ReactNode {
  const isOfDocuments = useApp(hasDocuments);
  const [folders, setFolders] = useState(() => useApp.getState().overview?.goldFolders ?? []);
  const [folder, setFolder] = useState(folders[0] ?? '');
  const dialog = useJobDialog();

  const preview = useQuery({
    queryKey: ['sync.preview', folder],
    queryFn: () => runJob('sync.preview', { folder }),
    enabled: folder !== '',
  });
  const apply = useMutation({
    mutationFn: ({ digest }: SyncPreview) => runJob('sync.apply', { folder, digest }).finally(refresh),
    onSuccess: ({ counts }) => {
      dialog.close();
      if (counts.conflicts > 0 && counts.outsideEdits > 0) openConflicts();
      notify({
        text: byUnit(
          say`Synced: ${counts.moved} moved, ${counts.added} added, ${counts.removed} removed, ${counts.rewritten} rewritten.`,
          say`Synced: ${counts.moved} corrected.`,
        ),
      });
    },
    onError: (error) => {
      dialog.notifyIfClosed(error);
      // The folder may have changed since the preview, and only previewed changes may be applied.
      void preview.refetch();
    },
  });

  const [isForgetting, setIsForgetting] = useState(false);
  function dropFolder(): void {
    const rest = folders.filter((other) => other !== folder);
    setFolders(rest);
    setFolder(rest[0] ?? '');
    setIsForgetting(false);
  }
  const isKnown = useApp(({ overview }) => overview?.goldFolders.includes(folder));
  // A sync that was interrupted after its last write shows no changes, but must still be applied to finish.
  const hasUnsynced = useApp((state) => progressOf(state, null).unsynced > 0);

  async function pickFolder(kind: PathRequest['kind']): Promise<void> {
    const title = PICKERS[kind]();
    const [picked] = await pickPaths({ title, kind, extensions: [] });
    if (picked === undefined) return;
    setFolders([...new Set([...folders, picked])]);
    setFolder(picked);
    apply.reset();
  }

  function compareAgain(): void {
    apply.reset();
    void preview.refetch();
  }

  const plan = preview.isFetching || preview.error ? undefined : preview.data;
  const error = preview.error ?? apply.error;
  if (isForgetting) {
    const { moved = 0, added = 0, removed = 0, rewritten = 0 } = plan?.counts ?? {};
    return (
      <ForgetDialog
        folder={folder}
        waiting={moved + added + removed + rewritten}
        onForgotten={dropFolder}
        onClose={() => setIsForgetting(false)}
      />
    );
  }
  return (
    <Dialog title={nameSync()} layout="wide">
      {folders.length === 0 ? (
        <p>
          {byUnit(
            say`This corpus has no gold folder yet. A new one gets every sentence that may enter gold.`,
            say`Choose the file or the folder that your corrections belong in.`,
          )}
        </p>
      ) : (
        <Choice
          label={byUnit(say`Gold folder`, say`Gold files`)}
          value={folder}
          onChange={setFolder}
          options={folders.map((value) => ({ value, label: <Path path={value} /> }))}
        />
      )}
      <ErrorMessage>{error}</ErrorMessage>
      {preview.error && <RecoveryOffer onChosen={compareAgain} />}
      {preview.isFetching && (
        <p className="sync-waiting">
          {byUnit(say`Comparing the corpus with the folder…`, say`Comparing the corpus with the files…`)}
        </p>
      )}
      {plan && !hasWork(plan) && (
        <p className="sync-waiting">
          {byUnit(say`The folder is up to date.`, say`The files are up to date.`)}
        </p>
      )}
      {plan && <PendingChanges preview={plan} />}
      <div className="actions">
        {([isOfDocuments ? 'files' : 'save', 'folder'] as const).map((kind, index) => (
          <Button key={kind} autoFocus={index + folders.length === 0} onClick={() => void pickFolder(kind)}>
            {PICKERS[kind]()}
          </Button>
        ))}
        {isKnown && (
          <Button look="quiet" onClick={() => setIsForgetting(true)}>
            {nameForgetting()}
          </Button>
        )}
        <span className="grow">
          <JobProgress operation={apply.isPending ? 'sync.apply' : 'sync.preview'} />
        </span>
        {plan && (
          <EnterButton
            autoFocus
            aria-disabled={apply.isPending}
            onClick={() => {
              if (!hasWork(plan) && !hasUnsynced) closeDialog();
              else if (!apply.isPending) apply.mutate(plan);
            }}
          >
            {hasWork(plan) ? say`Sync` : say`Done`}
          </EnterButton>
        )}
      </div>
    </Dialog>
  );
}
