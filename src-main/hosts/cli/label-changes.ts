import type { LabelChange, MergeEffects } from '../../api/types.ts';
import { count } from './output.ts';

export function describeLabelChanges(changes: readonly LabelChange[], lost = 'excluded'): string[] {
  return changes.map(
    ({ homograph, was, label, count: n }) =>
      `${String(n).padStart(6)}  ${homograph}  was ${was ?? 'unlabelled'}, now ${label ?? lost}`,
  );
}

export function describeMergeEffects({ changes, removed, newConflicts }: MergeEffects): string[] {
  return [
    ...describeLabelChanges(changes, 'unlabelled'),
    ...(removed > 0 ? [`${count(removed, 'sentence')} would go with a withdrawn import.`] : []),
    ...(newConflicts > 0 ? [`That would make ${count(newConflicts, 'new conflict')}.`] : []),
  ];
}
