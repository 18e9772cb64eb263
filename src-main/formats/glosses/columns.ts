import { roleOf } from '../sheet/header.ts';
import type { Row } from '../sheet/table.ts';
import { normalizeCell } from '../cells.ts';

export const COLUMNS = ['homograph', 'analysis', 'gloss', 'guideline'] as const;
export type Column = (typeof COLUMNS)[number];

/** A row of the glosses sheet. An empty text is an empty or missing cell. */
export type GlossRow = Record<Column, string>;

export function columnOf(heading: string): Column | undefined {
  if (/^(gloss(es)?|meaning|definition|ה?פי?רוש|ה?משמעות):?$/i.test(normalizeCell(heading))) return 'gloss';
  if (/^(guidelines?|ה?הנחי(י?ה|ות)):?$/i.test(normalizeCell(heading))) return 'guideline';
  const role = roleOf(heading);
  return role === 'word' ? 'homograph' : role === 'label' ? 'analysis' : undefined;
}

export function isGlossesHeader({ cells }: Row): boolean {
  const columns = new Set(cells.map(columnOf));
  return (
    (columns.has('analysis') && columns.has('gloss')) ||
    (columns.has('homograph') && columns.has('guideline'))
  );
}
