import { create } from 'zustand';
import type { PathRequest } from '../../src-main/api/types.ts';

export interface Picking {
  request: PathRequest;
  /** Explains a picker that the expert did not ask for. */
  hint: string | undefined;
  finish: (paths: string[]) => void;
}

export const usePicker = create<{ picking: Picking | null }>(() => ({ picking: null }));

/** Asks through the system's dialog, or in a browser through the window's own. Empty when cancelled. */
export function pickPaths(request: PathRequest, hint?: string): Promise<string[]> {
  if (window.magiah) return window.magiah.pickPaths(request);
  return new Promise((resolve) => {
    const finish = (paths: string[]): void => {
      usePicker.setState({ picking: null });
      resolve(paths);
    };
    usePicker.setState({ picking: { request, hint, finish } });
  });
}

/** Both dialogs confirm before they return an existing file, so the export may overwrite it. */
export async function pickExportTarget(
  request: Omit<PathRequest, 'kind'>,
): Promise<{ path: string; overwrite: true } | undefined> {
  const [path] = await pickPaths({ ...request, kind: 'save' });
  return path === undefined ? undefined : { path, overwrite: true };
}

/** Asks where to save a file of one type, and suggests `stem.extension`. */
export const pickSaveTarget = (
  title: string,
  stem: string,
  extension: string,
): ReturnType<typeof pickExportTarget> =>
  pickExportTarget({ title, extensions: [extension], defaultPath: `${stem}.${extension}` });

export async function pickNewFolder(title: string, defaultPath: string): Promise<string | undefined> {
  return (await pickPaths({ title, kind: 'save', extensions: [], defaultPath }))[0];
}

/** A path cut after its last separator. */
export function splitPath(path: string): { folder: string; name: string } {
  const cut = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
  return { folder: path.slice(0, cut), name: path.slice(cut) };
}
