// What a digit means depends on the word, so the cards list the digits instead of the menus.
import type { Reading } from '../../src-main/concepts/index.ts';
import { say } from '../i18n/say.ts';
import type { Command } from '../state/registry.ts';
import { homographOf, notify, useApp } from '../state/store.ts';

export function digitCommands(command: Partial<Command>, run: (digit: number) => void): Command[] {
  return Array.from({ length: 10 }, (_, digit) => ({
    section: 'review',
    keys: [`Digit${digit}`],
    run: () => run(digit),
    ...command,
  }));
}

export function notifyOfSeveralWords(): void {
  notify({
    text: say`The selection spans several words, and each has its own analyses. Select from one word.`,
  });
}

export function notifyOfNoAnalysis(digit: number): void {
  notify({ text: say`This word has no analysis ${String(digit)}.` });
}

/** Calls `act` with the reading that the digit stands for, or tells the expert why there is none. */
export function withReading(
  homograph: string | null | undefined,
  digit: number,
  act: (reading: Reading) => void,
): void {
  const analyses = homographOf(useApp.getState(), homograph)?.analyses;
  if (digit === 0) act('other');
  else if (!analyses) notifyOfSeveralWords();
  else if (analyses.some((analysis) => analysis.digit === digit)) act(digit);
  else notifyOfNoAnalysis(digit);
}
