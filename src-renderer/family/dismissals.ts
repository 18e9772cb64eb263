// The offers that the expert has dismissed in this corpus. Session storage keeps them across a reload.
import { useApp } from '../state/store.ts';
import { isFamily, type FamilyPage } from './store.ts';

interface Dismissals {
  /** The names of families, and the homographs whose "other" sentences are to stay so. */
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

/** Also dismisses a family's sentences, or they would be offered again for another reason. */
export function dismiss(subject: FamilyPage['subject']): void {
  if (!isFamily(subject)) saveDismissals({ names: [subject.homograph] });
  else saveDismissals({ names: [subject.name], ids: subject.lines.map(({ occurrence }) => occurrence.id) });
}
