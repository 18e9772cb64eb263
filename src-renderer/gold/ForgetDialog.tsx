import type { ReactNode } from 'react';
import { plural, say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { refresh } from '../state/queue.ts';
import { byUnit } from '../state/wording.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Path } from '../ui/Path.tsx';

interface Props {
  folder: string;
  /** How many changes the folder has yet to get. */
  waiting: number;
  onForgotten: () => void;
  onClose: () => void;
}

export const nameForgetting = (): string => byUnit(say`Forget this folder`, say`Stop syncing`);

export function ForgetDialog({ folder, waiting, onForgotten, onClose }: Props): ReactNode {
  async function forget(): Promise<void> {
    await runJob('sync.forget', { folder }).finally(refresh);
    onForgotten();
  }
  return (
    <FormDialog
      title={byUnit(say`Forget this folder?`, say`Stop syncing with this?`)}
      submit={nameForgetting()}
      onSubmit={forget}
      onClose={onClose}
      focusesSubmit
    >
      <p>
        <Path path={folder} />
      </p>
      <p>
        {say`It leaves the list, and the status stops counting what it lacks. Your corrections no longer reach it, and edits made in it no longer come in.`}{' '}
        {waiting > 0 && (
          <b>
            {plural(
              waiting,
              say`1 change has not been written to it.`,
              say`${waiting} changes have not been written to it.`,
            )}
          </b>
        )}
      </p>
      <p className="hint">
        {byUnit(
          say`Its files, its votes and your decisions stay. To sync with it again, choose it under “Existing folder”.`,
          say`Its files, its votes and your decisions stay. To sync with it again, choose it under “Existing file” or “Existing folder”.`,
        )}
      </p>
    </FormDialog>
  );
}
