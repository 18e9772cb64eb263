import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Form } from 'react-aria-components';
import type { ImportReport, SourceKind } from '../../src-main/api/types.ts';
import { SOURCE_KINDS } from '../../src-main/concepts/index.ts';
import { messageOf } from '../host/host.ts';
import { splitPath } from '../host/pick.ts';
import { RecoveryOffer } from '../recovery/RecoveryOffer.tsx';
import { runJob } from '../state/jobs.ts';
import { refresh } from '../state/queue.ts';
import { closeDialog, hasDocuments, notify, useApp } from '../state/store.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import { byUnit } from '../state/wording.ts';
import { EnterButton } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useDraft } from '../ui/draft.ts';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { Figures } from '../ui/Figures.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { PathList } from '../ui/PathList.tsx';
import { RestoredDraft } from '../ui/RestoredDraft.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { withAnswers, type ImportRequest, type Picks } from './answers.ts';
import { useDroppedFiles } from './dropped.ts';
import './import.css';
import { say } from '../i18n/say.ts';
import { Field } from '../ui/Field.tsx';
import { Preview, type Overrides, COUNT_NAMES, nameCount } from './Preview.tsx';
import { stopPreviews, usePreview } from './use-preview.ts';

const KIND_NAMES = {
  auto: () => say`Tell by the contents`,
  gold: () => say`Gold files`,
  tagger: () => say`Tagger sheets`,
  diacritizer: () => say`A diacritizer’s output`,
  classifier: () => say`A classifier’s answers`,
  parser: () => say`A parser’s answers`,
};

const KIND_HINTS = {
  auto: () =>
    say`Gold folders and their ZIPs, pointed text, treebanks, sheets, and exports of Magiah, Label Studio, Prodigy or doccano.`,
  gold: () =>
    say`A folder per homograph and a file per analysis; or pointed text or CoNLL-U, as a file or a folder.`,
  tagger: () => say`Excel or CSV with a sentence column and labels.`,
  diacritizer: () => say`The corpus’s sentences or text, as a diacritizer pointed them.`,
  classifier: () => say`A sheet of them. They never change a label.`,
  parser: () => say`The output of YAP or DictaBERT, CoNLL-U, or a sheet.`,
};

const KINDS = ['auto', ...SOURCE_KINDS] as const;
const COUNTS = Object.keys(COUNT_NAMES) as (keyof typeof COUNT_NAMES)[];
const EMPTY_DRAFT: { kind: SourceKind | 'auto'; source: string; settled: Overrides; picks: Picks } = {
  kind: 'auto',
  source: '',
  settled: { columns: [], labels: [] },
  picks: {},
};

