// Importing the runtime's module on the main thread is what lets workers use native code.
import '../runtime.ts';
import { existsSync } from 'node:fs';
import { sum } from 'd3-array';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { CATALOG, type CatalogEntry, resolveEntry } from './catalog.ts';
import type { Encoder } from './encoder/encoder.ts';
import type { WindowSize } from './encoder/windows.ts';
import type { InstallOptions } from './install.ts';
import type { InstallReport, ModelListing } from './listing.ts';
import { readManifest } from './manifest.ts';
import type { Diacritizer } from './nakdimon/nakdimon.ts';
import {
  countDownloadedBytes,
  isInstalled,
  listNamedModels,
  toUnavailableError,
  modelFolder,
  readFingerprint,
  remove,
  verifyModel,
  workFolder,
} from './store.ts';

/** The window of an encoder that release 0.2.0 installed, with no manifest. */
const LEGACY_WINDOW = { reach: 12, positions: 512 };

/** The offered models, and then any others that are installed or partly downloaded. */
export function listModels(): ModelListing[] {
  return [...new Set([...CATALOG, ...listNamedModels().map(resolveEntry)])].map(toListing);
}

/** Downloads a model, or takes its files from a folder. It replaces one that is damaged, or of another revision. */
export async function installModel(
  name: string,
  options: InstallOptions,
  report: ReportProgress,
): Promise<InstallReport> {
  // Votes name their model, so an installed one keeps its name however it is typed now.
  const id = listNamedModels().find((known) => modelFolder(known) === modelFolder(name)) ?? name;
  const entry = resolveEntry(id);
  const { install } = await import('./install.ts');
  const isNew = await install(entry, options, report);
  return { id: entry.id, revision: toListing(entry).revision, isNew };
}

/** Also drops an unfinished download. */
export function removeModel(id: string): void {
  const entry = resolveEntry(id);
  if (!CATALOG.includes(entry) && !isInstalled(id) && !existsSync(workFolder(id)))
    throw new UserError(say`${id} is not installed.`);
  remove(entry.id);
}

/** A key for cached vectors, which changes with the weights, the tokenizer and the window. It loads no model. */
export function readEncoderFingerprint(id: string): string {
  const fingerprint = readFingerprint(id);
  if (fingerprint === null) throw toUnavailableError(resolveEntry(id));
  return `${fingerprint}-${readWindowSize(id).reach}`;
}

export function readWindowSize(id: string): WindowSize {
  return readManifest(modelFolder(id))?.encoder ?? LEGACY_WINDOW;
}

/** Throws a `UserError` when the model is missing or damaged. */
export async function loadEncoder(id: string): Promise<Encoder> {
  const entry = resolveEntry(id);
  if (entry.role !== 'encoder') throw new UserError(say`${entry.title} is a diacritizer, not an encoder.`);
  const folder = await verifyModel(entry);
  const { openEncoder, openWindows } = await import('./encoder/encoder.ts');
  return openEncoder(folder, openWindows(folder, readWindowSize(id)));
}

/** Throws a `UserError` when the model is missing or damaged. */
export async function loadDiacritizer(id: string): Promise<Diacritizer> {
  const entry = resolveEntry(id);
  if (entry.role !== 'diacritizer')
    throw new UserError(say`${entry.title} is an encoder, not a diacritizer.`);
  const { openNakdimon } = await import('./nakdimon/nakdimon.ts');
  return openNakdimon(entry);
}

function toListing({ pinned, approximateBytes = 0, ...entry }: CatalogEntry): ModelListing {
  const installed = isInstalled(entry.id);
  const recorded = installed ? (readManifest(modelFolder(entry.id)) ?? pinned) : undefined;
  const files = (recorded ?? pinned)?.files.map(({ name, bytes, sha256 }) => ({ name, bytes, sha256 }));
  return {
    ...entry,
    licence: entry.licence ?? (recorded && 'licence' in recorded ? recorded.licence : null),
    downloadBytes: files ? sum(files, ({ bytes }) => bytes) : approximateBytes,
    downloadedBytes: countDownloadedBytes(entry.id),
    installed,
    revision: recorded?.revision ?? null,
    files: (installed && files) || [],
  };
}
