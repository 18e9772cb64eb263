import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reading } from '../../src-main/api/types.ts';
import { t } from '../i18n/i18n.ts';
import { EXCLUSION_NAMES } from '../occurrence/explain.ts';
import { OccurrenceLine } from '../occurrence/OccurrenceLine.tsx';
import { ReadingName } from '../occurrence/ReadingName.tsx';
import type { BulkAct } from '../state/registry.ts';
import { closeDialog, homographOf, useApp } from '../state/store.ts';
import { Answered } from '../ui/Answered.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { applyBulk, fetchSelection, type Selected } from './acts.ts';
import { isSelected, useLines } from './store.ts';

const TITLES = {
  choose: () => t('bulk.choose'),
  confirm: () => t('bulk.confirm'),
  exclude: () => t('bulk.exclude'),
  hard: () => t('bulk.hard'),
};

const LINES_SHOWN = 8;

export function BulkDialog({ act }: { act: BulkAct }): ReactNode {
  const selection = useQuery({ queryKey: ['selection'], queryFn: fetchSelection });
  const title = TITLES[typeof act === 'string' ? act : act.kind]();

  async function apply(): Promise<void> {
    if (selection.error) return;
    await applyBulk(act, selection.data ?? (await fetchSelection()));
    closeDialog();
  }

  return (
    <FormDialog title={title} submit={t('bulk.apply')} layout="wide" focusesSubmit onSubmit={apply}>
      <Answered query={selection}>{(selected) => <Preview act={act} selected={selected} />}</Answered>
    </FormDialog>
  );
}

function Preview({ act, selected }: { act: BulkAct; selected: Selected[] }): ReactNode {
  const { lines, selection } = useLines();
  const groups = [...Map.groupBy(selected, ({ homograph, label }) => `${homograph} ${label ?? ''}`)];
  const outcomeOf = ({ homograph, label }: Selected): ReactNode => {
    if (typeof act === 'string') return t(label === null ? 'bulk.passedOver' : 'bulk.confirmed');
    if (act.kind === 'exclude') return `${t('review.excluded')}: ${EXCLUSION_NAMES[act.reason]()}`;
    return act.reading === label ? t('bulk.confirmed') : <Label homograph={homograph} label={act.reading} />;
  };
  const shown = lines.filter(({ id }) => isSelected(selection, id)).slice(0, LINES_SHOWN);
  return (
    <>
      <ul className="moves" tabIndex={0} aria-label={t('sync.preview')}>
        {groups.map(
          ([name, [first, ...rest]]) =>
            first && (
              <li key={name}>
                <b>{t('review.sentences', { count: rest.length + 1 })}</b>
                <Label {...first} />
                <ArrowRight className="mirrored" role="img" aria-label={t('sync.to')} />
                <span>{outcomeOf(first)}</span>
              </li>
            ),
        )}
      </ul>
      <ul className="sample-lines">
        {shown.map((line) => (
          <li key={line.id} className="line">
            <OccurrenceLine occurrence={line} />
          </li>
        ))}
      </ul>
      <small>
        {selected.length > shown.length && `${t('bulk.more', { count: selected.length - shown.length })} `}
        {t('bulk.oneUndo')}
      </small>
    </>
  );
}

function Label({ homograph, label }: { homograph: string; label: Reading | null }): ReactNode {
  const analyses = useApp((state) => homographOf(state, homograph)?.analyses) ?? [];
  return <ReadingName answer={label} analyses={analyses} />;
}
