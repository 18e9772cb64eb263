import { useState, type ReactNode } from 'react';
import { Form } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { ExportFormat } from '../../src-main/api/types.ts';
import type { Filter } from '../concordance/filter.ts';
import { runJob } from '../state/jobs.ts';
import { closeDialog, notify, notifyOfError, openDialog, useApp } from '../state/store.ts';
import { pickExportTarget } from '../host/pick.ts';
import { refresh } from '../state/queue.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Key } from '../ui/Key.tsx';
import { ErrataDialog } from './ErrataDialog.tsx';

/** In the order in which they are offered. A gold folder has no extension. */
const EXTENSIONS: Record<ExportFormat, string> = {
  csv: 'csv',
  xlsx: 'xlsx',
  jsonl: 'jsonl',
  gold: '',
  errata: 'csv',
  'label-studio': 'json',
  sentences: 'txt',
  yap: 'txt',
  conllu: 'conllu',
};
const FORMATS = Object.keys(EXTENSIONS) as ExportFormat[];

/** With a filter, only its sentences, which make no gold folder. */
export function ExportDialog({ filter }: { filter: Filter | null }): ReactNode {
  const { t } = useTranslation();
  const [format, setFormat] = useState<ExportFormat>('csv');
  const name = useApp(({ overview }) => overview?.name ?? '');

  async function start(): Promise<void> {
    if (format === 'errata') {
      openDialog(<ErrataDialog filter={filter ?? undefined} />);
      return;
    }
    const target = await pickExportTarget({
      title: t('commands.export'),
      extensions: format === 'gold' ? [] : [EXTENSIONS[format]],
      defaultPath:
        format === 'gold'
          ? `${name}-export`
          : `${name}${filter ? (filter.states?.includes('hard') ? '-hard' : '-part') : ''}.${EXTENSIONS[format]}`,
    });
    if (!target) return;
    // Reviewing goes on meanwhile.
    closeDialog();
    const report = await runJob('export', { ...target, format, filter: filter ?? undefined });
    notify({ text: t('export.done', { count: report.sentences, path: report.path }) });
    await refresh();
  }

  return (
    <Dialog title={t(filter ? 'export.part' : 'commands.export')} onClose={closeDialog}>
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          start().catch(notifyOfError);
        }}
      >
        <Choice
          label={t('export.format')}
          value={format}
          onChange={setFormat}
          options={FORMATS.filter((value) => !filter || value !== 'gold').map((value) => ({
            value,
            label: t(`export.formats.${value}`),
            hint: t(`export.hints.${value}`),
          }))}
        />
        <div className="actions">
          <Button type="submit" look="primary" autoFocus>
            {t('export.where')} <Key chord="Enter" />
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
