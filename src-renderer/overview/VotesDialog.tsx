import type { ReactNode } from 'react';
import { formatSourceName, say } from '../i18n/say.ts';
import { openDialog } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Figures } from '../ui/Figures.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';

export function VotesButton(): ReactNode {
  return <Button look="quiet" onClick={() => openDialog(<VotesDialog />)}>{say`Votes by source`}</Button>;
}

/** Not part of the overview, since counting every vote is slow. */
function VotesDialog(): ReactNode {
  return (
    <Dialog title={say`Votes by source`}>
      <OperationResult name="corpus.stats" input={{}}>
        {({ votes }) =>
          Object.keys(votes).length > 0 ? (
            <Figures
              figures={Object.entries(votes).map(([name, count]) => [formatSourceName(name), count])}
            />
          ) : (
            <p>{say`No source has voted yet. Import a gold folder or sheets.`}</p>
          )
        }
      </OperationResult>
    </Dialog>
  );
}
