import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Label, TextArea, TextField } from 'react-aria-components';
import type { Omission, Publication, PublishReport } from '../../src-main/api/types.ts';
import { HOLD_REASON_TEXTS } from '../gold/Preview.tsx';
import { messageOf } from '../host/host.ts';
import { pickPaths } from '../host/pick.ts';
import { moment, number, t } from '../i18n/i18n.ts';
import { runJob } from '../state/jobs.ts';
import { askAgain, useOperation } from '../state/queries.ts';
import { notify, useApp } from '../state/store.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { useDraft } from '../ui/draft.ts';
import { Field } from '../ui/Field.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Path } from '../ui/Path.tsx';
import { PercentField, percentOf, shareOf } from '../ui/PercentField.tsx';
import { Problem } from '../ui/Problem.tsx';
import { RestoredDraft } from '../ui/RestoredDraft.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Sheet, WordTitle } from '../ui/Sheet.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import './publishing.css';

const OMISSION_TEXTS = {
  capped: () => t('publish.held.capped'),
  excluded: () => t('publish.held.excluded'),
  conflict: () => t('publish.held.conflict'),
  ...HOLD_REASON_TEXTS,
};

const SPLITS = ['train', 'dev', 'test'] as const;
const FIRST_SETTINGS = { seed: '1', dev: 0.1, test: 0.1, description: '', licence: '' };

export function PublishScreen(): ReactNode {
  const word = useApp((state) => state.word);
  // The form starts anew after each publication, with the settings that the folder came to have.
  return (
    <Sheet title={<WordTitle word={word} />} summary={t('publish.summary')}>
      <Answered query={useOperation('publish.list', {})}>
        {(publications) => (
          <Publishing key={`${word} ${publications.length}`} word={word} publications={publications} />
        )}
      </Answered>
    </Sheet>
  );
}

function Publishing({ word, publications }: { word: string | null; publications: Publication[] }): ReactNode {
  const last = publications.find(
    (publication) =>
      (word === null || Object.hasOwn(publication.sentences, word)) &&
      publication === publications.find(({ folder }) => folder === publication.folder),
  );
  const initial = last?.settings ?? FIRST_SETTINGS;
  const name = useApp(({ overview }) => overview?.name ?? '');
  const [draft, setDraft] = useDraft(['publication', word], {
    description: initial.description,
    licence: initial.licence,
  });
  const { description, licence } = draft.value;
  const [dev, setDev] = useState(percentOf(initial.dev));
  const [test, setTest] = useState(percentOf(initial.test));
  const [seed, setSeed] = useState(initial.seed);
  const typed = {
    homographs: word === null ? undefined : [word],
    dev: shareOf(dev) ?? 0,
    test: shareOf(test) ?? 0,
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
      const picking = { title: t('publish.where'), extensions: [], defaultPath: `${word ?? name}-set` };
      const [folder] = known === undefined ? await pickPaths({ ...picking, kind: 'save' }) : [known];
      if (folder === undefined) return;
      // A folder with a publication keeps its own settings, but for those that were changed here.
      const isNew = last && !publications.some((publication) => publication.folder === folder);
      const settings = Object.entries({ ...typed, description, licence }).filter(
        ([name, value]) => isNew || value !== initial[name as keyof typeof initial],
      );
      const { sentences, warnings } = await runJob('publish', { ...Object.fromEntries(settings), folder });
      draft.forget();
      notify({ text: t('publish.done', { count: sentences, folder }), details: warnings });
      askAgain();
    },
  });
  const isBlocked = isPending || preview.data?.sentences === 0;

  return (
    <div className="publish">
      <div className="stack">
        <Answered query={preview}>{(report) => <Contents {...report} />}</Answered>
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
          <Label>{t('publish.description')}</Label>
          <TextArea dir={description ? 'auto' : undefined} rows={4} maxLength={10_000} />
        </TextField>
        <Field
          label={t('publish.licence')}
          hint={t('publish.licenceHint')}
          value={licence}
          onChange={(licence) => setDraft({ description, licence })}
          maxLength={1000}
        />
        <RestoredDraft draft={draft} />
        <div className="field-row">
          <PercentField label={t('publish.dev')} value={dev} onChange={setDev} />
          <PercentField label={t('publish.test')} value={test} onChange={setTest} />
          <Field label={t('publish.seed')} value={seed} onChange={setSeed} maxLength={100} required />
        </div>
        {last && (
          <p className="muted">
            {t('publish.last', { when: moment(last.at) })} <Path path={last.folder} />
          </p>
        )}
        {error && <Problem>{messageOf(error)}</Problem>}
        <div className="actions leading">
          <Button type="submit" look="primary" aria-disabled={isBlocked}>
            {t(last ? 'publish.again' : 'publish.first')}
          </Button>
          {last && (
            <Button
              disabled={isBlocked}
              onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && mutate(undefined)}
            >
              {t('publish.elsewhere')}
            </Button>
          )}
        </div>
      </form>
    </div>
  );
}

function Contents({ sentences, reviewed, analyses, heldBack, warnings }: PublishReport): ReactNode {
  const omissions = Object.entries(heldBack) as [Omission, number][];
  return (
    <>
      <Figures
        figures={[
          [t('publish.sentences'), sentences],
          [t('publish.reviewed'), reviewed],
        ]}
      />
      {sentences === 0 && <p>{t('publish.nothing')}</p>}
      <Warnings warnings={warnings} />
      {omissions.length > 0 && (
        <div>
          <h3>{t('sync.heldBack')}</h3>
          <ul>
            {omissions.map(([reason, count]) => (
              <li key={reason}>
                <b>{number(count)}</b> {OMISSION_TEXTS[reason]()}
              </li>
            ))}
          </ul>
        </div>
      )}
      {analyses.length > 0 && (
        <table className="table">
          <thead>
            <tr>
              <th scope="col">{t('publish.columns.analysis')}</th>
              <th scope="col">{t('publish.columns.train')}</th>
              <th scope="col">{t('publish.columns.dev')}</th>
              <th scope="col">{t('publish.columns.test')}</th>
            </tr>
          </thead>
          <tbody>
            {analyses.map((counts) => (
              <tr key={counts.homograph + counts.pointed}>
                <th scope="row">
                  <Word>{counts.pointed}</Word>
                </th>
                {SPLITS.map((split) => (
                  <td key={split}>{number(counts[split])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
