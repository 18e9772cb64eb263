import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { BidiText } from './BidiText.tsx';
import { directionOf } from './direction.ts';

export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <ul className="warnings" tabIndex={0} aria-label={say`Warnings`}>
      {warnings.map((warning, index) => (
        <li key={index} dir={directionOf(warning)}>
          <BidiText>{warning}</BidiText>
        </li>
      ))}
    </ul>
  );
}