export function ImportDialog({ given }: { given: string[] }): ReactNode {
  const [paths, setPaths] = useState(given);
  // Keyed by file name, since a file that is dropped again gets another path. `settled` is the stored name.
  const [draft, setDraft] = useDraft(['import', ...paths.map((path) => splitPath(path).name)], EMPTY_DRAFT);
  const { kind, source, settled: overrides, picks } = draft.value;
  const [previewedSource, setPreviewedSource] = useState(source);
  const keepDroppedDuring = useDroppedFiles(given);
  const dialog = useJobDialog();
  const toRequest = (name: string) => ({
    paths,
    as: kind === 'auto' ? undefined : kind,
    source: name.trim() || undefined,
    ...overrides,
  });
  const preview = usePreview(toRequest(previewedSource), picks);
  // Only a question that the user has seen, of these very files, is answered in the likely way.
  const describeFiles = (one?: ImportRequest) => JSON.stringify([one?.paths, one?.as, one?.source]);
  const isShown = describeFiles(preview.data?.request) === describeFiles(toRequest(source));
  const request = withAnswers(toRequest(source), (isShown && preview.data?.questions) || [], picks);
  const job = useMutation({
    mutationFn: (request: ImportRequest) =>
      keepDroppedDuring(stopPreviews().then(() => runJob('import', request))).finally(refresh),
    onSuccess: ({ occurrences, votes, warnings }) => {
      draft.forget();
      if (!dialog.isOpen())
        notify({
          text: byUnit(
            say`Imported. Sentences: ${occurrences}. Votes: ${votes}.`,
            say`Imported. Words: ${occurrences}. Votes: ${votes}.`,
          ),
          details: warnings,
        });
    },
    onError: (error: Error) => {
      dialog.notifyIfClosed(error);
      // The refusal may be a question that the preview has yet to show.
      setPreviewedSource(source);
      if (dialog.isOpen()) void preview.refetch();
    },
  });

  function previewAgain(): void {
    job.reset();
    void preview.refetch();
  }

  if (job.data) return <Report report={job.data} />;
  // A refusal is shown once, and only until the user changes something.
  const isRefused = job.error && JSON.stringify(job.variables) === JSON.stringify(request);
  const failure = isRefused && !preview.isFetching ? job.error : job.isIdle ? preview.error : null;
  const isShownInPreview = failure && preview.data?.problems.includes(messageOf(failure));
  return (
    <Dialog title={say`Import`} draft={job.isPending ? undefined : draft}>
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          if (paths.length > 0 && !job.isPending) job.mutate(request);
        }}
      >
        <div className="import-panes">
          <div>
            <PathList
              paths={paths}
              onChange={setPaths}
              adders={[
                { kind: 'folder', label: say`Choose a folder` },
                { kind: 'files', label: say`Choose files` },
              ]}
              autoFocus={paths.length === 0}
            />
            <Choice
              label={say`What is it?`}
              value={kind}
              onChange={(kind) => setDraft({ ...draft.value, kind })}
              options={KINDS.map((value) => ({
                value,
                label: KIND_NAMES[value](),
                ...(value === kind && { hint: KIND_HINTS[value]() }),
              }))}
            />
            <Field
              label={say`Source name (optional)`}
              hint={say`The name under which its votes appear.`}
              dir="auto"
              value={source}
              onChange={(source) => setDraft({ ...draft.value, source })}
              onBlur={() => setPreviewedSource(source)}
            />
          </div>
          {paths.length > 0 && (
            <section
              className="import-preview"
              tabIndex={0}
              aria-label={say`Preview`}
              aria-busy={preview.isFetching}
            >
              {preview.data ? (
                <Preview
                  preview={preview.data}
                  overrides={overrides}
                  picks={picks}
                  onOverride={(settled) => setDraft({ ...draft.value, settled })}
                  onPick={(picks) => setDraft({ ...draft.value, picks })}
                />
              ) : (
                preview.isFetching && (
                  <p className="muted">{say`Reading… Nothing is written until you import.`}</p>
                )
              )}
            </section>
          )}
        </div>
        <RestoredDraft draft={draft} />
        {failure && !isShownInPreview && <ErrorMessage>{messageOf(failure)}</ErrorMessage>}
        {preview.error && <RecoveryOffer onChosen={previewAgain} />}
        <div className="actions">
          <span className="grow">
            <JobProgress operation="import" />
          </span>
          {/* The key remounts the button, which so takes the focus whenever a path is added. */}
          <EnterButton
            key={paths.length}
            type="submit"
            autoFocus={paths.length > 0}
            disabled={paths.length === 0}
            aria-disabled={job.isPending}
          >
            {say`Import`}
          </EnterButton>
        </div>
      </Form>
    </Dialog>
  );
}

function Report({ report }: { report: ImportReport }): ReactNode {
  const isOfDocuments = useApp(hasDocuments);
  const added = COUNTS.filter((name) => report[name]);
  return (
    <Dialog
      title={added.length > 0 ? say`Added to the corpus` : say`The corpus had all of this already`}
      onClose={closeDialog}
    >
      {added.length > 0 && (
        <Figures figures={added.map((name) => [nameCount(name, isOfDocuments), report[name] ?? 0])} />
      )}
      {report.sources.length > 0 && <p>{say`Sources: ${report.sources.join(', ')}`}</p>}
      <Warnings warnings={report.warnings} />
      <div className="actions">
        <EnterButton autoFocus onClick={closeDialog}>
          {say`Done`}
        </EnterButton>
      </div>
    </Dialog>
  );
}
