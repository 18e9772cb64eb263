import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { useOperation } from '../state/queries.ts';
import { notifyOfError } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { describeActs, recoverActs } from './acts.ts';

/** The journal's part of the Backups screen. */
export function LeftOutActs(): ReactNode {
  const { leftOut, failure } = useOperation('journal.status', {}).data ?? {};
  return (
    <>
      <ErrorMessage>{failure}</ErrorMessage>
      {leftOut && (
        <section>
          <h3>{say`Work that was left out of this file`}</h3>
          <ul className="card-list records">
            <li data-row>
              <p className="grow">{describeActs(leftOut)}</p>
              <Button onClick={() => void recoverActs(true).catch(notifyOfError)}>
                {say`Bring it back`}
              </Button>
            </li>
          </ul>
        </section>
      )}
    </>
  );
}
