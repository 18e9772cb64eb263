import { hasWords, opensDialog } from '../commands/command.ts';
import type { Commands } from '../state/registry.ts';
import { SyncDialog } from './SyncDialog.tsx';

export const commands = {
  sync: { section: 'file', keys: ['Mod+KeyS'], when: hasWords, run: opensDialog(SyncDialog) },
} satisfies Commands;
