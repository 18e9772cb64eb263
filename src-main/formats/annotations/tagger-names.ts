// Who gave a file's answers. One person is one tagger however the name is typed, and two people are two.
import { basename, dirname, parse, resolve, sep } from 'node:path';
import { say } from '../../i18n/say.ts';
import { normalizeCell, quoteCell } from '../cells.ts';
import type { Attribution } from './annotated-sentence.ts';
import type { ImportOverrides } from './interpretation.ts';
import { dropCopyMarks, foldName, namesNobody, parseName } from './name-words.ts';
import { toSubjectKey, type Doubt, type Questions } from './questions.ts';

/** As the tagger of an override, the folder that tells the file from others of its name. */
export const FOLDER = '{folder}';

interface NamingOptions {
  /** The corpus's taggers, under their present and their former names. */
  known: Iterable<string>;
  source?: string | undefined;
  overrides: ImportOverrides;
  questions: Questions;
}

export interface AnswerFile {
  path: string;
  /** The same for files that are laid out alike. Answers to questions are remembered by it. */
  shape: string;
  homographs: ReadonlySet<string>;
  /** The heading of a sheet's only answers, where that may be a name. */
  heading?: string | undefined;
}

interface Guess {
  tagger: string;
  doubt?: Omit<Doubt<string>, 'given'>;
}

const stemOf = (path: string): string => normalizeCell(parse(path).name);
const stemKeyOf = (path: string): string => foldName(dropCopyMarks(stemOf(path)));
const listFolders = (path: string): string[] => dirname(resolve(path)).split(sep);

/** Names the taggers of one import's files. */
export class TaggerNames {
  /** The tagger of every answer. The import clears it where the name is meant for a gold folder. */
  source: string | undefined;
  readonly #options: NamingOptions;
  readonly #known: Set<string>;
  readonly #byFoldedName = new Map<string, string>();
  readonly #pathsByStem = new Map<string, string[]>();
  readonly #namedForTagger = new Set<string>();
  /** The names that `source` stands in for, by folded name. Answers that have no name are under ''. */
  readonly #underSource = new Map<string, { name: string; isOverridden: boolean }>();

