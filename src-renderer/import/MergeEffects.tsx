import type { ReactNode } from 'react';
import type { MergeEffects as Effects } from '../../src-main/api/types.ts';
import { LabelChanges } from '../export/LabelChanges.tsx';
import { plural, say } from '../i18n/say.ts';
import { byUnit } from '../state/wording.ts';

/** What a merge would do to the sentences that the corpus has now. */
export function MergeEffects({ changes, removed, newConflicts }: Effects): ReactNode {
  const relabelled = changes.reduce((total, { count }) => total + count, 0);
  return (
    <>
      {newConflicts > 0 && (
        <p>
          {plural(
            newConflicts,
            say`There will be one new conflict.`,
            say`There will be ${newConflicts} new conflicts.`,
          )}
        </p>
      )}
      {removed > 0 && (
        <p>
          {plural(
            removed,
            byUnit(
              say`One sentence will go with an import that the other copy withdrew.`,
              say`One word will go with an import that the other copy withdrew.`,
            ),
            byUnit(
              say`${removed} sentences will go with an import that the other copy withdrew.`,
              say`${removed} words will go with an import that the other copy withdrew.`,
            ),
          )}
        </p>
      )}
      {relabelled > 0 && (
        <p>{plural(relabelled, say`One label will change.`, say`${relabelled} labels will change.`)}</p>
      )}
      <LabelChanges changes={changes} lost="unlabelled" />
    </>
  );
}
