import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { BlindReading } from '../audit/BlindScreen.tsx';
import { say } from '../i18n/say.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { useTagging } from './tagger-mode.ts';

export function TaggingScreen(): ReactNode {
  const { tagger, isBatch, ids } = useTagging();
  const origin = isBatch ? say`These sentences are your batch.` : say`These sentences are in no one’s batch.`;
  const saving = say`Each answer is saved as you give it, so you can pause at any time.`;
  return (
    <BlindReading
      title={say`Tagging as ${tagger ?? ''}`}
      note={`${origin} ${saving}`}
      finish="tagMore"
      actions={<CommandButton command="takeBack" look="quiet" showsKey />}
    >
      {ids.length > 0 ? (
        <EmptyState
          icon={CircleCheck}
          title={say`Every sentence is answered`}
          text={say`You can go on to further sentences, or stop here.`}
        >
          <CommandButton command="tagMore" look="primary" showsKey />
          <CommandButton command="takeBack" showsKey />
          <CommandButton command="back" showsKey>
            {say`Done`}
          </CommandButton>
        </EmptyState>
      ) : (
        <EmptyState
          icon={CircleCheck}
          title={say`Nothing is left to tag`}
          text={say`No batch is waiting for you, and every other sentence is answered or with another tagger.`}
        >
          <CommandButton command="back" look="primary" showsKey>
            {say`Done`}
          </CommandButton>
        </EmptyState>
      )}
    </BlindReading>
  );
}
