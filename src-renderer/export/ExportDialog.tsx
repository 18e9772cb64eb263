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
import { plural, say } from '../i18n/say.ts';

/** The formats in the order offered. A gold folder has no extension. */
const listFormats = (): Record<ExportFormat, { extension: string; label: string; hint: string }> => ({
  csv: { extension: 'csv', label: say`CSV`, hint: say`For a spreadsheet. Says which rows an expert read.` },
  xlsx: { extension: 'xlsx', label: say`Excel`, hint: say`The same rows, as a workbook.` },
  jsonl: {
    extension: 'jsonl',
    label: say`JSONL`,
    hint: say`Everything, with votes and decisions. Imports again without loss.`,
  },
  gold: {
    extension: '',
    label: say`Gold folder`,
    hint: say`A file per analysis, with the sentences that may enter gold.`,
  },
  errata: {
    extension: 'csv',
    label: say`Errata`,
    hint: say`The corrections and exclusions, by file and line.`,
  },
  'label-studio': {
    extension: 'json',
    label: say`Label Studio`,
    hint: say`Tasks with every vote, and your decisions as ground truth.`,
  },
  sentences: {
    extension: 'txt',
    label: say`Plain sentences`,
    hint: say`A sentence a line, unpointed and unmarked.`,
  },
  yap: { extension: 'txt', label: say`YAP`, hint: say`A token a line.` },
  conllu: {
    extension: 'conllu',
    label: say`CoNLL-U`,
    hint: say`Tokens, with each sentence’s id.`,
  },
});

const PARSER_FORMATS: ExportFormat[] = ['sentences', 'yap', 'conllu'];

/** With a filter, exports only the matching sentences, and does not offer a gold folder. */
export function ExportDialog({ filter }: { filter: Filter | null }): ReactNode {
  const [choice, setChoice] = useState<ExportFormat | 'parser'>('csv');
  const [parserFormat, setParserFormat] = useState<ExportFormat>('sentences');
  const format = choice === 'parser' ? parserFormat : choice;
  const name = useApp(({ overview }) => overview?.name ?? '');
  const formats = listFormats();
  const mainFormats = (Object.keys(formats) as ExportFormat[]).filter(
    (value) => !PARSER_FORMATS.includes(value) && !(filter && value === 'gold'),
  );

  async function start(): Promise<void> {
    if (format === 'errata') {
      openDialog(<ErrataDialog filter={filter ?? undefined} />);
      return;
    }
    const target = await pickExportTarget({
      title: say`Export`,
      extensions: format === 'gold' ? [] : [formats[format].extension],
      defaultPath:
        format === 'gold'
          ? `${name}-export`
          : `${name}${filter ? (filter.states?.includes('hard') ? '-hard' : '-part') : ''}.${formats[format].extension}`,
    });
    if (!target) return;
    // The export runs in the background.
    closeDialog();
    const report = await runJob('export', { ...target, format, filter: filter ?? undefined });
    notify({
      text: plural(
        report.sentences,
        say`Exported 1 sentence to ${report.path}`,
        say`Exported ${report.sentences} sentences to ${report.path}`,
      ),
    });
    await refresh();
  }

  return (
    <Dialog title={filter ? say`Export these sentences` : say`Export`} onClose={closeDialog}>
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          start().catch(notifyOfError);
        }}
      >
        <Choice
          label={say`Format`}
          value={choice}
          onChange={setChoice}
          options={[
            ...mainFormats.map((value) => ({ value, ...formats[value] })),
            {
              value: 'parser',
              label: say`Input for a parser`,
              hint: say`Import its output afterwards, to get its votes.`,
            },
          ]}
        />
        {choice === 'parser' && (
          <div className="sub-choice">
            <Choice
              label={say`The parser’s format`}
              isInline
              value={parserFormat}
              onChange={setParserFormat}
              options={PARSER_FORMATS.map((value) => ({ value, label: formats[value].label }))}
            />
            <small>{formats[parserFormat].hint}</small>
          </div>
        )}
        <div className="actions">
          <Button type="submit" look="primary" autoFocus>
            {say`Choose where`} <Key chord="Enter" />
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
