import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reading } from '../../src-main/api/types.ts';
import { plural, say } from '../i18n/say.ts';
import { EXCLUSION_NAMES } from '../occurrence/explain.ts';
import { OccurrenceLine } from '../occurrence/OccurrenceLine.tsx';
import { ReadingName } from '../occurrence/ReadingName.tsx';
import { useAnalyses } from '../state/homographs.ts';
import type { BulkAct } from '../state/registry.ts';
import { closeDialog } from '../state/store.ts';
import { byUnit, formatOccurrenceCount } from '../state/wording.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { fetchSelection, finishBulk, sendBulk, type Selected } from './acts.ts';
import { isSelected, useLines } from './store.ts';

const TITLES = {
  choose: () => byUnit(say`Decide the selected sentences`, say`Decide the selected words`),
  confirm: () => byUnit(say`Confirm the selected sentences`, say`Confirm the selected words`),
  exclude: () => byUnit(say`Exclude the selected sentences`, say`Exclude the selected words`),
  hard: () => say`Confirm them, and mark them as hard cases`,
};

const LINES_SHOWN = 8;

export function BulkDialog({ act }: { act: BulkAct }): ReactNode {
  const selection = useQuery({ queryKey: ['selection'], queryFn: fetchSelection });
  const title = TITLES[typeof act === 'string' ? act : act.kind]();

  async function apply(): Promise<void> {
    if (selection.error) return;
    finishBulk(await sendBulk(act, selection.data ?? (await fetchSelection())));
    closeDialog();
  }

  return (
    <FormDialog title={title} submit={say`Decide`} layout="wide" focusesSubmit onSubmit={apply}>
      <QueryResult query={selection}>{(selected) => <Preview act={act} selected={selected} />}</QueryResult>
    </FormDialog>
  );
}

function Preview({ act, selected }: { act: BulkAct; selected: Selected[] }): ReactNode {
  const { lines, selection } = useLines();
  const groups = [...Map.groupBy(selected, ({ homograph, label }) => `${homograph} ${label ?? ''}`)];
  const outcomeOf = ({ homograph, label }: Selected): ReactNode => {
    if (typeof act === 'string') return label === null ? say`passed over` : say`stays, decided`;
    if (act.kind === 'exclude') return `${say`excluded`}: ${EXCLUSION_NAMES[act.reason]()}`;
    return act.reading === label ? say`stays, decided` : <Label homograph={homograph} label={act.reading} />;
  };
  const shown = lines.filter(({ id }) => isSelected(selection, id)).slice(0, LINES_SHOWN);
  return (
    <>
      <ul className="label-moves" tabIndex={0} aria-label={say`Preview`}>
        {groups.map(
          ([name, [first, ...rest]]) =>
            first && (
              <li key={name}>
                <b>{formatOccurrenceCount(rest.length + 1)}</b>
                <Label {...first} />
                <ArrowRight className="mirrored" role="img" aria-label={say`to`} />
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
        {selected.length > shown.length &&
          `${plural(selected.length - shown.length, say`And 1 more.`, say`And ${selected.length - shown.length} more.`)} `}
        {say`One undo takes it all back.`}
      </small>
    </>
  );
}

function Label({ homograph, label }: { homograph: string; label: Reading | null }): ReactNode {
  return <ReadingName answer={label} analyses={useAnalyses(homograph)} />;
}