  constructor(options: NamingOptions) {
    this.source = options.source;
    this.#options = options;
    this.#known = new Set(options.known);
    for (const name of this.#known) this.spell(name);
  }

  /** Call it before any of the files is read, so that equal names in different folders are seen. */
  addFiles(paths: readonly string[]): void {
    for (const [stem, same] of Map.groupBy(paths, stemKeyOf))
      this.#pathsByStem.set(stem, [...(this.#pathsByStem.get(stem) ?? []), ...same]);
  }

  /** For a file that a tool has named for its user. */
  trustFileName(path: string): void {
    this.#namedForTagger.add(path);
  }

  /** Whether the corpus, or an earlier file of this import, has the tagger. */
  isKnown(name: string): boolean {
    return this.#byFoldedName.has(foldName(name));
  }

  /** The name as it was first typed. */
  spell(name: string): string {
    const first = this.#byFoldedName.get(foldName(name));
    if (first === undefined) this.#byFoldedName.set(foldName(name), name);
    return this.#known.has(name) ? name : (first ?? name);
  }

  /** The tagger that the request gives for a name in a file. */
  findOverride(path: string, name: string): string | undefined {
    const applicable = (this.#options.overrides.taggers ?? []).filter(
      (override) =>
        resolve(override.file ?? path) === resolve(path) &&
        [name, dropCopyMarks(name)].some((typed) => foldName(typed) === foldName(override.name)),
    );
    const tagger = (applicable.findLast(({ file }) => file !== undefined) ?? applicable.at(-1))?.tagger;
    return tagger === FOLDER ? this.#describeFolder(path) : tagger;
  }

  /** A name for someone whose file is named like another's: their folder's, or else a numbered one. */
  suggestOtherName(path: string, taken: string): string {
    const folder = normalizeCell(basename(dirname(resolve(path))));
    if (/^[\p{L}\p{M} '׳_.]+$/u.test(folder) && !namesNobody(folder) && foldName(folder) !== foldName(taken))
      return folder;
    let number = 2;
    while (this.isKnown(`${taken} ${number}`)) number++;
    return `${taken} ${number}`;
  }

  /** The tagger for each name that the file's answers come under. Answers that have none are under ''. */
  assign(file: AnswerFile, names: readonly string[]): Map<string, Attribution & { tagger: string }> {
    const { path } = file;
    const written = (name: string) => name || (this.#namedForTagger.has(path) ? stemOf(path) : '');
    const source = this.#checkSource(path, names.map(written));
    return new Map(
      names.map((name) => {
        const { tagger, basis } = this.#findTagger(file, written(name), source);
        return [name, { tagger: this.spell(tagger), name: name || stemOf(path), basis }];
      }),
    );
  }

  #findTagger(
    file: AnswerFile,
    written: string,
    source: string | undefined,
  ): Pick<Attribution, 'basis'> & { tagger: string } {
    const { questions } = this.#options;
    const { path, shape } = file;
    const name = written || stemOf(path);
    const inFile = ['tagger in file', resolve(path), foldName(name)];
    const inShape = ['tagger', shape, foldName(written)];
    const override = this.findOverride(path, name);
    if (override !== undefined && written) questions.remember(inShape, override);
    const given = override ?? source;
    if (given !== undefined) {
      questions.remember(inFile, given);
      return { tagger: given, basis: 'request' };
    }

    const { tagger, doubt } = written ? { tagger: written, doubt: undefined } : this.#guessFromPath(file);
    const subject = [inFile, inShape].find((one) => questions.recall(one) !== undefined);
    const earlier = subject && questions.recall(subject);
    if (subject && earlier && (doubt || foldName(earlier) !== foldName(tagger))) {
      const choices = [...new Set([earlier, name])].map((value) => offerTagger(path, name, value));
      const text = say`Whose are the answers under ${quoteCell(name)}?`;
      const remembered = questions.ask({ subject, file: path, text, examples: [], choices, given });
      return { tagger: remembered, basis: 'memory' };
    }
    if (doubt) return { tagger: questions.ask({ ...doubt, given }), basis: 'request' };
    if (!written) {
      questions.remember(inFile, tagger);
      questions.remember(['folder of', foldName(tagger)], dirname(resolve(path)));
    }
    return { tagger, basis: 'file' };
  }

  /** `source` can stand for one person only. Returns it, unless that is in doubt. */
  #checkSource(path: string, names: readonly string[]): string | undefined {
    const { source } = this;
    const { questions } = this.#options;
    if (source === undefined) return undefined;
    for (const name of names) {
      const tagger = this.findOverride(path, name || stemOf(path)) ?? name;
      const key = foldName(tagger) === foldName(source) ? '' : foldName(tagger);
      const isOverridden = this.findOverride(path, name) !== undefined;
      if (key || !this.#underSource.has(key)) this.#underSource.set(key, { name, isOverridden });
    }
    const people = [...this.#underSource].flatMap(([key, one]) =>
      key && !one.isOverridden ? [one.name] : [],
    );
    if (this.#underSource.size < 2 || people.length === 0) return source;
    const answer = questions.ask({
      subject: ['source', ...people],
      file: path,
      text: say`The answers come under several names, but ${quoteCell(source)} is one tagger. Are they all that tagger's?`,
      examples: [people.join(', ')],
      given: undefined,
      isOneOff: true,
      choices: [
        {
          value: 'own',
          text: say`No, each name is a tagger`,
          overrides: { taggers: people.map((name) => ({ name, tagger: name })) },
        },
        {
          value: 'source',
          text: say`Yes, all are one person's`,
          overrides: { taggers: people.map((name) => ({ name, tagger: source })) },
        },
      ],
    });
    return answer === 'source' ? source : undefined;
  }

  /** A file is named for its tagger, or else lies in a folder that is. */
  #guessFromPath({ path, homographs, heading }: AnswerFile): Guess {
    const isAnonymous = parseName(stemOf(path)).own.every((word) => homographs.has(word));
    // Two students' `labels.csv` are downloaded as that and `labels (1).csv`.
    const stem = isAnonymous ? stemOf(path) : dropCopyMarks(stemOf(path));
    const namesakes = this.#listNamesakes(path);
    // Every copy of a template has the same heading, so that is the last clue.
    if (namesakes.length === 0 && isAnonymous && heading) return { tagger: heading };
    if (namesakes.length === 0) return isAnonymous ? this.#compareWithEarlier(path, stem) : { tagger: stem };

    const folder = this.#listOwnFolders(path).findLast((name) => !namesNobody(name));
    if (folder === undefined && !isAnonymous) return { tagger: stem };
    if (folder !== undefined && (isAnonymous || (this.isKnown(folder) && !this.isKnown(stem))))
      return { tagger: folder };
    const override = (tagger: string) => ({ taggers: [{ name: dropCopyMarks(stem), tagger }] });
    const choices = [
      { value: this.#describeFolder(path), text: say`A tagger for each folder`, overrides: override(FOLDER) },
      { value: stem, text: say`All are by ${quoteCell(stem)}`, overrides: override(stem) },
    ];
    const doubt = {
      subject: ['files', stemKeyOf(path)],
      file: path,
      text: say`Several folders have a file of this name. Whose are they?`,
      examples: [path, ...namesakes],
      choices: this.isKnown(stem) && !isAnonymous ? choices.toReversed() : choices,
      isOneOff: true,
    };
    return { tagger: stem, doubt };
  }

  /** A name that is nobody's does not show that two files from different folders are one person's. */
  #compareWithEarlier(path: string, stem: string): Guess {
    const { questions } = this.#options;
    const subject = ['folder of', foldName(stem)];
    const folder = questions.answers.get(toSubjectKey(subject)) ?? questions.recall(subject);
    if (folder === undefined || folder === dirname(resolve(path))) return { tagger: stem };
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
    const isElsewhere = (other: string) => dirname(resolve(other)) !== dirname(resolve(path));
    return this.#pathsByStem.get(stemKeyOf(path))?.filter(isElsewhere) ?? [];
  }

  /** The folders and archives on the file's path that not all of its namesakes have on theirs. */
  #listOwnFolders(path: string): string[] {
    const others = this.#listNamesakes(path).map(listFolders);
    const folders = listFolders(path);
    const own = folders.filter((name) => others.some((theirs) => !theirs.includes(name)));
    return (others.length > 0 ? own : folders.slice(-1)).map((name) =>
      normalizeCell(name.replace(/\.zip$/i, '')),
    );
  }

  #describeFolder(path: string): string {
    const folders = this.#listOwnFolders(path);
    return folders.findLast((name) => !namesNobody(name)) ?? (folders.join('/') || stemOf(path));
  }
}

/** The choice that gives a file's answers under `name` to `tagger`. */
export function offerTagger(file: string, name: string, tagger: string): Doubt<string>['choices'][number] {
  return {
    value: tagger,
    text: say`They are by ${quoteCell(tagger)}`,
    overrides: { taggers: [{ file, name, tagger }] },
  };
}
