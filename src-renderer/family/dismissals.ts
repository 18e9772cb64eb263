// What the expert has turned down in this corpus. It outlasts a reload, and ends with the window.
import { useApp } from '../state/store.ts';
import { isFamily, type FamilyPage } from './store.ts';

interface Dismissals {
  /** Of families, and of the homographs whose "other" sentences are to stay so. */
  names: string[];
  ids: string[];
}

const storageKey = (): string => `dismissed ${useApp.getState().overview?.path ?? ''}`;

export function loadDismissals(): Dismissals {
  const stored = sessionStorage.getItem(storageKey());
  return stored === null ? { names: [], ids: [] } : (JSON.parse(stored) as Dismissals);
}

export function saveDismissals({ names = [], ids = [] }: Partial<Dismissals>): void {
  const old = loadDismissals();
  const all = { names: [...old.names, ...names], ids: [...old.ids, ...ids] };
  sessionStorage.setItem(storageKey(), JSON.stringify(all));
}

/** A family's sentences go with it, or they would be offered again for another reason. */
export function dismiss(subject: FamilyPage['subject']): void {
  if (!isFamily(subject)) saveDismissals({ names: [subject.homograph] });
  else saveDismissals({ names: [subject.name], ids: subject.lines.map(({ occurrence }) => occurrence.id) });
}
