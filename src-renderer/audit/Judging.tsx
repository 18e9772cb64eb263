// What the review screen adds while it shows an audit's mismatches.
import { CircleCheck, SkipBack } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AuditView } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { nameOf } from '../occurrence/explain.ts';
import { useAnalyses } from '../state/homographs.ts';
import { useOperation } from '../state/queries.ts';
import { currentOccurrence, useReview } from '../state/review.ts';
import { describePassedOver } from '../state/wording.ts';
import { EnterButton } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { PageHeader } from '../ui/Page.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { resumeAudit } from './blind.ts';
import './audit.css';

export function JudgingHeader({ audit: { mismatches } }: { audit: AuditView }): ReactNode {
  const current = useReview(currentOccurrence);
  const analyses = useAnalyses(current?.homograph);
  const index = mismatches.findIndex(({ occurrence }) => occurrence.id === current?.id);
  const mismatch = mismatches[index];
  const isLast = index === mismatches.findLastIndex(({ isJudged }) => !isJudged);
  const summary = mismatch && (
    <>
      {say`Mismatch ${index + 1} of ${mismatches.length}.`}{' '}
      <strong className="mismatch">
        {say`You read ${nameOf(mismatch.blindAnswer, analyses)}, and the label was ${nameOf(mismatch.frozenLabel, analyses)}.`}
      </strong>
      {isLast && ` ${say`The last decision makes the result final.`}`}
    </>
  );
  return <PageHeader title={say`Audit`} summary={summary} />;
}

export function JudgingEnd({ audit: { id } }: { audit: AuditView }): ReactNode {
  return (
    <QueryResult query={useOperation('audit.view', { audit: id })}>
      {({ mismatches }) => {
        const left = mismatches.filter(({ isJudged }) => !isJudged).length;
        return (
          <EmptyState
            icon={left > 0 ? SkipBack : CircleCheck}
            title={left > 0 ? say`The end of the list` : say`Every mismatch is judged`}
            text={left > 0 ? describePassedOver(left) : ''}
          >
            <EnterButton autoFocus onClick={() => void resumeAudit(id)}>
              {left > 0 ? say`Back to what is left` : say`See the result`}
            </EnterButton>
          </EmptyState>
        );
      }}
    </QueryResult>
  );
}
