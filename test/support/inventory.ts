import { globSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Analyses with digits from 1. A form may carry a gloss: `'עִם with'`. */
export function analysesOf(...forms) {
  return forms.map((form, index) => {
    const [pointed, ...gloss] = form.normalize('NFC').split(' ');
    return { digit: index + 1, pointed, gloss: gloss.join(' ') || null };
  });
}

export function inventoryOf(formsByHomograph) {
  return new Map(
    Object.entries(formsByHomograph).map(([homograph, forms]) => [homograph, analysesOf(...forms)]),
  );
}

/** The inventory that the file names of some gold folders spell out. */
export function inventoryOfFolders(pattern) {
  const forms = {};
  for (const file of globSync(join(pattern, '*/*.txt')).sort()) {
    (forms[basename(dirname(file))] ??= new Set()).add(basename(file, '.txt').normalize('NFC'));
  }
  return inventoryOf(forms);
}
