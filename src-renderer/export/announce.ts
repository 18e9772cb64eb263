import type { ExportReport } from '../../src-main/api/types.ts';
import { plural, say } from '../i18n/say.ts';
import { notify } from '../state/store.ts';

export function announceExport({ sentences, path, countsWords }: Omit<ExportReport, 'format'>): void {
  notify({
    text: countsWords
      ? say`Words exported to ${path}: ${sentences}`
      : plural(
          sentences,
          say`Exported 1 sentence to ${path}`,
          say`Exported ${sentences} sentences to ${path}`,
        ),
  });
}
