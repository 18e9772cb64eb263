import type { ReactNode } from 'react';
import { useFamily } from '../family/store.ts';
import { Guideline } from '../occurrence/Guideline.tsx';
import { currentOccurrence, useReview } from '../state/review.ts';
import { useApp } from '../state/store.ts';
import { WordList } from './WordList.tsx';

export function Sidebar(): ReactNode {
  const screen = useApp((state) => state.screen);
  const word = useApp((state) => state.word);
  const queued = useReview(({ scope }) => scope.homograph);
  const inReview = useReview((state) => currentOccurrence(state)?.homograph);
  const onPage = useFamily(({ page }) => page?.subject.homograph);
  const showing = screen === 'family' ? onPage : inReview;
  const isReviewing = screen === 'review' || screen === 'family';
  return (
    <div className="sidebar">
      <WordList current={isReviewing ? queued : word} />
      {screen !== 'inventory' && <Guideline word={isReviewing ? (showing ?? queued) : word} />}
    </div>
  );
}
