import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { BidiText } from './BidiText.tsx';

export function ErrorMessage({ children }: { children: string }): ReactNode {
  return (
    <p className="error-message" role="alert">
      <TriangleAlert />
      <span>
        <BidiText>{children}</BidiText>
      </span>
    </p>
  );
}
