import type { ReactNode } from 'react';
import { formatNumber } from '../i18n/locale.ts';
import { Button, type ButtonProps } from '../ui/Button.tsx';
import type { Filter } from './filter.ts';
import { openLines } from './lines.ts';

/** A count or a label that opens its sentences in the concordance. */
export function ConcordanceLink({
  filter,
  count,
  children,
  ...rest
}: ButtonProps & { filter: Filter; count?: number }): ReactNode {
  return (
    <Button
      look="bare"
      className="concordance-link"
      data-zero={count === 0 || undefined}
      onClick={() => openLines(filter)}
      {...rest}
    >
      {children}
      {count !== undefined && <span className="tally">{formatNumber(count)}</span>}
    </Button>
  );
}
