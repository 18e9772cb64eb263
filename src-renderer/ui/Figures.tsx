import type { ReactNode } from 'react';
import { formatNumber } from '../i18n/locale.ts';

export function Figures({ figures }: { figures: [label: string, value: number][] }): ReactNode {
  return (
    <dl className="figures">
      {figures.map(([label, value]) => (
        <div key={label} data-zero={value === 0 || undefined}>
          <dt>
            <bdi>{label}</bdi>
          </dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
