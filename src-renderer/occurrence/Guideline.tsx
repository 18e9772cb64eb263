import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { useHomograph } from '../state/homographs.ts';
import { BidiText } from '../ui/BidiText.tsx';
import './occurrence.css';

export function Guideline({ word }: { word: string | null }): ReactNode {
  const guideline = useHomograph(word, ({ guideline }) => guideline);
  if (!guideline) return null;
  return (
    <aside className="guideline" tabIndex={0} aria-label={say`Guideline`}>
      <h2>
        <BookOpen /> {say`Guideline`}
      </h2>
      <p>
        <BidiText>{guideline}</BidiText>
      </p>
    </aside>
  );
}
