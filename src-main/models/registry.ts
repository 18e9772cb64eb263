// Which models there are, by the names that users type.
import { clearVectorCache } from '../corpus/vector-cache.ts';
import { UserError } from '../errors.ts';
import { say } from '../wording/say.ts';
import { listModels, removeModel } from './pretrained/index.ts';
import type { ModelListing } from './pretrained/listing.ts';
import { notInstalled } from './pretrained/store.ts';

export const LEXICAL = 'lexical';
export const BUILT_IN = 'built-in';
/** The best of the built-in and the installed encoders, homograph by homograph. */
export const CONTEXT = 'context';

export function installed(role: ModelListing['role']): string[] {
  return listModels().flatMap((model) => (model.installed && model.role === role ? [model.id] : []));
}

/** Refuses a name that is neither one of `own` nor an installed model of that role. */
export function requireModel(name: string, role: ModelListing['role'], own: readonly string[]): void {
  const choices = [...own, ...installed(role)];
  if (choices.includes(name)) return;
  if (listModels().some((model) => model.id === name && model.role === role)) {
    throw new UserError(notInstalled(name, name));
  }
  throw new UserError(say`There is no model "${name}" for this. Choose from: ${choices.join(', ')}.`);
}

export function uninstall(id: string): void {
  removeModel(id);
  clearVectorCache(id);
}
