import type { ReactNode } from 'react';

/** Each name is isolated, or two Hebrew folders in a row would swap places. */
export function Path({ path }: { path: string }): ReactNode {
  return (
    <span className="path" dir="ltr">
      {path.split(/([/\\]|\.\w+$)/).map((part, index) => (
        <bdi key={index}>{part}</bdi>
      ))}
    </span>
  );
}
