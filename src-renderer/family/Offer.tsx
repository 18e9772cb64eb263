import { Layers, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Reason } from './Reason.tsx';
import { useFamily } from './store.ts';
import './family.css';

/** The offers' line is reserved even while empty, so that nothing moves when one arrives. */
export function Offer(): ReactNode {
  const offer = useFamily((state) => state.offer);
  const unlisted = useFamily((state) => state.unlisted);
  return (
    <div className="offer" aria-live="polite">
      {offer && (
        <CommandButton
          command="openFamily"
          look="quiet"
          icon={Layers}
          showsKey
          data-takes-turn={offer.opensAutomatically}
        >
          {offer.opensAutomatically && <b>{say`Next:`} </b>}
          <Reason subject={offer} />
        </CommandButton>
      )}
      {unlisted && (
        <CommandButton command="openUnlisted" look="quiet" icon={Plus} showsKey>
          <Reason subject={unlisted} />
        </CommandButton>
      )}
    </div>
  );
}
