import type { HomographView, Progress } from '../../src-main/api/types.ts';

/** One word, or with null all of them. */
export function filterWords(homographs: HomographView[], form: string | null): HomographView[] {
  return form === null ? homographs : homographs.filter((homograph) => homograph.form === form);
}

/** Many components ask for the sum at every change of state, and a corpus may have thousands of words. */
const totals = new WeakMap<HomographView[], Progress>();

/** One word's progress, or with null the sum over all words. */
export function totalProgress(homographs: HomographView[], form: string | null): Progress {
  if (form !== null) return sumProgress(filterWords(homographs, form));
  const total = totals.get(homographs) ?? sumProgress(homographs);
  totals.set(homographs, total);
  return total;
}

function sumProgress(counted: HomographView[]): Progress {
  const sum = (key: keyof Progress): number =>
    counted.reduce((total, { progress }) => total + progress[key], 0);
  return {
    occurrences: sum('occurrences'),
    disputed: sum('disputed'),
    disputesLeft: sum('disputesLeft'),
    decided: sum('decided'),
    corrected: sum('corrected'),
    flagged: sum('flagged'),
    errorsLeft: sum('errorsLeft'),
    errorsSuspected: sum('errorsSuspected'),
    unsynced: sum('unsynced'),
    conflicts: sum('conflicts'),
  };
}
