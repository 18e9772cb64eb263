import { useState, type ReactNode } from 'react';
import { Form } from 'react-aria-components';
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
import { t } from '../i18n/i18n.ts';

/** In the order in which they are offered. A gold folder has no extension. */
const listFormats = (): Record<ExportFormat, { extension: string; label: string; hint: string }> => ({
  csv: { extension: 'csv', label: t('export.formats.csv'), hint: t('export.hints.csv') },
  xlsx: { extension: 'xlsx', label: t('export.formats.xlsx'), hint: t('export.hints.xlsx') },
  jsonl: { extension: 'jsonl', label: t('export.formats.jsonl'), hint: t('export.hints.jsonl') },
  gold: { extension: '', label: t('export.formats.gold'), hint: t('export.hints.gold') },
  errata: { extension: 'csv', label: t('export.formats.errata'), hint: t('export.hints.errata') },
  'label-studio': {
    extension: 'json',
    label: t('export.formats.label-studio'),
    hint: t('export.hints.label-studio'),
  },
  sentences: { extension: 'txt', label: t('export.formats.sentences'), hint: t('export.hints.sentences') },
  yap: { extension: 'txt', label: t('export.formats.yap'), hint: t('export.hints.yap') },
  conllu: { extension: 'conllu', label: t('export.formats.conllu'), hint: t('export.hints.conllu') },
});

/** With a filter, only its sentences, which make no gold folder. */
export function ExportDialog({ filter }: { filter: Filter | null }): ReactNode {
  const [format, setFormat] = useState<ExportFormat>('csv');
  const name = useApp(({ overview }) => overview?.name ?? '');
  const formats = listFormats();

  async function start(): Promise<void> {
    if (format === 'errata') {
      openDialog(<ErrataDialog filter={filter ?? undefined} />);
      return;
    }
    const target = await pickExportTarget({
      title: t('commands.export'),
      extensions: format === 'gold' ? [] : [formats[format].extension],
      defaultPath:
        format === 'gold'
          ? `${name}-export`
          : `${name}${filter ? (filter.states?.includes('hard') ? '-hard' : '-part') : ''}.${formats[format].extension}`,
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
          options={(Object.keys(formats) as ExportFormat[])
            .filter((value) => !filter || value !== 'gold')
            .map((value) => ({ value, ...formats[value] }))}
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
