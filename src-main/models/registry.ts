// Which models there are, by the names that users type.
import { clearVectorCache } from '../corpus/vector-cache.ts';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import { resolveEntry } from './pretrained/catalog.ts';
import { installModel, listModels, removeModel } from './pretrained/index.ts';
import type { InstallOptions } from './pretrained/install.ts';
import type { InstallReport, ModelListing } from './pretrained/listing.ts';
import { isOwnerAndName, LOCAL_OWNER, nameAfterFolder, toFolderName } from './pretrained/names.ts';
import { describeNotInstalled, readFingerprint } from './pretrained/store.ts';

export const LEXICAL = 'lexical';
export const BUILT_IN = 'built-in';
/** The best of the built-in and the installed encoders, homograph by homograph. */
export const CONTEXT = 'context';
/** The classifier of pointed text and treebanks: one for all spellings. */
export const POOLED = 'pooled';

const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export function listInstalled(role: ModelListing['role']): string[] {
  return listModels().flatMap((model) => (model.installed && model.role === role ? [model.id] : []));
}

/** The installed encoder of that name, which a colleague may have typed in another case, or else the built-in model. */
export function resolveEncoder(name: string): string {
  return listInstalled('encoder').find((id) => isSameName(id, name)) ?? BUILT_IN;
}

/** Returns the name in its canonical case. Refuses one that is neither in `bundled` nor installed in that role. */
export function requireModel(name: string, role: ModelListing['role'], bundled: readonly string[]): string {
  const choices = [...bundled, ...listInstalled(role)];
  const chosen = choices.find((choice) => isSameName(choice, name));
  if (chosen !== undefined) return chosen;
  const isOffered = listModels().some((model) => isSameName(model.id, name) && model.role === role);
  if (isOffered || (role === 'encoder' && isOwnerAndName(name)))
    throw new UserError(describeNotInstalled(name, name));
  throw new UserError(say`There is no model "${name}" for this. Choose from: ${choices.join(', ')}.`);
}

/** A model from a folder is named after the folder unless `id` is given. Replacing a model drops its cached vectors. */
export async function install(
  { id = '', ...options }: InstallOptions & { id?: string | undefined },
  report: ReportProgress,
): Promise<InstallReport> {
  const name = id || (options.from && nameAfterFolder(options.from));
  if (!name) throw new UserError(say`Name a model as OWNER/NAME, or give its folder.`);
  // Two folders called "model" may hold unrelated models.
  const mayReplace = id !== '' || !name.startsWith(`${LOCAL_OWNER}/`);
  const earlier = readFingerprint(resolveEntry(name).id);
  const result = await installModel(name, { ...options, mayReplace }, report);
  if (readFingerprint(result.id) !== earlier) clearVectorCache(toFolderName(result.id));
  return result;
}

export function uninstall(id: string): void {
  removeModel(id);
  clearVectorCache(toFolderName(id));
}
