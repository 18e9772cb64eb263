// Who gave a file's answers. One person is one tagger however the name is typed, and two people are two.
import { resolve } from 'node:path';
import { say } from '../../i18n/say.ts';
import { quoteCell } from '../cells.ts';
import type { Attribution } from './annotated-sentence.ts';
import { FileNames, FOLDER, offerTagger, stemOf, type AnswerFile } from './file-names.ts';
import type { ImportOverrides } from './interpretation.ts';
import { dropCopyMarks, foldName, isNumberedTagger } from './name-words.ts';
import { appliesToFile } from './overrides.ts';
import type { Questions } from './questions.ts';

interface NamingOptions {
  /** The corpus's taggers, under their present and their former names. */
  known: Iterable<string>;
  /** Those of them whose imports were all withdrawn. Their spelling holds, but their names prove nothing. */
  withdrawn?: readonly string[];
  source?: string | undefined;
  overrides: ImportOverrides;
  questions: Questions;
}

/** Names the taggers of one import's files. */
export class TaggerNames {
  readonly source: string | undefined;
  readonly files: FileNames;
  /** Set where `source` names a gold folder too, and so leaves the names that files give as they are. */
  isSourceShared = false;
  readonly #options: NamingOptions;
  readonly #known: Set<string>;
  readonly #byFoldedName = new Map<string, string>();
  readonly #withdrawn: Set<string>;
  readonly #namedForTagger = new Set<string>();
  /** The names that `source` stands in for, by folded name. Answers that have no name are under ''. */
  readonly #underSource = new Map<string, { name: string; isOverridden: boolean }>();

  constructor(options: NamingOptions) {
    this.source = options.source;
    this.#options = options;
    this.#known = new Set(options.known);
    this.#withdrawn = new Set(options.withdrawn?.map(foldName));
    this.files = new FileNames(options.questions, (name) => this.isKnown(name));
    for (const name of this.#known) this.spell(name);
  }

  /** For a file that a tool has named for its user. */
  trustFileName(path: string): void {
    this.#namedForTagger.add(path);
  }

  /** Whether the corpus, or an earlier file of this import, has the tagger. */
  isKnown(name: string): boolean {
    return this.#byFoldedName.has(foldName(name)) && !this.#withdrawn.has(foldName(name));
  }

  /** Whether the corpus had the tagger before this import. */
  wasKnown(name: string): boolean {
    return this.#known.has(name) && this.isKnown(name);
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
        appliesToFile(override, path) &&
        [name, dropCopyMarks(name)].some((typed) => foldName(typed) === foldName(override.name)),
    );
    const tagger = (applicable.findLast(({ file }) => file !== undefined) ?? applicable.at(-1))?.tagger;
    return tagger === FOLDER ? this.files.nameByFolder(path) : tagger;
  }

  /** The tagger for each name that the file's answers come under. Answers that have none are under ''. */
  assign(file: AnswerFile, names: readonly string[]): Map<string, Attribution & { tagger: string }> {
    const { path } = file;
    const written = (name: string) => name || (this.#namedForTagger.has(path) ? stemOf(path) : '');
    const source = this.isSourceShared ? undefined : this.#checkSource(path, names.map(written));
    return new Map(
      names.map((name) => {
        const { tagger, basis } = this.#findTagger(file, written(name), written(name) ? source : this.source);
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
    // A new name for a tagger tells this file from another of its shape, so it must not pass to that one.
    if (override !== undefined && written)
      questions.remember(inShape, this.isKnown(override) ? override : written);
    const given = override ?? source;
    if (given !== undefined) {
      questions.remember(inFile, given);
      return { tagger: given, basis: 'request' };
    }

    const { tagger, doubt } = written ? { tagger: written, doubt: undefined } : this.files.guessTagger(file);
    const subject = [inFile, inShape].find((one) => questions.recall(one) !== undefined);
    const earlier = subject && questions.recall(subject);
    if (subject && earlier && (doubt || foldName(earlier) !== foldName(tagger))) {
      const choices = [...new Set([earlier, name])].map((value) => offerTagger(path, name, value));
      const text = say`Whose are the answers under ${quoteCell(name)}?`;
      const remembered = questions.ask({
        subject,
        file: path,
        text,
        examples: [],
        choices,
        given: undefined,
      });
      return { tagger: remembered, basis: 'memory' };
    }
    if (doubt) return { tagger: questions.ask({ ...doubt, given: undefined }), basis: 'request' };
    if (!written) {
      questions.remember(inFile, tagger);
      this.files.rememberFolder(path, tagger);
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
    // Under a second name, a tagger of the corpus would count twice. Any project has its "annotator 1".
    const isInCorpus = (name: string) => this.wasKnown(name) && !isNumberedTagger(name);
    if (people.length === 0 || (this.#underSource.size < 2 && !people.some(isInCorpus))) return source;
    const answer = questions.ask({
      subject: ['source', ...people],
      file: path,
      text: say`The answers come under names of their own. Are they all by ${quoteCell(source)}?`,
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
}
