import type { ReactNode } from 'react';
import { formatDateTime, formatNumber } from '../i18n/locale.ts';
import { isolate, plural, say } from '../i18n/say.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { joinFacts } from '../ui/facts.ts';
import { JobProgress } from '../ui/JobProgress.tsx';
import { Page } from '../ui/Page.tsx';
import { Path } from '../ui/Path.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { useMergeReport } from './acts.ts';
import { MergeFigures } from './MergeFigures.tsx';
import './replication.css';

export function CopiesScreen(): ReactNode {
  const report = useMergeReport((state) => state.merge);
  return (
    <Page title={say`Other copies`} summary={say`Work apart, and bring the work together.`} isNarrow>
      <p className="hint">{say`Give a colleague a copy of this corpus file. When theirs comes back, merge it: their votes, decisions and inventory come in, and their file is only read. Merge as often as you like, in either direction. A backup is made first.`}</p>
      <OperationResult name="copies.list" input={{}}>
        {({ conflicts, merges }) => (
          <>
            {report && <MergeFigures report={report} title={say`The merge added`} />}
            {report && <Warnings warnings={report.warnings} />}
            <p className="headline conflicts-left" role="status">
              <b>{formatNumber(conflicts)}</b>{' '}
              {plural(conflicts, say`conflict waits for a decision`, say`conflicts wait for a decision`)}
            </p>
            <div className="actions leading" key={conflicts}>
              {conflicts > 0 && (
                <CommandButton command="conflicted" look="primary" autoFocus>
                  {say`Resolve the conflicts`}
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
                <h3>{say`Merged so far`}</h3>
                <ul className="card-list records">
                  {merges.map(({ id, other, who, at }) => (
                    <li key={id}>
                      <p className="grow">
                        <Path path={other} />
                      </p>
                      <small>{joinFacts([who && isolate(who), formatDateTime(at)])}</small>
                    </li>
                  ))}
                </ul>
              </section>
            )}
          </>
        )}
      </OperationResult>
    </Page>
  );
}
