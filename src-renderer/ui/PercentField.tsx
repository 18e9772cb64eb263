import type { ComponentProps, ReactNode } from 'react';
import { Field } from './Field.tsx';

/** Null while what is typed is no percentage. */
export function parsePercent(percent: string): number | null {
  const value = Number(percent);
  return percent.trim() !== '' && value >= 0 && value <= 100 ? value / 100 : null;
}

/** Rounds away floating-point error: 0.07 × 100 is not quite 7. */
export const formatPercent = (share: number): string => String(Number((100 * share).toFixed(6)));

export function PercentField(props: ComponentProps<typeof Field>): ReactNode {
  return <Field type="number" min={0} max={100} step="any" required {...props} />;
}
