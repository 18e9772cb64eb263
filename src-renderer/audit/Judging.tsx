// What the review screen adds while it shows an audit's mismatches.
import { CircleCheck, SkipBack } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AuditView } from '../../src-main/api/types.ts';
import { useOperation } from '../state/queries.ts';
import { homographOf, useApp } from '../state/store.ts';
import { nameOf } from '../occurrence/explain.ts';
import { currentOf, useReview } from '../state/review.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Key } from '../ui/Key.tsx';
import { SheetHeader } from '../ui/Sheet.tsx';
import { resumeAudit } from './blind.ts';
import './audit.css';

export function JudgingHeader({ audit: { mismatches } }: { audit: AuditView }): ReactNode {
  const { t } = useTranslation();
  const current = useReview(currentOf);
  const analyses = useApp((state) => homographOf(state, current?.homograph ?? null)?.analyses) ?? [];
  const index = mismatches.findIndex(({ occurrence }) => occurrence.id === current?.id);
  const mismatch = mismatches[index];
  const isLast = index === mismatches.findLastIndex(({ isJudged }) => !isJudged);
  const summary = mismatch && (
    <>
      {t('audit.mismatch', { place: index + 1, size: mismatches.length })}{' '}
      <strong className="mismatch">
        {t('audit.youRead', {
          answer: nameOf(mismatch.blindAnswer, analyses),
          label: nameOf(mismatch.frozenLabel, analyses),
        })}
      </strong>
      {isLast && ` ${t('audit.lastMismatch')}`}
    </>
  );
  return <SheetHeader title={t('audit.judging')} summary={summary} />;
}

export function JudgingEnd({ audit: { id } }: { audit: AuditView }): ReactNode {
  const { t } = useTranslation();
  return (
    <Answered query={useOperation('audit.view', { audit: id })}>
      {({ mismatches }) => {
        const left = mismatches.filter(({ isJudged }) => !isJudged).length;
        return (
          <EmptyState
            icon={left > 0 ? SkipBack : CircleCheck}
            title={t(left > 0 ? 'end.skipped.title' : 'audit.allJudged')}
            text={left > 0 ? t('end.skipped.text', { count: left }) : ''}
          >
            <Button look="primary" autoFocus onClick={() => void resumeAudit(id)}>
              {t(left > 0 ? 'end.skipped.back' : 'audit.seeResult')} <Key chord="Enter" />
            </Button>
          </EmptyState>
        );
      }}
    </Answered>
  );
}
