import { createElement } from 'react';
import type { Limits } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { pickPaths } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { browseForCorpus, createCorpus, openCorpus } from '../start/open.ts';
import { CORPUS_EXTENSION } from '../state/corpus.ts';
import { openDialog, useApp } from '../state/store.ts';

const REQUEST_MEGABYTES: Limits['requestMegabytes'] = 100;
/** Base64 takes a third more, and the request holds a little else. */
const LARGEST_DROP = REQUEST_MEGABYTES * 0.74e6;

const isCorpus = (name: string): boolean => name.toLowerCase().endsWith(`.${CORPUS_EXTENSION}`);

const askToFind = (name: string): string =>
  say`A browser does not tell where ${name} is, and Magiah works on it in place. Please find it here.`;

/** Opens a corpus. Anything else is for importing, into a new corpus if none is open. */
async function openOrImport(paths: string[]): Promise<void> {
  const corpus = paths.find(isCorpus);
  if (corpus !== undefined) await openCorpus(corpus);
  else if (paths.length === 0) return;
  else if (useApp.getState().overview) openDialog(createElement(ImportDialog, { given: paths }));
  else await createCorpus(paths);
}

/** A browser gives a dropped file's content but never its path, and folders and corpora are used in place. */
export async function handleDrop(transfer: DataTransfer): Promise<void> {
  const files = [...transfer.files];
  const bridge = window.magiah;
  if (bridge) return openOrImport(files.map((file) => bridge.pathOf(file)));

  const corpus = files.find(({ name }) => isCorpus(name));
  if (corpus) return browseForCorpus(askToFind(corpus.name));

  const large = files.find(({ size }) => size > LARGEST_DROP);
  if (large) {
    const request = { title: say`Choose files`, kind: 'files' as const, extensions: [] };
    return openOrImport(
      await pickPaths(request, say`${large.name} is too large to drop. Choose it from its folder instead.`),
    );
  }

  const folder = [...transfer.items].map((item) => item.webkitGetAsEntry()).find((item) => item?.isDirectory);
  if (!folder) return openOrImport(await Promise.all(files.map(upload)));
  const request = { title: say`Choose a folder`, kind: 'folder' as const, extensions: [] };
  return openOrImport(await pickPaths(request, askToFind(folder.name)));
}

async function upload(file: File): Promise<string> {
  const dataUrl = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(reader.error?.message));
    reader.readAsDataURL(file);
  });
  return call('files.receive', { name: file.name, base64: dataUrl.split(',')[1] ?? '' });
}
