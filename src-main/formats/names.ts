// The rules for names of analyses and of files.
import { isPointed, isWord } from '../hebrew/points.ts';
import { isPointedFormOf } from '../hebrew/readings.ts';
import { foldVariants } from '../hebrew/variants.ts';

export const isHebrew = (word: string): boolean => /[\u05D0-\u05EA]/.test(word);

/**
 * An analysis is named by its pointed form. One that has none is named as the Wikipedia Homograph Data does it:
 * `bass_fish`, or plain `bass` in a script that has no points.
 */
export function isAnalysisName(text: string): boolean {
  if (!isWord(text) || !/\p{L}/u.test(text) || text === 'other' || text === 'unsure') return false;
  return isPointed(text) || /._./.test(text) || !isHebrew(text);
}

/** Whether this is the name of one of the homograph's analyses that has no pointed form. */
export function isTaggedName(name: string, homograph: string): boolean {
  return isAnalysisName(name) && `${foldVariants(name)}_`.startsWith(`${foldVariants(homograph)}_`);
}

/** Whether a new analysis of the homograph may have this name. */
export function isNameOf(name: string, homograph: string): boolean {
  return isPointed(name)
    ? isPointedFormOf(name, homograph)
    : name !== homograph && isTaggedName(name, homograph);
}

/** The name of an analysis that is known only by a label: `Noun (fish)` makes `bass_noun_fish`. */
export function toTaggedName(label: string, homograph: string): string | null {
  const tag =
    label
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}-]+/gu)
      ?.join('_') ?? '';
  const own = homograph.toLowerCase();
  const name = homograph + (tag === own || tag.startsWith(`${own}_`) ? tag.slice(own.length) : `_${tag}`);
  return /\p{L}/u.test(tag) && isTaggedName(name, homograph) ? name : null;
}

/** Characters that some file system refuses or drops, the first letter of a Windows device name, and `%` itself. */
const UNSAFE =
  /[<>:"/\\|?*%]|[^ -~\x80-\uFFFF]|^[. ]|[. ]$|^(?=(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?:\.|$))./gi;

/** צה"ל is `צה%22ל`, and CON is `%43ON`. */
export function toFileName(name: string): string {
  return name.replace(UNSAFE, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
}

export function fromFileName(fileName: string): string {
  return fileName.replace(/%([0-7][\dA-F])/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** Files of the operating system or of an editor. */
export const isHidden = (name: string): boolean => /^(\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/.test(name);

/** What a published folder says of itself. */
export const isNotice = (name: string): boolean => /^(readme|licen[cs]e)/i.test(name);
