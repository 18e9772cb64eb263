// The folders of installed models, and the checksums that show whether each is intact.
import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { sum } from 'd3-array';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { removeTree, renameWithRetry, retryWhileInUse } from '../../util/file-system.ts';
import { userPath } from '../../util/paths.ts';
import type { CatalogEntry } from './catalog.ts';
import { hashFile } from './checksum.ts';
import { MANIFEST, readManifest } from './manifest.ts';
import { fromFolderName, isOwnerAndName, toFolderName } from './names.ts';

/** Lists every other file of an installed model, as `sha256sum` would. */
const CHECKSUMS = 'SHA256SUMS';
const UNFINISHED = '.unfinished';

export function modelFolder(id: string): string {
  return userPath('data', 'models', toFolderName(id));
}

/** Holds downloads and drafts. It lies beside the model's folder, so that publishing is one rename. */
export function workFolder(id: string): string {
  return modelFolder(id) + UNFINISHED;
}

export function isInstalled(id: string): boolean {
  return existsSync(modelFolder(id));
}

/** The names of the form OWNER/NAME that are installed or partly downloaded, each in its makers' own case. */
export function listNamedModels(): string[] {
  const models = userPath('data', 'models');
  const ids = new Map<string, string>();
  for (const name of existsSync(models) ? readdirSync(models).sort() : []) {
    const plain = fromFolderName(basename(name, UNFINISHED));
    if (!isOwnerAndName(plain) || toFolderName(plain) !== basename(name, UNFINISHED) || ids.has(plain))
      continue;
    const recorded = readManifest(join(models, name))?.id;
    ids.set(plain, recorded?.toLowerCase() === plain ? recorded : plain);
  }
  return [...ids.values()].filter((id) => isInstalled(id) || countDownloadedBytes(id) > 0);
}

/** How much of an unfinished download is on the disk. */
export function countDownloadedBytes(id: string): number {
  const work = workFolder(id);
  return sum(existsSync(work) ? readdirSync(work) : [], (name) => {
    const file = statSync(join(work, name), { throwIfNoEntry: false });
    return name !== MANIFEST && file?.isFile() ? file.size : 0;
  });
}

/** Makes a finished draft the installed model, all at once. An earlier one stays if that fails. */
export async function publish(id: string, draft: string): Promise<void> {
  await writeFile(join(draft, CHECKSUMS), await computeChecksums(draft), { flush: true });
  const trash = moveAside(id);
  try {
    renameWithRetry(draft, modelFolder(id));
  } catch (error) {
    if (existsSync(trash)) renameWithRetry(trash, modelFolder(id));
    throw error;
  }
  deleteFolder(trash);
  discardWork(id);
}

export function discardWork(id: string): void {
  deleteFolder(workFolder(id));
}

export function remove(id: string): void {
  discardWork(id);
  deleteFolder(moveAside(id));
}

/** A hash of the checksums recorded at install, or null without them. It does not read the model's files. */
export function readFingerprint(id: string): string | null {
  const path = join(modelFolder(id), CHECKSUMS);
  return existsSync(path) ? hash('sha256', readFileSync(path)).slice(0, 16) : null;
}

/** Whether the model is installed, and all its files match their recorded checksums. */
export async function isIntact(id: string): Promise<boolean> {
  const folder = modelFolder(id);
  if (!existsSync(join(folder, CHECKSUMS))) return false;
  const recorded = await readFile(join(folder, CHECKSUMS), 'utf8');
  const actual = (await computeChecksums(folder)).split('\n');
  return recorded.endsWith('\n') && recorded.split('\n').every((line) => actual.includes(line));
}

/** The folder of a model that is intact. */
export async function verifyModel(entry: CatalogEntry): Promise<string> {
  if (await isIntact(entry.id)) return modelFolder(entry.id);
  throw toUnavailableError(entry);
}

export function toUnavailableError({ id, title }: CatalogEntry): UserError {
  return new UserError(
    isInstalled(id)
      ? say`${title} is damaged. Install it again from the list of models, or with: magiah models install ${id}`
      : describeNotInstalled(title, id),
  );
}

export function describeNotInstalled(title: string, id: string): string {
  return say`${title} is not installed. Install it from the list of models, or with: magiah models install ${id}`;
}

async function computeChecksums(folder: string): Promise<string> {
  let lines = '';
  const files = (await readdir(folder, { withFileTypes: true })).filter((entry) => entry.isFile());
  for (const name of files.map((file) => file.name).sort()) {
    if (name !== CHECKSUMS) lines += `${await hashFile(join(folder, name))}  ${name}\n`;
  }
  return lines;
}

/** Renames the installed model before its deletion, so that an interrupted deletion leaves no partial model. */
function moveAside(id: string): string {
  const trash = `${modelFolder(id)}.removed`;
  deleteFolder(trash);
  if (isInstalled(id)) renameWithRetry(modelFolder(id), trash);
  return trash;
}

function deleteFolder(folder: string): void {
  retryWhileInUse(() => removeTree(folder));
}
