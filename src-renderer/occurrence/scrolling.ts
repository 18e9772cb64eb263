// With large text or a low window, the sentence scrolls within a screen that scrolls too.
import { useLayoutEffect, type RefObject } from 'react';
import type { Sentence } from '../../src-main/hebrew/sentence.ts';

/** The share of the visible height that one key scrolls, so that a line stays visible across the step. */
const PAGE_SHARE = 0.7;

export function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Shows each sentence's target, and as much of its cards as fits, also after a change of size. */
export function useTargetInView(page: RefObject<HTMLElement | null>, { before, after }: Sentence): void {
  useLayoutEffect(() => {
    const panel = page.current?.closest('.occurrence-panel');
    if (!panel) return;
    // An observer's first call comes after the frame's own layout, so a key forces no other.
    const observer = new ResizeObserver(() => {
      page.current?.scrollTo({ top: 0 });
      for (const part of ['.cards', '.sentence-pane', '.sentence-pane mark'])
        bringIntoView(panel.querySelector(part));
    });
    observer.observe(panel);
    return () => observer.disconnect();
  }, [page, before, after]);
}

/** Scrolls the sentence to its end, and then the screen. On the way up, the sentence comes into view first. */
export function scrollOccurrence(direction: 1 | -1): void {
  const page = document.querySelector('.occurrence-panel .sentence-pane');
  const screen = page?.closest('main');
  if (!page || !screen) return;
  const isPageCut = page.getBoundingClientRect().top < screen.getBoundingClientRect().top - 1;
  for (const pane of isPageCut ? [screen] : [page, screen]) {
    const { scrollTop, clientHeight } = pane;
    pane.scrollBy({ top: direction * PAGE_SHARE * clientHeight });
    if (pane.scrollTop !== scrollTop) return;
  }
}
