import type { Decision, Reading } from '../concepts.ts';
import type { Act, Entry } from '../corpus/log.ts';

export type DecisionEntry = Entry & { act: Decision };

/** What an occurrence's log comes to. */
export interface Standing {
  decisions: DecisionEntry[];
  flagged: boolean;
  note: string | null;
}

export const UNTOUCHED: Standing = { decisions: [], flagged: false, note: null };

const SUBJECTS = {
  choose: 'decision',
  confirm: 'decision',
  exclude: 'decision',
  flag: 'flag',
  unflag: 'flag',
  note: 'note',
  undo: 'history',
  redo: 'history',
} as const satisfies Record<Act['kind'], string>;

/** An act replaces earlier acts on the same subject only. */
export function subjectOf(act: Act): (typeof SUBJECTS)[Act['kind']] {
  return SUBJECTS[act.kind];
}

/** The acts that are neither undone nor replaced. The answer does not depend on the entries' order. */
export function standingEntries(entries: readonly Entry[]): Entry[] {
  const namedBy = (kind: Act['kind'], except?: Set<string>): Set<string> =>
    new Set(
      entries
        .filter(({ id, act }) => act.kind === kind && !except?.has(id))
        .flatMap((entry) => entry.supersedes),
    );
  const undone = namedBy('undo', namedBy('redo'));
  const live = entries.filter(({ id, act }) => subjectOf(act) !== 'history' && !undone.has(id));

  // Undoing the middle of a chain must not bring back its start. A set visits what is added during the loop.
  const replaced = new Set(live.flatMap((entry) => entry.supersedes));
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  for (const id of replaced) byId.get(id)?.supersedes.forEach((earlier) => replaced.add(earlier));
  return live.filter(({ id }) => !replaced.has(id));
}

export function standingOf(entries: readonly Entry[] | undefined): Standing {
  if (!entries) return UNTOUCHED;
  const standing = standingEntries(entries);
  const notes = standing.flatMap(({ act }) => (act.kind === 'note' && act.text ? [act.text] : []));
  return {
    decisions: standing.filter((entry): entry is DecisionEntry => subjectOf(entry.act) === 'decision'),
    flagged: standing.some(({ act }) => act.kind === 'flag'),
    note: notes.sort().join('\n') || null,
  };
}

/** What the standing decisions say: `null` with none, `conflict` where they disagree. */
export function verdictOf({ decisions }: Standing): Reading | 'excluded' | 'conflict' | null {
  const [first = null, ...rest] = decisions.map(({ act }) =>
    act.kind === 'exclude' ? 'excluded' : act.reading,
  );
  return rest.every((outcome) => outcome === first) ? first : 'conflict';
}

/** The standing decision, else the consensus. */
export function labelOf(standing: Standing, consensus: Reading | null): Reading | null {
  const verdict = verdictOf(standing);
  return verdict === 'excluded' || verdict === 'conflict' ? null : (verdict ?? consensus);
}
