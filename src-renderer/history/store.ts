import { create } from 'zustand';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { pushScreen, showScreen } from '../state/navigation.ts';

/** The sentence whose history is shown, or null for the whole corpus's. */
export const useHistory = create<{ id: string | null }>(() => ({ id: null }));

export function showHistory(): void {
  useHistory.setState({ id: null });
  showScreen('history');
}

export function showHistoryOf({ id }: OccurrenceView): void {
  useHistory.setState({ id });
  pushScreen('history');
}
