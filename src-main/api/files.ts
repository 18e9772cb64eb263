// A browser has no file dialog that reveals a path, so there the window browses through these.
import { mkdirSync, mkdtempSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { userPath } from '../paths.ts';

export interface FolderListing {
  path: string;
  parent: string | null;
  home: string;
  separator: string;
  entries: { name: string; path: string; isFolder: boolean }[];
}

export function listFolder(folder: string): FolderListing {
  const path = resolve(folder);
  const entries = readdirSync(path)
    .filter((name) => !name.startsWith('.'))
    .map((name) => ({ name, path: join(path, name), isFolder: isFolder(join(path, name)) }))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || a.name.localeCompare(b.name));
  const parent = dirname(path);
  return { path, parent: parent === path ? null : parent, home: homedir(), separator: sep, entries };
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // One broken link or forbidden entry must not hide the rest.
    return false;
  }
}

/** Keeps a copy of a dropped file, and returns its path. */
export function receiveFile(name: string, base64: string): string {
  mkdirSync(userPath('cache', 'dropped'), { recursive: true });
  const path = join(mkdtempSync(userPath('cache', 'dropped', 'drop-')), basename(name));
  writeFileSync(path, base64, 'base64');
  return path;
}
