import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Label, TextArea, TextField } from 'react-aria-components';
import type { Omission, Publication, PublishReport } from '../../src-main/api/types.ts';
import { HOLD_REASON_TEXTS } from '../gold/PendingChanges.tsx';
import { pickNewFolder } from '../host/pick.ts';
import { formatDateTime, formatNumber } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { invalidateQueries, useOperation } from '../state/queries.ts';
import { notify, useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { DataTable } from '../ui/DataTable.tsx';
import { useDraft } from '../ui/draft.ts';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { Field } from '../ui/Field.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Page, WordTitle } from '../ui/Page.tsx';
import { Path } from '../ui/Path.tsx';
import { PercentField, formatPercent, parsePercent } from '../ui/PercentField.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { RestoredDraft } from '../ui/RestoredDraft.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import './publishing.css';

const OMISSION_TEXTS = {
  capped: () => say`over a collocation’s cap`,
  ...HOLD_REASON_TEXTS,
  excluded: () => say.context('several sentences')`excluded`,
  conflict: () => say`with decisions that disagree`,
};

const DEFAULT_SETTINGS = { seed: '1', dev: 0.1, test: 0.1, description: '', licence: '' };

export function PublishScreen(): ReactNode {
  const word = useApp((state) => state.word);
  // The form starts anew after each publication, with the settings that the folder came to have.
  return (
    <Page title={<WordTitle word={word} />} summary={say`A gold folder, three splits and a data card.`}>
      <QueryResult query={useOperation('publish.list', {})}>
        {(publications) => (
          <PublishForm key={`${word} ${publications.length}`} word={word} publications={publications} />
        )}
      </QueryResult>
    </Page>
  );
}

function PublishForm(props: { word: string | null; publications: Publication[] }): ReactNode {
  const { word, publications } = props;
  const last = publications.find(
    (publication) =>
      (word === null || Object.hasOwn(publication.sentences, word)) &&
      publication === publications.find(({ folder }) => folder === publication.folder),
  );
  const initial = last?.settings ?? DEFAULT_SETTINGS;
  const name = useApp(({ overview }) => overview?.name ?? '');
  const [draft, setDraft] = useDraft(['publication', word], {
    description: initial.description,
    licence: initial.licence,
  });
  const { description, licence } = draft.value;
  const [dev, setDev] = useState(formatPercent(initial.dev));
  const [test, setTest] = useState(formatPercent(initial.test));
  const [seed, setSeed] = useState(initial.seed);
  const typed = {
    homographs: word === null ? undefined : [word],
    dev: parsePercent(dev) ?? 0,
    test: parsePercent(test) ?? 0,
    seed: seed.trim() || undefined,
  };
  // A preview is a job, so it waits until a field is left.
  const [shown, setShown] = useState(typed);
  const preview = useQuery({
    queryKey: ['live', 'publish.preview', shown, last?.folder],
    queryFn: () => runJob('publish.preview', { ...shown, folder: last?.folder }),
    placeholderData: keepPreviousData,
  });

  const { mutate, isPending, error } = useMutation({
    mutationFn: async (known: string | undefined) => {
      const folder =
        known ??
        (await pickNewFolder(say`A new folder, or one that was published in`, `${word ?? name}-set`));
      if (folder === undefined) return;
      // A folder that was published in before keeps its settings, except for the fields changed here.
      const isNew = last && !publications.some((publication) => publication.folder === folder);
      const settings = Object.entries({ ...typed, description, licence }).filter(
        ([name, value]) => isNew || value !== initial[name as keyof typeof initial],
      );
      const { sentences, warnings } = await runJob('publish', { ...Object.fromEntries(settings), folder });
      draft.forget();
      notify({
        text: plural(
          sentences,
          say`Published 1 sentence in ${folder}.`,
          say`Published ${sentences} sentences in ${folder}.`,
        ),
        details: warnings,
      });
      invalidateQueries();
    },
  });
  const isBlocked = isPending || preview.data?.sentences === 0;

  return (
    <div className="publish">
      <div className="stack">
        <QueryResult query={preview}>{(report) => <ReleaseContents {...report} />}</QueryResult>
      </div>
      <form
        className="stack"
        onBlur={() => setShown(typed)}
        onSubmit={(event) => {
          event.preventDefault();
          setShown(typed);
          if (!isBlocked) mutate(last?.folder);
        }}
      >
        <TextField
          className="field"
          value={description}
          onChange={(description) => setDraft({ description, licence })}
        >
          <Label>{say`Description, for the data card`}</Label>
          <TextArea dir={description ? 'auto' : undefined} rows={4} maxLength={10_000} />
        </TextField>
        <Field
          label={say`Licence`}
          hint={say`An identifier such as cc-by-4.0, or the terms in words. The texts’ own terms still apply.`}
          value={licence}
          onChange={(licence) => setDraft({ description, licence })}
          maxLength={1000}
        />
        <RestoredDraft draft={draft} />
        <div className="field-row">
          <PercentField label={say`Development (%)`} value={dev} onChange={setDev} />
          <PercentField label={say`Test (%)`} value={test} onChange={setTest} />
          <Field
            label={say.context('of the splits')`Seed`}
            value={seed}
            onChange={setSeed}
            maxLength={100}
            required
          />
        </div>
        {last && (
          <p className="muted">
            {say`Last published on ${formatDateTime(last.at)}, in`} <Path path={last.folder} />
          </p>
        )}
        <ErrorMessage>{error}</ErrorMessage>
        <div className="actions leading">
          <Button type="submit" look="primary" aria-disabled={isBlocked}>
            {last ? say`Publish there again` : say`Choose a folder and publish`}
          </Button>
          {last && (
            <Button
              disabled={isBlocked}
              onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && mutate(undefined)}
            >
              {say`Publish elsewhere`}
            </Button>
          )}
        </div>
      </form>
    </div>
  );
}

function ReleaseContents({ sentences, reviewed, analyses, heldBack, warnings }: PublishReport): ReactNode {
  const omissions = Object.entries(heldBack) as [Omission, number][];
  return (
    <>
      <Figures
        figures={[
          [say`sentences to publish`, sentences],
          [say`decided by an expert`, reviewed],
        ]}
      />
      {sentences === 0 && (
        <p>{say`No sentence may be published yet. A label needs a decision, or two sources that agree on it.`}</p>
      )}
      <Warnings warnings={warnings} />
      {omissions.length > 0 && (
        <div>
          <h3>{say`Held back`}</h3>
          <ul>
            {omissions.map(([reason, count]) => (
              <li key={reason}>
                <b>{formatNumber(count)}</b> {OMISSION_TEXTS[reason]()}
              </li>
            ))}
          </ul>
        </div>
      )}
      {analyses.length > 0 && (
        <DataTable
          rows={analyses}
          columns={[
            { heading: say`Analysis`, cell: (row) => <Word>{row.pointed}</Word> },
            { heading: say`Train`, cell: (row) => formatNumber(row.train) },
            { heading: say`Development`, cell: (row) => formatNumber(row.dev) },
            { heading: say`Test`, cell: (row) => formatNumber(row.test) },
          ]}
        />
      )}
    </>
  );
}
