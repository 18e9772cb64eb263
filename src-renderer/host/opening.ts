import { create } from 'zustand';
import type { Opening } from '../../src-main/api/types.ts';

interface OpeningState {
  /** What this window shows. The host refuses its calls once that is no longer open. */
  shown: Opening | null;
  isSuperseded: boolean;
}

export const useOpening = create<OpeningState>(() => ({ shown: null, isSuperseded: false }));

export function setOpening(shown: Opening | null): void {
  useOpening.setState({ shown, isSuperseded: false });
}
