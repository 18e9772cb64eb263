import { create } from 'zustand';
import type { Opening } from '../../src-main/api/types.ts';

interface OpeningState {
  /** The opening of a corpus that this window shows. The host refuses the window's calls once another replaces it. */
  shown: Opening | null;
  isSuperseded: boolean;
}

export const useOpening = create<OpeningState>(() => ({ shown: null, isSuperseded: false }));

export function setOpening(shown: Opening | null): void {
  useOpening.setState({ shown, isSuperseded: false });
}
