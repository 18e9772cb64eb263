import { createElement } from 'react';
import { offerRestore } from '../backups/RestoreDialog.tsx';
import { call, messageOf } from '../host/host.ts';
import { pickPaths } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import { discardDropped } from '../import/dropped.ts';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { CORPUS_EXTENSION, switchCorpus } from '../state/corpus.ts';
import { notify, notifyOfError, openDialog } from '../state/store.ts';

/** A corpus that is damaged or gone may have backups. */
export async function openCorpus(path: string): Promise<void> {
  await switchCorpus(
    () => call('corpus.open', { path }),
    (error) => offerRestore({ path, failure: messageOf(error) }).catch(() => notifyOfError(error)),
  );
}

export async function browseForCorpus(hint?: string): Promise<void> {
  const request = { title: say`Open a corpus`, extensions: [CORPUS_EXTENSION] };
  const [path] = await pickPaths({ ...request, kind: 'files' }, hint);
  if (path !== undefined) await openCorpus(path);
}

export async function openSample(): Promise<void> {
  if (await switchCorpus(() => call('corpus.openSample', {})))
    notify({
      text: say`This sample is model-labelled, and its taggers are simulated.\nPress the digit of the right reading, then sync your correction to the gold folder.`,
    });
}

/** A new corpus is empty, so its import dialog follows, with any paths that led here. */
export async function createCorpus(paths: string[] = []): Promise<void> {
  const [path] = await pickPaths({
    title: say`Where should the new corpus go?`,
    kind: 'save',
    extensions: [CORPUS_EXTENSION],
    defaultPath: `corpus.${CORPUS_EXTENSION}`,
  });
  if (path !== undefined && (await switchCorpus(() => call('corpus.create', { path })))) {
    openDialog(createElement(ImportDialog, { given: paths }));
  } else discardDropped(paths);
}

export async function closeCorpus(): Promise<void> {
  await switchCorpus(() => call('corpus.close', {}).then(() => null));
}
