// A text has too many spellings for the window to hold, so it fetches those that it shows.
import { replaceEqualDeep } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { HomographView, Totals } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { hasDocuments, homographOf, notifyOfError, useApp } from './store.ts';

/** More than the lines of any screen, with those fetched ahead. */
const MOST_KEPT = 400;
const NONE: never[] = [];

/** What has not changed keeps its identity, so that what shows it is not drawn again. */
export function updateHomographs(changed: HomographView[], totals?: Totals): void {
  const byForm = new Map(changed.map((homograph) => [homograph.form, homograph]));
  useApp.setState((state) => {
    const { overview, spellings } = state;
    if (!overview) return {};
    const homographs = overview.homographs.map((old) => replaceEqualDeep(old, byForm.get(old.form) ?? old));
    if (!overview.totals) return { overview: { ...overview, homographs } };
    const latest = [
      ...spellings.values().filter(({ form }) => !byForm.has(form)),
      ...changed.map((view) => replaceEqualDeep(homographOf(state, view.form), view)),
    ].slice(-Math.max(MOST_KEPT, 2 * changed.length));
    return {
      overview: {
        ...overview,
        homographs,
        totals: replaceEqualDeep(overview.totals, totals ?? overview.totals),
      },
      spellings: new Map(latest.map((view) => [view.form, view])),
    };
  });
}

/** Call it in order with the writes. A corpus of homograph sentences needs none fetched. */
export async function fetchSpellings(forms: Iterable<string>): Promise<void> {
  if (!hasDocuments(useApp.getState())) return;
  const asked = new Set(forms);
  if (asked.size === 0) return;
  const views = await call('corpus.homographs', { forms: [...asked] });
  updateHomographs(views);
  // A withdrawn import may have taken the others.
  const gone = asked.difference(new Set(views.map(({ form }) => form)));
  useApp.setState(({ spellings }) => ({
    spellings: new Map(spellings.entries().filter(([form]) => !gone.has(form))),
  }));
}

/** The spellings that the components of one render ask for are fetched together. */
const wanted = new Set<string>();

function requestSpelling(form: string): void {
  if (wanted.size === 0) {
    inOrder(() => {
      const forms = [...wanted];
      wanted.clear();
      return fetchSpellings(forms);
    }).catch(notifyOfError);
  }
  wanted.add(form);
}

/** Undefined until a text's spelling has been fetched. */
export function useHomograph<Part>(
  form: string | null | undefined,
  select: (homograph: HomographView) => Part,
): Part | undefined {
  const part = useApp((state) => {
    const homograph = homographOf(state, form);
    return homograph && select(homograph);
  });
  const isMissing = useApp((state) => part === undefined && hasDocuments(state));
  useEffect(() => {
    if (isMissing && form) requestSpelling(form);
  }, [isMissing, form]);
  return part;
}

export function useHomographView(form: string | null | undefined): HomographView | undefined {
  return useHomograph(form, (homograph) => homograph);
}

export function useAnalyses(form: string | null | undefined): HomographView['analyses'] {
  return useHomograph(form, ({ analyses }) => analyses) ?? NONE;
}
