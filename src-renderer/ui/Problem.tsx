import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { directionOf } from './direction.ts';

export function Problem({ children }: { children: string }): ReactNode {
  return (
    <p className="problem" role="alert">
      <TriangleAlert />
      <span dir={directionOf(children)}>{children}</span>
    </p>
  );
}
