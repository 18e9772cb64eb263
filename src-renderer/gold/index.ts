import { hasWords, opensDialog } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import type { Commands } from '../state/registry.ts';
import { SyncDialog } from './SyncDialog.tsx';

export const commands = {
  sync: {
    title: () => say`Sync the gold folder`,
    section: 'file',
    keys: ['Mod+KeyS'],
    when: hasWords,
    run: opensDialog(SyncDialog),
  },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
