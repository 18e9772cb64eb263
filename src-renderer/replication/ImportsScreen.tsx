import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImportView } from '../../src-main/api/types.ts';
import { useOperation } from '../state/queries.ts';
import { notifyOfError } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { splitPath } from '../host/pick.ts';
import { isolate, moment, t } from '../i18n/i18n.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Path } from '../ui/Path.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { toggleImport } from './acts.ts';
import { TaggerNames } from './TaggerNames.tsx';
import './replication.css';

const COUNT_TEXTS = {
  occurrences: (count: number) => t('imports.counts.occurrences', { count }),
  analyses: (count: number) => t('imports.counts.analyses', { count }),
  votes: (count: number) => t('imports.counts.votes', { count }),
  repeats: (count: number) => t('imports.counts.repeats', { count }),
};

const NAMES_SHOWN = 6;

export function ImportsScreen(): ReactNode {
  return (
    <Sheet title={t('commands.imports')} summary={t('imports.summary')} isNarrow>
      <Answered query={useOperation('imports.list', {})}>
        {(imports) =>
          imports.length === 0 ? (
            <EmptyState icon={Download} title={t('imports.none')} text={t('app.empty.text')}>
              <CommandButton command="import" look="primary" showsKey />
            </EmptyState>
          ) : (
            <Grid name="imports">
              <ul className="slabs records">
                {imports.map((view) => (
                  <Import key={view.id} view={view} />
                ))}
              </ul>
              <p className="hint">{t('imports.rules')}</p>
              <TaggerNames />
            </Grid>
          )
        }
      </Answered>
    </Sheet>
  );
}

function broughtBy(view: ImportView): string {
  const counts = (['occurrences', 'analyses', 'votes', 'repeats'] as const)
    .filter((name) => view[name] > 0)
    .map((name) => COUNT_TEXTS[name](view[name]));
  const names = view.sources.slice(0, NAMES_SHOWN).map(({ name }) => isolate(name));
  if (view.sources.length > NAMES_SHOWN) names.push('…');
  return [...counts, ...(names.length > 0 ? [names.join(', ')] : [])].join(' · ');
}

function Import({ view }: { view: ImportView }): ReactNode {
  const { what, who, at, withdrawn, sources } = view;
  const { mutate, isPending } = useMutation({ mutationFn: toggleImport, onError: notifyOfError });
  const names = what.split(', ').map((path) => splitPath(path.replace(/[/\\]$/, '')).name);
  return (
    <li data-row data-withdrawn={withdrawn ? true : undefined}>
      <div className="grow">
        <h3 title={what}>
          <Path path={names.slice(0, NAMES_SHOWN).join(', ') + (names.length > NAMES_SHOWN ? ', …' : '')} />
        </h3>
        <p>{broughtBy(view)}</p>
        <small>
          {[who && isolate(who), moment(at)].filter(Boolean).join(' · ')}
          {withdrawn && (
            <b> · {t('imports.withdrawnBy', { who: withdrawn.who, when: moment(withdrawn.at) })}</b>
          )}
          {sources.some(({ kind }) => kind === 'gold') && ` · ${t('imports.gold')}`}
        </small>
      </div>
      <Button aria-disabled={isPending} onClick={() => isPending || mutate(view)}>
        {t(withdrawn ? 'imports.restore' : 'imports.withdraw')}
      </Button>
    </li>
  );
}
