import { useLayoutEffect, type ReactNode } from 'react';
import { rememberCell, restoreCell } from './grid-focus.ts';

/** Buttons in rows marked `data-row`, which the arrows walk. It opens on the one that was last used. */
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
