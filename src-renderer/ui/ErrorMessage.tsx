import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '../host/host.ts';
import { BidiText } from './BidiText.tsx';

/** Shows a message or an error, if there is one. */
export function ErrorMessage({ children }: { children: unknown }): ReactNode {
  if (!children) return null;
  return (
    <p className="error-message" role="alert">
      <TriangleAlert />
      <span>
        <BidiText>{typeof children === 'string' ? children : messageOf(children)}</BidiText>
      </span>
    </p>
  );
}
