import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DecisionsReport } from '../../src-main/api/types.ts';
import { updateLines } from '../concordance/lines.ts';
import { LabelChanges } from '../export/LabelChanges.tsx';
import { messageOf } from '../host/host.ts';
import { runJob } from '../state/jobs.ts';
import { refresh, restart } from '../state/queue.ts';
import { useReview } from '../state/review.ts';
import { closeDialog, notify } from '../state/store.ts';
import { forgetTrail } from '../state/undo-stack.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Key } from '../ui/Key.tsx';
import { Path } from '../ui/Path.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Warnings } from '../ui/Warnings.tsx';

const sentencesIn = ({ corrected, labelled, confirmed, excluded }: DecisionsReport): number =>
  corrected + labelled + confirmed + excluded;

export function DecideFromDialog({ path }: { path: string }): ReactNode {
  const { t } = useTranslation();
  const dialog = useJobDialog();
  const preview = useQuery({
    queryKey: ['decide.from', path],
    queryFn: () => runJob('decide.from', { path, dryRun: true }),
  });
  const apply = useMutation({
    mutationFn: () => runJob('decide.from', { path }),
    onSuccess: (report) => {
      forgetTrail();
      // The sentences on screen may all be decided now. But an expert who has gone back to them keeps the place.
      const { scope } = useReview.getState();
      if (dialog.isOpen() && !scope.audit) restart(scope);
      updateLines({ occurrences: [], homographs: [], affectsHomograph: true });
      void refresh();
      dialog.close();
      notify({ text: t('bulk.done', { count: sentencesIn(report) }) });
    },
    onError: dialog.notifyIfClosed,
  });
  const warningsOn = ({ overruled, skipped, newAnalyses }: DecisionsReport): string[] => [
    ...(overruled > 0 ? [t('decideFrom.overruled', { count: overruled })] : []),
    ...newAnalyses.map((analysis) => t('decideFrom.newAnalysis', analysis)),
    ...(skipped > 0 ? [t('decideFrom.skipped', { count: skipped })] : []),
  ];

  return (
    <Dialog title={t('commands.decideFrom')} onClose={closeDialog} layout="wide">
      <p>
        <Path path={path} />
      </p>
      <Answered query={preview}>
        {(report) => (
          <>
            <Figures
              figures={[
                [t('decideFrom.counts.corrected'), report.corrected],
                [t('decideFrom.counts.labelled'), report.labelled],
                [t('decideFrom.counts.confirmed'), report.confirmed],
                [t('decideFrom.counts.excluded'), report.excluded],
                [t('decideFrom.counts.notes'), report.notes],
              ]}
            />
            <LabelChanges changes={report.changes} />
            <Warnings warnings={warningsOn(report)} />
            {apply.error && <Problem>{messageOf(apply.error)}</Problem>}
            {sentencesIn(report) === 0 ? (
              <p>{t('decideFrom.none')}</p>
            ) : (
              <div className="actions">
                <Button
                  look="primary"
                  autoFocus
                  aria-disabled={apply.isPending}
                  onClick={() => {
                    if (!apply.isPending) apply.mutate();
                  }}
                >
                  {t('decideFrom.apply', { count: sentencesIn(report) })} <Key chord="Enter" />
                </Button>
              </div>
            )}
          </>
        )}
      </Answered>
    </Dialog>
  );
}
