// Computes the present value of a text, guideline, analysis or parse mapping from its edits. The result does not depend
// on the entries' order, so every copy computes the same.
import { isDeepStrictEqual } from 'node:util';
import type { Edit } from '../concepts/acts.ts';
import type { AnalysisFields, Digit, Reading } from '../concepts/index.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { findStandingEntries } from './review-state.ts';

type EditEntry<Kind> = Entry & { act: Extract<Edit, { kind: Kind }> };

export interface EditHistory<Kind extends Edit['kind']> {
  /** Oldest first. */
  edits: EditEntry<Kind>[];
  /** More than one only where copies were edited apart. */
  standing: EditEntry<Kind>[];
  /** The latest standing edit's value, or else what the first one replaced. Undefined with no edits. */
  now: EditEntry<Kind>['act']['was'] | undefined;
}

const byTime = (a: Entry, b: Entry): number => (a.at + a.id < b.at + b.id ? -1 : 1);

export function computeEditHistory<Kind extends Edit['kind']>(
  entries: readonly Entry[],
  kind: Kind,
  digit?: Digit,
): EditHistory<Kind> {
  const isWanted = (entry: Entry): entry is EditEntry<Kind> =>
    entry.act.kind === kind && (!('digit' in entry.act) || entry.act.digit === digit);
  const edits = entries.filter(isWanted).sort(byTime);
  const standing = findStandingEntries(entries).filter(isWanted).sort(byTime);
  const [latest, first] = [standing.at(-1), edits.find(({ supersedes }) => supersedes.length === 0)];
  const now = (latest ? latest.act.value : first?.act.was) as EditHistory<Kind>['now'];
  return { edits, standing, now };
}

/** Concurrent edits of one analysis are merged field by field and trait by trait, and the last writer of each wins. */
export function computeAnalysisFields(history: EditHistory<'analysis'>): AnalysisFields | null | undefined {
  const { edits, standing, now } = history;
  if (!now || standing.length < 2) return now;
  const mergeFields = <Part extends object>(partOf: (fields: AnalysisFields) => Part): Part => {
    const part = { ...partOf(now) };
    for (const name of Object.keys(part) as (keyof Part)[]) {
      const valueOf = (fields: AnalysisFields): Part[keyof Part] => partOf(fields)[name];
      const lastChange = edits.findLast(
        ({ act: { was, value } }) =>
          (was ? !isDeepStrictEqual(valueOf(was), valueOf(value)) : !isBlank(valueOf(value))) &&
          standing.some(({ act }) => isDeepStrictEqual(valueOf(act.value), valueOf(value))),
      );
      if (lastChange) part[name] = valueOf(lastChange.act.value);
    }
    return part;
  };
  return { ...mergeFields((fields) => fields), traits: mergeFields(({ traits }) => traits) };
}

/** Each mapped parse's reading, by the parse's name. Of concurrent mappings, the last writer wins. */
export function computeMappings(entries: readonly Entry[]): Map<string, Reading> {
  const mappings = new Map<string, Reading>();
  for (const { act } of findStandingEntries(entries).sort(byTime)) {
    if (act.kind === 'map') mappings.set(act.parse, act.reading);
    if (act.kind === 'unmap') mappings.delete(act.parse);
  }
  return mappings;
}

export function isBlank(value: unknown): boolean {
  return value === null || (Array.isArray(value) && value.length === 0);
}
