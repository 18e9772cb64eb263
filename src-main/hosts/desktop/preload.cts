import type * as Electron from 'electron';
import type { DesktopBridge } from '../../api/types.ts';
import type { Notices, Requests } from './channels.ts';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- A sandboxed preload is CommonJS.
const { contextBridge, ipcRenderer, webUtils } = require('electron') as typeof Electron;

function ask<Name extends keyof Requests>(name: Name, ...args: Parameters<Requests[Name]>) {
  return ipcRenderer.invoke(name, ...args) as Promise<Awaited<ReturnType<Requests[Name]>>>;
}

function listen<Name extends keyof Notices>(name: Name, listener: (...args: Notices[Name]) => void) {
  // The event stays here, since it leads to `ipcRenderer` itself.
  const relay = (_event: unknown, ...args: unknown[]) => listener(...(args as Notices[Name]));
  ipcRenderer.on(name, relay);
  return () => void ipcRenderer.off(name, relay);
}

const bridge: DesktopBridge = {
  call: (name, input) => ask('call', name, input),
  pickPaths: (request) => ask('pickPaths', request),
  pathOf: (file) => webUtils.getPathForFile(file as File),
  setMenu: (sections) => void ask('setMenu', sections),
  onCommand: (listener) => listen('command', listener),
  onOpenFile(listener) {
    const take = () =>
      void ask('takeFile').then((path) => {
        if (path) listener(path);
      });
    take();
    return listen('fileWaiting', take);
  },
};

contextBridge.exposeInMainWorld('magiah', bridge);
