import { plural, say } from '../i18n/say.ts';
import { notify } from '../state/store.ts';

export function announceExport({ sentences, path }: { sentences: number; path: string }): void {
  notify({
    text: plural(
      sentences,
      say`Exported 1 sentence to ${path}`,
      say`Exported ${sentences} sentences to ${path}`,
    ),
  });
}
