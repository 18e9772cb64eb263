// Choosing the sources of the evaluation tables, and saving the tables.
import { createElement } from 'react';
import { create } from 'zustand';
import type { TableFormat } from '../../src-main/api/types.ts';
import { pickSaveTarget } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { notify, notifyOfError, openDialog, sourcesOf, useApp } from '../state/store.ts';
import { Chooser } from '../ui/Chooser.tsx';

const FORMATS: Record<TableFormat, { extension: string; name: () => string }> = {
  latex: { extension: 'tex', name: () => say`LaTeX` },
  markdown: { extension: 'md', name: () => say`Markdown` },
  csv: { extension: 'csv', name: () => say`CSV, for a spreadsheet` },
  text: { extension: 'txt', name: () => say`Plain text` },
};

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
  const entries = (Object.keys(FORMATS) as TableFormat[]).map((format) => ({
    label: FORMATS[format].name(),
    run: () => void saveTables(format).catch(notifyOfError),
  }));
  openDialog(createElement(Chooser, { title: say`Save the tables`, prompt: say`A format`, entries }));
}

async function saveTables(format: TableFormat): Promise<void> {
  const target = await pickSaveTarget(say`Save the tables`, 'evaluation', FORMATS[format].extension);
  if (!target) return;
  const { path } = await runJob('evaluation.save', { sources: listShownSources(), format, ...target });
  notify({ text: say`The tables are saved in ${path}` });
}
