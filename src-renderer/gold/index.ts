import { hasWords, opensDialog } from '../commands/command.ts';
import type { Commands } from '../state/registry.ts';
import { nameSync, SyncDialog } from './SyncDialog.tsx';

export const commands = {
  sync: {
    title: nameSync,
    section: 'file',
    keys: ['Mod+KeyS'],
    when: hasWords,
    run: opensDialog(SyncDialog),
  },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
