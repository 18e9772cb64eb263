import { dialog, type BrowserWindow } from 'electron';
import type { PathRequest } from '../../api/types.ts';

export async function pickPaths(window: BrowserWindow, request: PathRequest): Promise<string[]> {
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
