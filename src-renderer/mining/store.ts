import { create } from 'zustand';
import type { Input, Output } from '../../src-main/api/types.ts';
import { messageOf } from '../host/host.ts';
import { say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { refresh } from '../state/queue.ts';
import { notify, notifyOfError, useApp } from '../state/store.ts';

/** The raw text's files and options, which every mining step and every word share. */
export const useRawText = create(() => ({
  paths: [] as string[],
  pointed: [] as string[],
  lexicons: [] as string[],
  prefixes: false,
}));

export type TextOperation = 'mining.words' | 'mining.sample' | 'mining.mine';

interface Outcome<Report> {
  isPending?: true;
  report?: Report;
  problem?: string;
}

export interface TextJob<Name extends TextOperation> extends Outcome<Output<Name>> {
  name: Name;
  start: (input: Input<Name>) => void;
}

const useOutcomes = create<Record<string, Outcome<unknown> | undefined>>(() => ({}));

/** A long scan goes on while the expert is elsewhere, and its report is there on their return. */
export function useTextJob<Name extends TextOperation>(name: Name, word = ''): TextJob<Name> {
  const key = useApp(({ overview }) => JSON.stringify([overview?.path, name, word]));
  const outcome = useOutcomes((outcomes) => outcomes[key]) as Outcome<Output<Name>> | undefined;

  async function run(input: Input<Name>): Promise<void> {
    const { screen } = useApp.getState();
    const isAway = (): boolean => useApp.getState().screen !== screen;
    useOutcomes.setState({ [key]: { isPending: true } });
    try {
      const report = await runJob(name, input).finally(refresh);
      useOutcomes.setState({ [key]: { report } });
      if (isAway())
        notify({ text: say`The text has been read. Its report is on the screen where you started it.` });
    } catch (error) {
      useOutcomes.setState({ [key]: { problem: messageOf(error) } });
      if (isAway()) notifyOfError(error);
    }
  }
  return { ...outcome, name, start: (input) => void run(input) };
}
