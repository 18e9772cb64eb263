import type { ReactNode } from 'react';
import { useFamily } from '../family/store.ts';
import { Guideline } from '../occurrence/Guideline.tsx';
import { currentOf, useReview } from '../state/review.ts';
import { useApp } from '../state/store.ts';
import { WordList } from './WordList.tsx';

export function Margin(): ReactNode {
  const screen = useApp((state) => state.screen);
  const word = useApp((state) => state.word);
  const queued = useReview(({ scope }) => scope.homograph);
  const onStage = useReview((state) => currentOf(state)?.homograph);
  const onPage = useFamily(({ page }) => page?.subject.homograph);
  const showing = screen === 'family' ? onPage : onStage;
  const isReviewing = screen === 'review' || screen === 'family';
  return (
    <div className="margin">
      <WordList current={isReviewing ? queued : word} />
      {screen !== 'inventory' && <Guideline word={isReviewing ? (showing ?? queued) : word} />}
    </div>
  );
}
