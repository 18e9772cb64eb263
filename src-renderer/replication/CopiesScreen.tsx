import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate, moment, number } from '../i18n/i18n.ts';
import { useOperation } from '../state/queries.ts';
import { Answered } from '../ui/Answered.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { Path } from '../ui/Path.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { useMergeReport } from './acts.ts';
import { MergeFigures } from './MergeFigures.tsx';
import './replication.css';

export function CopiesScreen(): ReactNode {
  const { t } = useTranslation();
  const report = useMergeReport((state) => state.merge);
  return (
    <Sheet title={t('commands.copies')} summary={t('copies.summary')} isNarrow>
      <p className="hint">{t('copies.how')}</p>
      <Answered query={useOperation('copies.list', {})}>
        {({ conflicts, merges }) => (
          <>
            {report && <MergeFigures report={report} title={t('copies.added')} />}
            {report && <Warnings warnings={report.warnings} />}
            <p className="headline conflicts-left" role="status">
              <b>{number(conflicts)}</b> {t('copies.conflicts', { count: conflicts })}
            </p>
            <div className="actions leading" key={conflicts}>
              {conflicts > 0 && (
                <CommandButton command="conflicted" look="primary" autoFocus>
                  {t('copies.settle')}
                </CommandButton>
              )}
              <CommandButton
                command="mergeCopy"
                look={conflicts > 0 ? 'outline' : 'primary'}
                autoFocus={conflicts === 0}
              />
              <JobProgress operation="merge" />
            </div>
            {merges.length > 0 && (
              <section>
                <h3>{t('copies.earlier')}</h3>
                <ul className="slabs records">
                  {merges.map(({ id, other, who, at }) => (
                    <li key={id}>
                      <p className="grow">
                        <Path path={other} />
                      </p>
                      <small>{[who && isolate(who), moment(at)].filter(Boolean).join(' · ')}</small>
                    </li>
                  ))}
                </ul>
              </section>
            )}
          </>
        )}
      </Answered>
    </Sheet>
  );
}
