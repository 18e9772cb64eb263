import type { ReactNode } from 'react';
import type { Filter } from './filter.ts';
import { formatNumber } from '../i18n/locale.ts';
import { Button, type ButtonProps } from '../ui/Button.tsx';
import { openLines } from './lines.ts';

/** A figure that opens the sentences behind it. */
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
