import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MergeEffects as Effects } from '../../src-main/api/types.ts';
import { LabelChanges } from '../export/LabelChanges.tsx';

/** What a merge would do to the sentences that the corpus has now. */
export function MergeEffects({ changes, removed, newConflicts }: Effects): ReactNode {
  const { t } = useTranslation();
  const relabelled = changes.reduce((total, { count }) => total + count, 0);
  return (
    <>
      {newConflicts > 0 && <p>{t('copies.newConflicts', { count: newConflicts })}</p>}
      {removed > 0 && <p>{t('copies.removed', { count: removed })}</p>}
      {relabelled > 0 && <p>{t('copies.relabelled', { count: relabelled })}</p>}
      <LabelChanges changes={changes} lost="unlabelled" />
    </>
  );
}
