import { useLayoutEffect, type ReactNode } from 'react';
import { leaveCell, returnToCell } from './grid-focus.ts';

/** Buttons in rows marked `data-row`, which the arrows walk. It opens on the one that was last used. */
export function Grid({ name, children }: { name: string; children: ReactNode }): ReactNode {
  useLayoutEffect(() => returnToCell(name), [name]);
  return (
    <div
      className="grid"
      onFocus={({ target }) => leaveCell(name, target)}
      onClick={({ target }) => leaveCell(name, target)}
    >
      {children}
    </div>
  );
}
