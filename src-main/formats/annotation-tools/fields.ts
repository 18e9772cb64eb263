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
  const byUse: Partial<Record<string, string[]>> = {};
  const chosenTexts = [];
  for (const name in fields) {
    const [override, value] = [findOverride(name), toText(fields[name])];
    if (!value) continue;
    const values = (byUse[override ?? roleOfField(name) ?? 'unknown'] ??= []);
    if (override === 'sentence') chosenTexts.push(value);
    else if (override || name === 'text') values.unshift(value);
    else values.push(value);
  }
  const findProse = () => {
    const prose = byUse.unknown?.filter((value) => value.includes(' ')) ?? [];
    const marked = prose.filter((value) => value.includes(TARGET_MARK));
    return [prose, marked, prose.filter((value) => !isLabel(value))].find(({ length }) => length === 1) ?? [];
  };
  return {
    texts: chosenTexts.length > 0 ? chosenTexts : (byUse.sentence ?? findProse()),
    word: normalizeCell(byUse.word?.[0]),
    start: normalizeCell(byUse.start?.[0]),
    end: normalizeCell(byUse.end?.[0]),
  };
}
