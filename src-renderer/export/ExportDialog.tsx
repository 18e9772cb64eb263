import { useState, type ReactNode } from 'react';
import type { ExportFormat } from '../../src-main/api/types.ts';
import type { Filter } from '../concordance/filter.ts';
import { pickExportTarget, pickSaveTarget } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { refresh } from '../state/queue.ts';
import { closeDialog, hasDocuments, notifyOfError, openDialog, useApp } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { Choice } from '../ui/Choice.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { announceExport } from './announce.ts';
import { ErrataDialog } from './ErrataDialog.tsx';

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
  conllu: { extension: 'conllu', label: say`CoNLL-U`, hint: say`Tokens, with each sentence’s id.` },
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
    (value) => !PARSER_FORMATS.includes(value) && !(value === 'gold' && (filter !== null || hasDocuments())),
  );

  async function start(): Promise<void> {
    if (format === 'errata') {
      openDialog(<ErrataDialog filter={filter ?? undefined} />);
      return;
    }
    const part = filter?.states?.includes('hard') ? 'hard' : 'part';
    const target = await (format === 'gold'
      ? pickExportTarget({ title: say`Export`, extensions: [], defaultPath: `${name}-export` })
      : pickSaveTarget(say`Export`, filter ? `${name}-${part}` : name, formats[format].extension));
    if (!target) return;
    // The export runs in the background.
    closeDialog();
    announceExport(await runJob('export', { ...target, format, filter: filter ?? undefined }));
    await refresh();
  }

  return (
    <FormDialog
      title={filter ? byUnit(say`Export these sentences`, say`Export these words`) : say`Export`}
      submit={say`Choose where`}
      focusesSubmit
      onSubmit={() => void start().catch(notifyOfError)}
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
    </FormDialog>
  );
}
