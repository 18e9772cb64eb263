import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Form, Input, Label, Text, TextField } from 'react-aria-components';
import type { ImportReport, SourceKind } from '../../src-main/api/types.ts';
import { SOURCE_KINDS } from '../../src-main/concepts/index.ts';
import { JobProgress } from '../ui/JobProgress.tsx';
import { runJob } from '../state/jobs.ts';
import { closeDialog, notify } from '../state/store.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import { useDropped } from './dropped.ts';
import { PathList } from '../ui/PathList.tsx';
import { splitPath } from '../host/pick.ts';
import { messageOf } from '../host/host.ts';
import { RecoveryOffer } from '../recovery/RecoveryOffer.tsx';
import { refresh } from '../state/queue.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useDraft } from '../ui/draft.ts';
import { Figures } from '../ui/Figures.tsx';
import { Key } from '../ui/Key.tsx';
import { Problem } from '../ui/Problem.tsx';
import { RestoredDraft } from '../ui/RestoredDraft.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import './import.css';
import { Preview, type Settled, COUNT_NAMES } from './Preview.tsx';
import { stopPreviews, usePreview, type ImportRequest } from './use-preview.ts';
import { t } from '../i18n/i18n.ts';

const KIND_NAMES = {
  auto: () => t('import.kinds.auto'),
  gold: () => t('import.kinds.gold'),
  tagger: () => t('import.kinds.tagger'),
  diacritizer: () => t('import.kinds.diacritizer'),
  classifier: () => t('import.kinds.classifier'),
  parser: () => t('import.kinds.parser'),
};

const KIND_HINTS = {
  auto: () => t('import.hints.auto'),
  gold: () => t('import.hints.gold'),
  tagger: () => t('import.hints.tagger'),
  diacritizer: () => t('import.hints.diacritizer'),
  classifier: () => t('import.hints.classifier'),
  parser: () => t('import.hints.parser'),
};

const KINDS = ['auto', ...SOURCE_KINDS] as const;
const COUNTS = ['homographs', 'analyses', 'occurrences', 'votes', 'logEntries'] as const;
const UNSETTLED: { source: string; settled: Settled } = { source: '', settled: { columns: [], labels: [] } };

export function ImportDialog({ given }: { given: string[] }): ReactNode {
  const [paths, setPaths] = useState(given);
  const [kind, setKind] = useState<SourceKind | 'auto'>('auto');
  // By the files' names, since a file that is dropped again has another path.
  const [draft, setDraft] = useDraft(['import', ...paths.map((path) => splitPath(path).name)], UNSETTLED);
  const { source, settled } = draft.value;
  const [previewedSource, setPreviewedSource] = useState(source);
  const whileDropped = useDropped(given);
  const dialog = useJobDialog();
  const requestAs = (name: string) => ({
    paths,
    as: kind === 'auto' ? undefined : kind,
    source: name.trim() || undefined,
    ...settled,
  });
  const preview = usePreview(requestAs(previewedSource));
  const job = useMutation({
    mutationFn: (request: ImportRequest) =>
      whileDropped(stopPreviews().then(() => runJob('import', request))).finally(refresh),
    onSuccess: ({ occurrences, votes, warnings }) => {
      draft.forget();
      if (!dialog.isOpen()) notify({ text: t('import.done', { occurrences, votes }), details: warnings });
    },
    onError: (error: Error) => dialog.notifyIfClosed(error),
  });

  function previewAgain(): void {
    job.reset();
    void preview.refetch();
  }

  if (job.data) return <Report report={job.data} />;
  // A refusal is shown once, and only until the user changes something.
  const isRefused = job.error && JSON.stringify(job.variables) === JSON.stringify(requestAs(source));
  const failure = isRefused ? job.error : job.isIdle ? preview.error : null;
  const isTold = failure && preview.data?.problems.includes(messageOf(failure));
  return (
    <Dialog title={t('commands.import')} onClose={closeDialog} draft={job.isPending ? undefined : draft}>
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          if (paths.length > 0 && !job.isPending) job.mutate(requestAs(source));
        }}
      >
        <div className="import-panes">
          <div>
            <PathList
              paths={paths}
              onChange={setPaths}
              adders={[
                { kind: 'folder', label: t('import.folderTitle') },
                { kind: 'files', label: t('import.filesTitle') },
              ]}
              autoFocus={paths.length === 0}
            />
            <Choice
              label={t('import.kind')}
              value={kind}
              onChange={setKind}
              options={KINDS.map((value) => ({
                value,
                label: KIND_NAMES[value](),
                ...(value === kind && { hint: KIND_HINTS[value]() }),
              }))}
            />
            <TextField
              className="field"
              value={source}
              onChange={(source) => setDraft({ source, settled })}
              onBlur={() => setPreviewedSource(source)}
            >
              <Label>{t('import.source')}</Label>
              <Input dir="auto" />
              <Text slot="description">{t('import.sourceHint')}</Text>
            </TextField>
          </div>
          {paths.length > 0 && (
            <section
              className="import-preview"
              tabIndex={0}
              aria-label={t('sync.preview')}
              aria-busy={preview.isFetching}
            >
              {preview.data ? (
                <Preview
                  preview={preview.data}
                  settled={settled}
                  onSettle={(settled) => setDraft({ source, settled })}
                />
              ) : (
                preview.isFetching && <p className="muted">{t('import.reading')}</p>
              )}
            </section>
          )}
        </div>
        <RestoredDraft draft={draft} />
        {failure && !isTold && <Problem>{messageOf(failure)}</Problem>}
        {preview.error && <RecoveryOffer onChosen={previewAgain} />}
        <div className="actions">
          <span className="grow">
            <JobProgress operation="import" />
          </span>
          {/* Keyed, so that it takes the focus each time that a path is added. */}
          <Button
            key={paths.length}
            type="submit"
            look="primary"
            autoFocus={paths.length > 0}
            disabled={paths.length === 0}
            aria-disabled={job.isPending}
          >
            {t('commands.import')} <Key chord="Enter" />
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

function Report({ report }: { report: ImportReport }): ReactNode {
  const added = COUNTS.filter((name) => report[name] > 0);
  return (
    <Dialog title={t(added.length > 0 ? 'import.added' : 'import.nothingNew')} onClose={closeDialog}>
      {added.length > 0 && <Figures figures={added.map((name) => [COUNT_NAMES[name](), report[name]])} />}
      {report.sources.length > 0 && <p>{t('import.sources', { names: report.sources.join(', ') })}</p>}
      <Warnings warnings={report.warnings} />
      <div className="actions">
        <Button look="primary" autoFocus onClick={closeDialog}>
          {t('app.done')} <Key chord="Enter" />
        </Button>
      </div>
    </Dialog>
  );
}
