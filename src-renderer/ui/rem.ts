// Virtual lists place their rows in pixels, and the style sheets size them in rem.
import { useMemo } from 'react';
import { useApp } from '../state/store.ts';

export function measureRem(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** Measured again only when the text's scale changes, since measuring forces a style calculation. */
export function useRemInPixels(): number {
  const textScale = useApp(({ app }) => app?.preferences.textScale);
  return useMemo(() => (textScale === undefined ? 0 : measureRem()), [textScale]);
}
