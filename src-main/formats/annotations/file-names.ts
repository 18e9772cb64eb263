// Whose a file is, where nothing in it says. It is named for its tagger, or else lies in a folder that is.
import { basename, dirname, parse, resolve, sep } from 'node:path';
import { say } from '../../i18n/say.ts';
import { normalizeCell, quoteCell } from '../cells.ts';
import { dropCopyMarks, foldName, namesNobody, parseName } from './name-words.ts';
import type { Choice, Doubt, Questions } from './questions.ts';

/** As the tagger of an override, the folder that tells the file from others of its name. */
export const FOLDER = '{folder}';

export interface AnswerFile {
  path: string;
  /** The same for files that are laid out alike. Answers to questions are remembered by it. */
  shape: string;
  homographs: ReadonlySet<string>;
  /** The heading of a sheet's only answers, where that may be a name. */
  heading?: string | undefined;
}

export interface Guess {
  tagger: string;
  doubt?: Omit<Doubt<string>, 'given'>;
}

export const stemOf = (path: string): string => normalizeCell(parse(path).name);
const stemKeyOf = (path: string): string => foldName(dropCopyMarks(stemOf(path)));
const folderOf = (path: string): string => dirname(resolve(path));

/** Moodle adds the number of the submission to a student's name. */
const toFolderName = (name: string): string =>
  normalizeCell(name.replace(/\.zip$|_\d+_assignsubmission_.*/i, ''));

/** Unlike a temporary folder's name, or a week's. */
const mayBePerson = (name: string): boolean =>
  /^(?!tmp)(\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+([ '׳._-]+|\d{0,2}$))+$/u.test(name) && !namesNobody(name);

/** The files of one import. */
export class FileNames {
  readonly #questions: Questions;
  readonly #isKnown: (tagger: string) => boolean;
  readonly #pathsByStem = new Map<string, string[]>();
  /** For a file that was found in a folder or an archive, the folders of all that were found there. */
  readonly #siblingFolders = new Map<string, string[]>();

  constructor(questions: Questions, isKnown: (tagger: string) => boolean) {
    this.#questions = questions;
    this.#isKnown = isKnown;
  }

  /** Takes the files of one folder or archive, or a lone file. Call it before any file is read. */
  add(paths: readonly string[]): void {
    const folders = [...new Set(paths.map(folderOf))];
    for (const path of paths) this.#siblingFolders.set(path, folders);
    for (const [stem, same] of Map.groupBy(paths, stemKeyOf))
      this.#pathsByStem.set(stem, [...(this.#pathsByStem.get(stem) ?? []), ...same]);
  }

  guessTagger({ path, homographs, heading }: AnswerFile): Guess {
    const namesSomebody = (name: string) => parseName(name).own.some((word) => !homographs.has(word));
    const isAnonymous = !namesSomebody(stemOf(path));
    // Two students' `labels.csv` are downloaded as that and `labels (1).csv`.
    const stem = isAnonymous ? stemOf(path) : dropCopyMarks(stemOf(path));
    const namesakes = this.#listNamesakes(path);
    const rivals = [...namesakes.map(folderOf), ...((isAnonymous && this.#siblingFolders.get(path)) || [])];
    const folder = listOwnFolders(path, rivals).findLast(namesSomebody);
    if (folder !== undefined && (isAnonymous || (this.#isKnown(folder) && !this.#isKnown(stem))))
      return { tagger: folder };
    // Every copy of a template has the same heading, so that is the last clue.
    if (namesakes.length === 0 && isAnonymous && heading) return { tagger: heading };
    if (namesakes.length === 0) return isAnonymous ? this.#compareWithEarlier(path, stem) : { tagger: stem };
    if (folder === undefined && !isAnonymous) return { tagger: stem };

    const override = (tagger: string) => ({ taggers: [{ name: dropCopyMarks(stem), tagger }] });
    const choices = [
      { value: this.nameByFolder(path), text: say`A tagger for each folder`, overrides: override(FOLDER) },
      { value: stem, text: say`All are by ${quoteCell(stem)}`, overrides: override(stem) },
    ];
    const doubt = {
      subject: ['files', stemKeyOf(path)],
      file: path,
      text: say`Several folders have a file of this name. Whose are they?`,
      examples: [path, ...namesakes],
      choices: this.#isKnown(stem) && !isAnonymous ? choices.toReversed() : choices,
      isOneOff: true,
    };
    return { tagger: stem, doubt };
  }

  /** For the next import of a file of this name. */
  rememberFolder(path: string, tagger: string): void {
    this.#questions.remember(['folder of', foldName(tagger)], folderOf(path));
  }

  /** What `FOLDER` stands for. */
  nameByFolder(path: string): string {
    const others = this.#listNamesakes(path).map(folderOf);
    const folders =
      others.length > 0 ? listOwnFolders(path, others) : [toFolderName(basename(folderOf(path)))];
    return folders.findLast((name) => !namesNobody(name)) ?? (folders.join('/') || stemOf(path));
  }

  /** A name for someone whose file is named like another's: their folder's, or else a numbered one. */
  suggestOtherName(path: string, taken: string): string {
    const folder = toFolderName(basename(folderOf(path)));
    if (mayBePerson(folder) && foldName(folder) !== foldName(taken)) return folder;
    let number = 2;
    while (this.#isKnown(`${taken} ${number}`)) number++;
    return `${taken} ${number}`;
  }

  /** A name that is nobody's does not show that a file in someone's folder is the same person's as an earlier one. */
  #compareWithEarlier(path: string, stem: string): Guess {
    const folder = this.#questions.findAnswer(['folder of', foldName(stem)]);
    const own = toFolderName(basename(folderOf(path)));
    if (folder === undefined || toFolderName(basename(folder)) === own || !mayBePerson(own))
      return { tagger: stem };
    const doubt = {
      subject: ['file', resolve(path)],
      file: path,
      text: say`An earlier file of this name, from another folder, voted as ${quoteCell(stem)}. Whose is this one?`,
      examples: [folder],
      choices: [this.suggestOtherName(path, stem), stem].map((tagger) => offerTagger(path, stem, tagger)),
      isOneOff: true,
    };
    return { tagger: stem, doubt };
  }

  /** The import's files of the same name in other folders. */
  #listNamesakes(path: string): string[] {
    const own = folderOf(path);
    return this.#pathsByStem.get(stemKeyOf(path))?.filter((other) => folderOf(other) !== own) ?? [];
  }
}

/** The names of the folders and archives on the file's path that not all of the `others` have on theirs. */
function listOwnFolders(path: string, others: readonly string[]): string[] {
  const isOwn = (name: string) => others.some((other) => !other.split(sep).includes(name));
  return folderOf(path).split(sep).filter(isOwn).map(toFolderName);
}

/** The choice that gives a file's answers under `name` to `tagger`. */
export function offerTagger(file: string, name: string, tagger: string): Choice {
  return {
    value: tagger,
    text: say`They are by ${quoteCell(tagger)}`,
    overrides: { taggers: [{ file, name, tagger }] },
  };
}
