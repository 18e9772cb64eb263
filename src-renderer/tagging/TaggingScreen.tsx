import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BlindReading } from '../audit/BlindScreen.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { useTagging } from './tagger-mode.ts';

export function TaggingScreen(): ReactNode {
  const { t } = useTranslation();
  const { tagger, isBatch, ids } = useTagging();
  return (
    <BlindReading
      title={t('tagging.title', { tagger: tagger ?? '' })}
      note={`${t(isBatch ? 'tagging.fromBatch' : 'tagging.fromUnlabelled')} ${t('tagging.note')}`}
      finish="tagMore"
      actions={<CommandButton command="takeBack" look="quiet" showsKey />}
    >
      {ids.length > 0 ? (
        <EmptyState icon={CircleCheck} title={t('audit.allRead')} text={t('tagging.doneText')}>
          <CommandButton command="tagMore" look="primary" showsKey />
          <CommandButton command="takeBack" showsKey />
          <CommandButton command="back" showsKey>
            {t('app.done')}
          </CommandButton>
        </EmptyState>
      ) : (
        <EmptyState icon={CircleCheck} title={t('tagging.none')} text={t('tagging.noneText')}>
          <CommandButton command="back" look="primary" showsKey>
            {t('app.done')}
          </CommandButton>
        </EmptyState>
      )}
    </BlindReading>
  );
}
