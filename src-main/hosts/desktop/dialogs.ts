import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import { SettingsFile } from '../../api/settings-file.ts';
import type { PathRequest } from '../../api/types.ts';

/** Starts where the last choice was made. Left to itself, Electron starts in Downloads every time. */
export async function pickPaths(window: BrowserWindow, request: PathRequest): Promise<string[]> {
  const settings = new SettingsFile<{ folder: string }>('dialogs');
  const { folder } = settings.read();
  const { defaultPath: name = '' } = request;
  const defaultPath = typeof folder === 'string' && existsSync(folder) ? join(folder, name) : name;
  const paths = await showDialog(window, { ...request, defaultPath });
  try {
    if (paths[0] !== undefined) settings.update({ folder: dirname(paths[0]) });
  } catch {
    // A full disk must not cost the choice too.
  }
  return paths;
}

async function showDialog(window: BrowserWindow, request: PathRequest): Promise<string[]> {
  const { title, kind, extensions, defaultPath } = request;
  const options = {
    title,
    // A sheet on macOS shows no title.
    message: title,
    filters: extensions.length > 0 ? [{ name: extensions.join(', '), extensions }] : [],
    ...(defaultPath && { defaultPath }),
  };
  if (kind === 'save') {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      ...options,
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? [] : [filePath];
  }
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    ...options,
    properties: kind === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile', 'multiSelections'],
  });
  return canceled ? [] : filePaths;
}
