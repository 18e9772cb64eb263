// What is typed stays in the browser's storage until it is saved or discarded, so that Esc and a reload lose nothing.
import { useState } from 'react';
import { useApp } from '../state/store.ts';

/** Identifies the form, within the open corpus. */
type Subject = readonly (string | number | null | undefined)[];

export interface Draft<Value = unknown> {
  value: Value;
  /** The value differs from the saved one. */
  isChanged: boolean;
  /** The value was typed on an earlier visit. */
  isRestored: boolean;
  /** Texts saved since that visit, which the draft would replace. */
  newerTexts: string[];
  /** Goes back to what is saved. */
  discard: () => void;
  /** Deletes the stored draft. Call it once the value has been saved. */
  forget: () => void;
}

interface Stored<Value> {
  /** What was saved when the value was typed. */
  base: Value;
  value: Value;
}

const keyFor = (subject: Subject): string =>
  JSON.stringify(['draft', useApp.getState().overview?.path, ...subject]);

function load(key: string): unknown {
  return JSON.parse(localStorage.getItem(key) ?? 'null');
}

function store(key: string, value: unknown): void {
  localStorage.removeItem(key);
  try {
    if (value !== null) localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // A text too long for the storage can still be typed and saved.
  }
}

export const loadDraft = (subject: Subject): unknown => load(keyFor(subject));
/** A null value removes the draft. */
export const storeDraft = (subject: Subject, value: unknown): void => store(keyFor(subject), value);

/** Treats a lone text as a form with one field. */
const toFields = (value: unknown): Record<string, unknown> =>
  typeof value === 'string' ? { text: value } : (value as Record<string, unknown>);

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Keeps the fields that were typed in. The others follow what is saved now, which may have changed since. */
function rebase<Value>({ base, value }: Stored<Value>, saved: Value): Value {
  if (typeof value === 'string') return value;
  const typed = Object.entries(toFields(value)).filter(
    ([name, field]) => !isSame(field, toFields(base)[name]),
  );
  return { ...saved, ...Object.fromEntries(typed) };
}

function findNewerTexts<Value>({ base, value }: Stored<Value>, saved: Value): string[] {
  return Object.entries(toFields(saved)).flatMap(([name, field]) =>
    typeof field === 'string' && ![toFields(base)[name], toFields(value)[name], ''].includes(field)
      ? [field]
      : [],
  );
}

/** Like `useState`, starting from the subject's draft if it has one. A new subject without one keeps the value. */
export function useDraft<Value>(subject: Subject, saved: Value): [Draft<Value>, (value: Value) => void] {
  const key = keyFor(subject);
  const restore = (fallback: Value) => {
    const stored = load(key) as Stored<Value> | null;
    const value = stored ? rebase(stored, saved) : fallback;
    return {
      key,
      value,
      isRestored: stored !== null,
      newerTexts: stored ? findNewerTexts({ ...stored, value }, saved) : [],
    };
  };
  const [state, setState] = useState(() => restore(saved));
  if (state.key !== key) setState(restore(state.value));

  function set(value: Value, isRestored = state.isRestored): void {
    store(key, isSame(value, saved) ? null : { base: saved, value });
    setState({ ...state, key, value, isRestored });
  }
  const isChanged = !isSame(state.value, saved);
  const draft = {
    value: state.value,
    isChanged,
    isRestored: state.isRestored && isChanged,
    newerTexts: state.newerTexts,
    discard: () => set(saved, false),
    forget: () => store(key, null),
  };
  return [draft, (value) => set(value)];
}
