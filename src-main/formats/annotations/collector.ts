// Where every reader's rows go: their labels are understood together, and each sentence gets one ballot.
import type { Inventory, Source } from '../../concepts/index.ts';
import { InputError } from '../../util/errors.ts';
import { toContext, formatMarked, type Sentence } from '../../hebrew/sentence.ts';
import { LIMITS, describeExceededLimit } from '../limits.ts';
import { estimateBytes, mapGroups, Spool } from '../../util/spool.ts';
import { say } from '../../i18n/say.ts';
import type { AnnotatedSentence, AnnotatedSentences } from './annotated-sentence.ts';
import { readLabels, formatMeaning, type LabelStyle, type LabelUse } from './label-meanings.ts';
import type { Interpretation, ImportOverrides } from './interpretation.ts';
import { quoteCell, RowError } from '../cells.ts';

/** Between two chances to cancel. */
export const ROWS_PER_STEP = 10_000;

export interface ReadOptions {
  inventory: Inventory;
  /** Whose answers these are, where the file does not say. The default is the file's name. */
  tagger?: string | undefined;
  overrides: ImportOverrides;
  interpretation: Interpretation;
  /** Called now and then, and may throw. */
  step?: () => void;
}

/** What one row or task says of one sentence. Its labels are tidy, and not yet understood. */
export interface AnnotatedRow extends Omit<AnnotatedSentence, 'votes'> {
  line: number;
  answers: { source: Source; label: string }[];
}

/** One source's use of one label in one file. */
interface Cast {
  file: string;
  source: Source;
  vote: AnnotatedSentence['votes'][number] | null;
}

interface Tally extends LabelUse {
  file: string;
  line: number;
  count: number;
  /** Each source's cast, by its number. */
  casts: Map<Source, number>;
}

/** A response while it waits for its labels to be understood. Flat, since a large file's go to the disk. */
type RawRow = [
  line: number,
  before: string,
  target: string,
  after: string,
  casts: number[],
  AnnotatedSentence['decisions'],
];

export class AnnotationCollector {
  readonly #options: ReadOptions;
  readonly #style: LabelStyle;
  readonly #papers = new Spool<RawRow>();
  readonly #casts: Cast[] = [];
  /** By homograph, then by label. */
  readonly #tallies = new Map<string, Map<string, Tally>>();

  constructor(options: ReadOptions, style: LabelStyle) {
    this.#options = options;
    this.#style = style;
  }

  /** A reader makes each of a file's sources once. */
  add(file: string, responses: Iterable<AnnotatedRow>): void {
    let rows = 0;
    for (const { line, homograph, sentence, answers, decisions } of responses) {
      if (++rows % ROWS_PER_STEP === 0) this.#options.step?.();
      const casts = answers.map(({ source, label }) => {
        const tally = this.#tallyOf(homograph, label, file, line);
        let cast = tally.casts.get(source);
        if (cast === undefined) {
          tally.casts.set(source, (cast = this.#casts.push({ file, source, vote: null }) - 1));
          tally.taggers.add(source.name);
        }
        tally.count++;
        return cast;
      });
      const { before, target, after } = sentence;
      const paper: RawRow = [line, before, target, after, casts, decisions];
      if (this.#papers.add(homograph, paper, estimateBytes(sentence)) > LIMITS.homographLines)
        throw new InputError(file, line, describeExceededLimit('homographLines'));
    }
  }

  finish(): AnnotatedSentences {
    const [problem] = [...this.#tallies].flatMap(([homograph, tallies]) =>
      this.#understand(homograph, tallies),
    );
    if (problem) throw problem;
    return mapGroups(this.#papers.drain(), (papers, homograph) => this.#ballotsOf(homograph, papers));
  }

  #ballotsOf(homograph: string, papers: readonly RawRow[]): AnnotatedSentence[] {
    const sentenceOf = ([, before, target, after]: RawRow): Sentence => ({ before, target, after });
    const bySentence = Map.groupBy(papers, (paper) => formatMarked(toContext(sentenceOf(paper), homograph)));
    return Array.from(bySentence.values(), (own) => ({
      homograph,
      sentence: sentenceOf(own[0] as RawRow),
      votes: this.#votesOn(own),
      decisions: own.findLast(([, , , , , decisions]) => decisions)?.[5],
    }));
  }

  #votesOn(papers: readonly RawRow[]): AnnotatedSentence['votes'] {
    const votes = new Map<string, { vote: AnnotatedSentence['votes'][number]; line: number }>();
    for (const [line, , , , casts] of papers) {
      for (const cast of casts) {
        const { file, source, vote } = this.#casts[cast] as Cast;
        if (!vote) continue;
        const earlier = votes.get(source.name);
        // A tool adds a changed answer after the first one. A sheet has no such order.
        if (!earlier || this.#style === 'tool') votes.set(source.name, { vote, line });
        else if (formatMeaning(earlier.vote.answer) !== formatMeaning(vote.answer)) {
          const cause = say`${quoteCell(source.name)} answers ${formatMeaning(vote.answer)} here, but ${formatMeaning(earlier.vote.answer)} for the same sentence on line ${earlier.line}`;
          throw new InputError(file, line, cause);
        }
      }
    }
    return Array.from(votes.values(), ({ vote }) => vote);
  }

  #tallyOf(homograph: string, label: string, file: string, line: number): Tally {
    let tallies = this.#tallies.get(homograph);
    if (!tallies) this.#tallies.set(homograph, (tallies = new Map<string, Tally>()));
    let tally = tallies.get(label);
    if (!tally) tallies.set(label, (tally = { file, line, count: 0, taggers: new Set(), casts: new Map() }));
    if (tallies.size > LIMITS.labels) throw new InputError(file, line, describeExceededLimit('labels'));
    return tally;
  }

  /** Returns the problems, having told the outline of every label. */
  #understand(homograph: string, tallies: ReadonlyMap<string, Tally>): InputError[] {
    const { inventory, overrides, interpretation } = this.#options;
    const known = inventory.get(homograph) ?? [];
    const { meanings, analyses } = readLabels(tallies, {
      homograph,
      known,
      style: this.#style,
      overrides: overrides.labels ?? [],
    });
    return [...tallies].flatMap(([label, { file, line, count, casts }]) => {
      const meaning = meanings.get(label) ?? 'ignore';
      const told = { homograph, label, count, analyses };
      if (meaning instanceof RowError) {
        interpretation.labels.push({ ...told, meaning: null, isNew: false, problem: meaning.message });
        return [new InputError(file, line, meaning.message)];
      }
      const isNew = typeof meaning !== 'string' && !known.some(({ pointed }) => pointed === meaning.pointed);
      interpretation.labels.push({ ...told, meaning: formatMeaning(meaning), isNew, problem: null });
      if (meaning !== 'ignore')
        for (const [source, cast] of casts)
          this.#casts[cast] = { ...(this.#casts[cast] as Cast), vote: { source, answer: meaning } };
      return [];
    });
  }
}
