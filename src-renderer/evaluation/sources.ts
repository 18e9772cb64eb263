// Choosing the sources of the evaluation tables, and saving the tables.
import { createElement } from 'react';
import { create } from 'zustand';
import type { TableFormat } from '../../src-main/api/types.ts';
import { runJob } from '../state/jobs.ts';
import { notify, notifyOfError, openDialog, sourcesOf, useApp } from '../state/store.ts';
import { pickExportTarget } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import { Chooser } from '../ui/Chooser.tsx';

const FORMAT_NAMES = {
  latex: () => say`LaTeX`,
  markdown: () => say`Markdown`,
  csv: () => say`CSV, for a spreadsheet`,
  text: () => say`Plain text`,
};

const EXTENSIONS: Record<TableFormat, string> = { latex: 'tex', markdown: 'md', csv: 'csv', text: 'txt' };

/** In the order chosen. The first is the baseline. */
export const useChosenSources = create<{ names: string[] }>(() => ({ names: [] }));

/** By default only the models, since people's votes make the labels. */
export function listShownSources(): string[] {
  const sources = sourcesOf(useApp.getState());
  const chosen = useChosenSources
    .getState()
    .names.filter((name) => sources.some((source) => source.name === name));
  return chosen.length > 0
    ? chosen
    : sources.filter(({ kind }) => kind !== 'gold' && kind !== 'tagger').map(({ name }) => name);
}

export function toggleSource(name: string): void {
  const shown = listShownSources();
  const names = shown.includes(name) ? shown.filter((each) => each !== name) : [...shown, name];
  if (names.length > 0) useChosenSources.setState({ names });
}

export function chooseBaseline(): void {
  const shown = listShownSources();
  const entries = shown.map((name) => ({
    label: name,
    run: () => useChosenSources.setState({ names: [...new Set([name, ...shown])] }),
  }));
  openDialog(
    createElement(Chooser, { title: say`Test against`, prompt: say`The name of a source`, entries }),
  );
}

export function chooseTableFormat(): void {
  const entries = (Object.keys(EXTENSIONS) as TableFormat[]).map((format) => ({
    label: FORMAT_NAMES[format](),
    run: () => void saveTables(format).catch(notifyOfError),
  }));
  openDialog(createElement(Chooser, { title: say`Save the tables`, prompt: say`A format`, entries }));
}

async function saveTables(format: TableFormat): Promise<void> {
  const extension = EXTENSIONS[format];
  const target = await pickExportTarget({
    title: say`Save the tables`,
    extensions: [extension],
    defaultPath: `evaluation.${extension}`,
  });
  if (!target) return;
  const { path } = await runJob('evaluation.save', { sources: listShownSources(), format, ...target });
  notify({ text: say`The tables are saved in ${path}` });
}
