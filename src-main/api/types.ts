// All that the window knows of the main process.
import type { z } from 'zod';
import type { Reply } from '../util/errors.ts';
import type { Operations } from './operations.ts';

export type * from '../concepts/index.ts';
export type * from '../concepts/documents.ts';
export type { Failure, Reply } from '../util/errors.ts';
export type { JobStatus } from '../jobs/jobs.ts';
export type * from '../models/reports.ts';
export type * from '../mining/views.ts';
export type * from '../publishing/views.ts';
export type * from '../parsers/views.ts';
export type * from '../evaluation/agreement/views.ts';
export type * from '../evaluation/audit/views.ts';
export type * from '../evaluation/scores/views.ts';
export type * from '../tagging/views.ts';
export type * from '../predict/views.ts';
export type * from '../replication/views.ts';
export type * from '../durability/views.ts';
export type * from '../util/progress.ts';
export type * from '../review/views.ts';
export type * from '../gold/rules/views.ts';
export type * from '../gold/merge/views.ts';
export type * from '../import/views.ts';
export type * from '../export/views.ts';
export type * from '../families/views.ts';
export type { Backup } from '../corpus/backups/backups.ts';
export type { Sort } from '../corpus/search/concordance.ts';
export type { UndoScope } from '../review/describe-acts.ts';
export type { Reversal } from '../review/undo.ts';
export type { ModelListing } from '../models/pretrained/listing.ts';
export type { BlindMode } from './blind-mode.ts';
export type { FolderListing } from './files.ts';
export type { Opening } from './opening.ts';
export type { AppState } from './session.ts';
export type { Preferences } from './settings.ts';

export type OperationName = keyof Operations;
export type Input<Name extends OperationName> = z.input<Operations[Name]['input']>;
export type Output<Name extends OperationName> = Awaited<ReturnType<Operations[Name]['run']>>;

export interface PathRequest {
  title: string;
  /** `files` and `folder` exist already; `save` names a file or folder that may not. */
  kind: 'files' | 'folder' | 'save';
  /** Without dots. Empty for any file. */
  extensions: string[];
  defaultPath?: string | undefined;
}

export interface MenuSection {
  id: 'file' | 'edit' | 'review' | 'view' | 'help';
  label: string;
  /** An accelerator is only shown: the window's own key handler acts on it. */
  items: { command: string; label: string; accelerator?: string | undefined; enabled: boolean }[];
}

/**
 * What Electron's preload offers as `window.magiah`. A browser has none of it: there the window posts an
 * operation's input as JSON to `api/NAME`, with the token from the address's `#token=` as a bearer token.
 */
export interface DesktopBridge {
  call(name: OperationName, input: unknown): Promise<Reply>;
  /** Empty when cancelled. */
  pickPaths(request: PathRequest): Promise<string[]>;
  /** Takes a dropped `File`. */
  pathOf(file: object): string;
  setMenu(sections: MenuSection[]): void;
  /** Each returns the function that unsubscribes. */
  onCommand(listener: (command: string) => void): () => void;
  onOpenFile(listener: (path: string) => void): () => void;
}
