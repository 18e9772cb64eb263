import { useLayoutEffect, type ReactNode } from 'react';
import { rememberCell, restoreCell } from './grid-focus.ts';

/** Arrow-key navigation over the buttons in rows marked `data-row`. The focus returns to the button last used. */
export function Grid({ name, children }: { name: string; children: ReactNode }): ReactNode {
  useLayoutEffect(() => restoreCell(name), [name]);
  return (
    <div
      className="grid"
      onFocus={({ target }) => rememberCell(name, target)}
      onClick={({ target }) => rememberCell(name, target)}
    >
      {children}
    </div>
  );
}
