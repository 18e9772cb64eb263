// Names of the form OWNER/NAME, as on the model hub. A model from a folder may be named in any alphabet.
import { basename, resolve, sep } from 'node:path';

/** The owner of a model that is named after its folder. */
export const LOCAL_OWNER = 'local';

const PART = String.raw`[\p{L}\p{N}_]+(?:[.-][\p{L}\p{N}_]+)*`;
const NAME = new RegExp(`^${PART}/${PART}$`, 'u');
/** Leaves room for a suffix within the 255 bytes of a file's name. */
const MAX_BYTES = 200;
const HUB_PAGE =
  /^(?:https?:\/\/)?(?:www\.)?(?:huggingface|hf)\.co\/([^?#]+?)(?:\.git|\/tree\/main)?\/?(?:[?#].*)?$/i;

export function isOwnerAndName(id: string): boolean {
  return Buffer.byteLength(id) <= MAX_BYTES && NAME.test(id);
}

/** Cleans a typed or pasted name, which may be its page's address or have direction marks around it. */
export function tidyModelName(typed: string): string {
  const parts = typed
    .normalize()
    .replace(/\p{Cf}/gu, '')
    .split('/');
  const name = parts.map((part) => part.trim()).join('/');
  return HUB_PAGE.exec(name)?.[1] ?? name.replace(/\/$/, '');
}

/** The name that a folder of the hub's cache stands for, or else local/ and the folder's own name. */
export function nameAfterFolder(folder: string): string {
  const path = resolve(folder);
  const cached = path
    .split(sep)
    .findLast((part) => part.startsWith('models--'))
    ?.replace('models--', '');
  // The cache names no owner for one of the hub's first models, if it was asked for without one.
  if (cached?.includes('--')) return cached.replace('--', '/');
  const words = (cached ?? basename(path)).normalize().match(new RegExp(PART, 'gu'));
  return `${LOCAL_OWNER}/${words?.join('-') ?? 'model'}`;
}

/**
 * The name of a model's folder on any system. The hub ignores case, as Windows does. It has no dot, since Windows
 * takes "con.x" for a device, and so that a suffix can follow.
 */
export function toFolderName(id: string): string {
  return id.toLowerCase().replace('/', '--').replaceAll('.', '+');
}

/** Gives the name in lower case. */
export function fromFolderName(name: string): string {
  return name.replace('--', '/').replaceAll('+', '.');
}
