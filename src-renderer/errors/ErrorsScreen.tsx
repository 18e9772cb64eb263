import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import type { Source } from '../../src-main/api/types.ts';
import { CLASSIFIER } from '../../src-main/concepts/index.ts';
import { Figure } from '../concordance/Figure.tsx';
import type { Filter } from '../concordance/filter.ts';
import { ExportDialog } from '../export/ExportDialog.tsx';
import { isolate, number, sourceName } from '../i18n/i18n.ts';
import { useOperation } from '../state/queries.ts';
import { homographOf, openDialog, sourcesOf, useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Chooser } from '../ui/Chooser.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Sheet, WordTitle } from '../ui/Sheet.tsx';
import { Confusion } from './Confusion.tsx';
import { RunComparison } from './RunComparison.tsx';
import { Words } from './Words.tsx';
import './errors.css';

const useChosen = create<{ source: string | null; rival: string | null; comparesRuns: boolean }>(() => ({
  source: null,
  rival: null,
  comparesRuns: false,
}));

export function ErrorsScreen(): ReactNode {
  const { t } = useTranslation();
  const homograph = useApp((state) => homographOf(state, state.word));
  const sources = useApp(sourcesOf);
  const chosen = useChosen();
  const named = (name: string | null): Source | undefined => sources.find((source) => source.name === name);
  // A gold folder supplies the labels, so it is scored only when asked for.
  const source =
    named(chosen.source) ??
    sources.find(({ kind }) => kind === 'classifier') ??
    sources.find(({ kind }) => kind !== 'gold');
  const rival = named(chosen.rival === source?.name ? null : chosen.rival);
  const shown = [source, rival].flatMap((each) => each?.name ?? []);
  const word = homograph?.form;
  const hasRuns = source?.name === CLASSIFIER.name;
  const comparesRuns = hasRuns && chosen.comparesRuns;

  function choose(place: 'source' | 'rival'): void {
    const names = sources
      .map(({ name }) => name)
      .filter((name) => place === 'source' || name !== source?.name);
    const entries = names.map((name) => ({
      label: isolate(sourceName(name)),
      run: () => useChosen.setState({ [place]: name, comparesRuns: false }),
    }));
    const none = { label: t('errors.noRival'), run: () => useChosen.setState({ rival: null }) };
    openDialog(
      <Chooser
        title={t(place === 'source' ? 'errors.source' : 'errors.rival')}
        prompt={t('errors.sourcePrompt')}
        entries={place === 'rival' && rival ? [none, ...entries] : entries}
      />,
    );
  }

  return (
    <Sheet
      title={<WordTitle word={word ?? null} />}
      summary={t(comparesRuns ? 'runs.summary' : 'errors.summary')}
      tools={<CommandButton command="evaluation" look="quiet" />}
    >
      {source ? (
        <Grid name={word === undefined ? 'weakest' : 'confusion'}>
          <div className="actions leading" data-row>
            <Button onClick={() => choose('source')}>
              <span className="muted">{t('errors.source')}</span> <bdi>{sourceName(source.name)}</bdi>
            </Button>
            <Button disabled={sources.length < 2} onClick={() => choose('rival')}>
              <span className={rival ? 'muted' : ''}>{t('errors.rival')}</span>{' '}
              {rival && <bdi>{sourceName(rival.name)}</bdi>}
            </Button>
            {hasRuns && (
              <Button
                aria-pressed={comparesRuns}
                look={comparesRuns ? 'primary' : 'outline'}
                onClick={() => useChosen.setState({ comparesRuns: !comparesRuns, rival: null })}
              >
                {t('runs.compare')}
              </Button>
            )}
            <span className="grow" />
            <HardSet filter={{ homograph: word, states: ['hard'] }} />
          </div>
          {rival && <Differences homograph={word} source={source.name} rival={rival.name} />}
          {comparesRuns ? (
            <RunComparison homograph={word} />
          ) : (
            <div className="side-by-side">
              {shown.map((name) =>
                homograph ? (
                  <Confusion key={`${homograph.form} ${name}`} homograph={homograph} source={name} />
                ) : (
                  <Words key={name} source={name} />
                ),
              )}
            </div>
          )}
          <p className="hint">{t(comparesRuns ? 'runs.hint' : 'errors.hint')}</p>
        </Grid>
      ) : (
        <EmptyState icon={Sparkles} title={t('errors.none')} text={t('errors.noneText')}>
          <CommandButton command="check" look="primary" showsKey />
          {sources.length > 0 && <Button onClick={() => choose('source')}>{t('errors.another')}</Button>}
        </EmptyState>
      )}
    </Sheet>
  );
}

function HardSet({ filter }: { filter: Filter }): ReactNode {
  const { t } = useTranslation();
  const count = useOperation('concordance.count', { filter }).data;
  return (
    <>
      <Figure filter={filter} className="button quiet">
        {t('errors.hardSet')} {count !== undefined && <b>{number(count)}</b>}
      </Figure>
      <Button look="quiet" disabled={!count} onClick={() => openDialog(<ExportDialog filter={filter} />)}>
        {t('errors.exportHard')}
      </Button>
    </>
  );
}

function Differences(props: { homograph: string | undefined; source: string; rival: string }): ReactNode {
  const { t } = useTranslation();
  const { homograph, source, rival } = props;
  const cases = [
    [t('errors.onlyWrong', { source }), 'against', 'with'],
    [t('errors.onlyWrong', { source: rival }), 'with', 'against'],
    [t('errors.bothWrong'), 'against', 'against'],
  ] as const;
  return (
    <div className="differences" data-row>
      {cases.map(([name, first, second]) => (
        <Counted
          key={name}
          filter={{
            homograph,
            votes: [
              { source, answer: first },
              { source: rival, answer: second },
            ],
          }}
        >
          {name}
        </Counted>
      ))}
    </div>
  );
}

function Counted({ filter, children }: { filter: Filter; children: string }): ReactNode {
  const count = useOperation('concordance.count', { filter }).data;
  return (
    <Figure filter={filter}>
      <b>{count === undefined ? '…' : number(count)}</b> {children}
    </Figure>
  );
}
