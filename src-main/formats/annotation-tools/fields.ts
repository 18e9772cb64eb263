// A task's own fields, which are recognized by the same names as a sheet's columns.
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { memoize } from '../../util/memoize.ts';
import type { Role } from '../annotations/interpretation.ts';
import { normalizeCell } from '../cells.ts';
import { roleOf } from '../sheet/header.ts';
import type { Task, ToolContext } from './tasks.ts';

/** A field called "name" usually names the document, not the tagger. */
export const roleOfField = memoize((name): Role | null => (name !== 'name' && roleOf(name)) || null, 10_000);

/** What a task's fields say of its target. All but the texts are normalized, and may be empty. */
export interface TargetFields {
  /** The text that spans count in comes first. Another may have the target marked. */
  texts: string[];
  word: string;
  start: string;
  end: string;
}

export const toText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

export function readTargetFields(
  fields: Task['fields'],
  { findOverride, isLabel }: ToolContext,
): TargetFields {
  const target: TargetFields = { texts: [], word: '', start: '', end: '' };
  let chosenTexts: string[] | undefined;
  for (const name in fields) {
    const override = findOverride(name);
    const use = override ?? roleOfField(name);
    if (use !== 'sentence' && use !== 'word' && use !== 'start' && use !== 'end') continue;
    const value = toText(fields[name]);
    if (!value) continue;
    if (use !== 'sentence') target[use] = override || !target[use] ? normalizeCell(value) : target[use];
    else if (override) (chosenTexts ??= []).push(value);
    else target.texts = name === 'text' ? [value, ...target.texts] : [...target.texts, value];
  }
  if (chosenTexts) target.texts = chosenTexts;
  if (target.texts.length > 0) return target;

  // With no field named for it, the sentence is the only prose.
  const prose = Object.keys(fields)
    .filter((name) => !findOverride(name) && !roleOfField(name))
    .map((name) => toText(fields[name]))
    .filter((value) => value.includes(' '));
  const marked = prose.filter((value) => value.includes(TARGET_MARK));
  const texts = [prose, marked, prose.filter((value) => !isLabel(value))].find(({ length }) => length === 1);
  return { ...target, texts: texts ?? [] };
}
