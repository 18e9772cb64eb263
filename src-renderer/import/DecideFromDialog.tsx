import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DecisionsReport } from '../../src-main/api/types.ts';
import { updateLines } from '../concordance/lines.ts';
import { LabelChanges } from '../export/LabelChanges.tsx';
import { plural, say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { refresh, restartQueue } from '../state/queue.ts';
import { useReview } from '../state/review.ts';
import { notify } from '../state/store.ts';
import { clearUndoStack } from '../state/undo-stack.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import { describeDecided } from '../state/wording.ts';
import { EnterButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Path } from '../ui/Path.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Warnings } from '../ui/Warnings.tsx';

const countSentences = ({ corrected, labelled, confirmed, excluded }: DecisionsReport): number =>
  corrected + labelled + confirmed + excluded;

const describeAction = (count: number): string =>
  plural(count, say`Decide 1 sentence`, say`Decide ${count} sentences`);

function listWarnings({ overruled, skipped, newAnalyses }: DecisionsReport): string[] {
  const overruling = plural(
    overruled,
    say`This overrules 1 earlier decision.`,
    say`This overrules ${overruled} earlier decisions.`,
  );
  const additions = newAnalyses.map(
    ({ pointed, homograph }) => say`This adds the analysis ${pointed} to the word ${homograph}.`,
  );
  const skipping = plural(
    skipped,
    say`1 row has no label, or is unread and unchanged, and is passed over.`,
    say`${skipped} rows have no label, or are unread and unchanged, and are passed over.`,
  );
  return [...(overruled > 0 ? [overruling] : []), ...additions, ...(skipped > 0 ? [skipping] : [])];
}

export function DecideFromDialog({ path }: { path: string }): ReactNode {
  const dialog = useJobDialog();
  const preview = useQuery({
    queryKey: ['decide.from', path],
    queryFn: () => runJob('decide.from', { path, dryRun: true }),
  });
  const apply = useMutation({
    mutationFn: () => runJob('decide.from', { path }),
    onSuccess: (report) => {
      clearUndoStack();
      // Reloads the stale queue, unless the expert has closed the dialog and gone back to work in it.
      const { scope } = useReview.getState();
      if (dialog.isOpen() && !scope.audit) restartQueue(scope);
      updateLines({ occurrences: [], homographs: [], affectsHomograph: true });
      void refresh();
      dialog.close();
      notify({ text: describeDecided(countSentences(report)) });
    },
    onError: dialog.notifyIfClosed,
  });

  return (
    <Dialog title={say`Decide from a file`} layout="wide">
      <p>
        <Path path={path} />
      </p>
      <QueryResult query={preview}>
        {(report) => (
          <>
            <Figures
              figures={[
                [say.context('count of decisions')`Corrected`, report.corrected],
                [say`First labels`, report.labelled],
                [say`Confirmed`, report.confirmed],
                [say.context('count of decisions')`Excluded`, report.excluded],
                [say`Notes`, report.notes],
              ]}
            />
            <LabelChanges changes={report.changes} />
            <Warnings warnings={listWarnings(report)} />
            <ErrorMessage>{apply.error}</ErrorMessage>
            {countSentences(report) === 0 ? (
              <p>{say`The file holds no decisions.`}</p>
            ) : (
              <div className="actions">
                <EnterButton
                  autoFocus
                  aria-disabled={apply.isPending}
                  onClick={() => apply.isPending || apply.mutate()}
                >
                  {describeAction(countSentences(report))}
                </EnterButton>
              </div>
            )}
          </>
        )}
      </QueryResult>
    </Dialog>
  );
}
