import type { LabelChange } from './views.ts';

/** The table of old against new labels: by homograph, and in each the commonest change first. */
export function countLabelChanges(changes: readonly Omit<LabelChange, 'count'>[]): LabelChange[] {
  const counted = new Map<string, LabelChange>();
  for (const { homograph, was, label } of changes) {
    const cell = JSON.stringify([homograph, was, label]);
    counted.set(cell, { homograph, was, label, count: (counted.get(cell)?.count ?? 0) + 1 });
  }
  return [...counted.values()].sort((a, b) => a.homograph.localeCompare(b.homograph) || b.count - a.count);
}
