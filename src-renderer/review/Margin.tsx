import type { ReactNode } from 'react';
import { useApp } from '../app/store.ts';
import { Guideline } from './Guideline.tsx';
import { currentOf, useReview } from './store.ts';
import { WordList } from './WordList.tsx';

export function Margin(): ReactNode {
  const screen = useApp((state) => state.screen);
  const word = useApp((state) => state.word);
  const queued = useReview(({ scope }) => scope.homograph);
  const showing = useReview((state) => currentOf(state)?.homograph);
  const isReviewing = screen === 'review';
  return (
    <div className="margin">
      <WordList current={isReviewing ? queued : word} />
      {screen !== 'inventory' && <Guideline word={isReviewing ? (showing ?? queued) : word} />}
    </div>
  );
}
