import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CommandButton } from '../commands/CommandButton.tsx';
import { phraseOf } from '../concordance/filter.ts';
import { Word } from '../ui/Sentence.tsx';
import { useOffer } from './lookalikes.ts';

const COMMANDS = ['moreLikeThis', 'moreLikeThisToo'] as const;

export function Offer(): ReactNode {
  const { t } = useTranslation();
  const homograph = useOffer(({ after, offers }) => offers.length > 0 && after?.homograph);
  const offers = useOffer((state) => state.offers);
  return (
    <div className="offer" aria-live="polite">
      {homograph && (
        <>
          <Layers /> {t('commands.moreLikeThis')}
          {COMMANDS.map((command, index) => {
            const offer = offers[index];
            return (
              offer && (
                <CommandButton key={command} command={command} look="quiet" showsKey>
                  <Word>{phraseOf(homograph, offer)}</Word>:{' '}
                  {t('review.stillLabelled', { count: offer.count })}
                </CommandButton>
              )
            );
          })}
        </>
      )}
    </div>
  );
}
