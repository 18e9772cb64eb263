// The three-way merge of a gold's documents. It writes nothing.
import { nameAnswer, type Digit } from '../../concepts/index.ts';
import { cutAtWord } from '../../concepts/documents.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { buildWordIdentifier } from '../../corpus/occurrence-ids.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { GoldLineState } from '../../corpus/stores/gold-lines.ts';
import { buildAnalysisRecord } from '../../corpus/stores/inventory.ts';
import type { SourceFormatter, Word } from '../../formats/documents/format.ts';
import { canEncode } from '../../formats/text.ts';
import { findAnalysis } from '../../hebrew/readings.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../../state/occurrence-state.ts';
import { chunks } from '../../util/chunks.ts';
import { memoize } from '../../util/memoize.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { listChangedStates, listInheritedVotes } from '../merge/register.ts';
import { PreviewBuilder, summarize, toConflict, toPreviewLine } from '../merge/summary.ts';
import { computeOutgoing, IncomingMerge, type Current, type Move } from '../merge/three-way-merge.ts';
import type { LineChange, SyncPreview } from '../merge/views.ts';
import { computeBase, findVotedDigits, lineStateOf } from '../rules/base.ts';
import type { HoldReason } from '../rules/views.ts';
import type { LocatedDocuments } from './locate.ts';
import { scanDocuments, type Scan, type ScannedDocument, type ScannedPassage } from './scan.ts';

const WORDS_AT_A_TIME = 2000;

/** A word of a file as it was read. */
export interface FileWord {
  document: ScannedDocument;
  passage: ScannedPassage;
  index: number;
}

/** A word to rewrite. `source` is what the file gets for it. */
export interface Correction extends FileWord, Move {
  source: string;
}

/** The gold's new vote on a word that the corpus has. `analysis` is null where the gold has lost the word. */
interface ChangedVote {
  homograph: string;
  key: OccurrenceKey;
  analysis: string | null;
  supersedes: boolean;
}

export class DocumentMerge {
  readonly located: LocatedDocuments;
  readonly scan: Scan;
  readonly votes: ChangedVote[] = [];
  readonly lineStates = new Map<OccurrenceKey, GoldLineState>();
  /** The occurrences whose expected writes this reading has used up. */
  readonly expectedKeys: OccurrenceKey[] = [];
  readonly corrections: Correction[] = [];
  readonly #corpus: Corpus;
  readonly #preview: PreviewBuilder;
  /** A homograph's analyses, and those that are new in the files. The digits of those last only for this merge. */
  readonly #loadAnalyses = memoize((homograph) => this.#corpus.inventory.listRecords(homograph));
  readonly #learnConventions = memoize<SourceFormatter, ScannedDocument>(({ current }) =>
    this.located.format.learnConventions(current.map(({ read }) => read)),
  );

  /** Compares the words that have changed on either side, or with `isFull` all. */
  constructor(corpus: Corpus, located: LocatedDocuments, isFull: boolean, report: ReportProgress) {
    this.#corpus = corpus;
    this.located = located;
    this.#preview = new PreviewBuilder(located);
    const waiting = new Set(corpus.assessments.listKeysToSync());
    // The flags that say what awaits sync know only of the golds that are kept in sync.
    const isTracked = corpus.goldFolders.listSynced().some(({ source }) => source === located.folder.source);
    this.scan = scanDocuments(corpus, located, isFull || !isTracked ? 'all' : [...waiting], report);

    const { documents, kept } = this.scan;
    const replaced = located.original
      ? []
      : documents.flatMap(({ stored }) => stored.filter((one) => !kept.has(one)));
    const lost = new Set(replaced.flatMap(({ keys }) => keys));
    for (const [done, document] of documents.entries()) {
      report('comparing', done, documents.length);
      const words = new Map<OccurrenceKey, FileWord>();
      for (const passage of document.current) {
        const { keys, read, stored } = passage;
        const isAsStored =
          document.showsBase && stored?.text === read.text && stored.annotation === read.annotation;
        keys.forEach((key, index) => {
          lost.delete(key);
          if (key !== 0 && (waiting.delete(key) || !isAsStored)) words.set(key, { document, passage, index });
        });
      }
      for (const keys of chunks([...words.keys()], WORDS_AT_A_TIME)) this.#compare(keys, words);
    }
    for (const keys of chunks([...lost], WORDS_AT_A_TIME)) this.#compare(keys, new Map());
    if (located.isWhole)
      for (const keys of chunks([...waiting.difference(lost)], WORDS_AT_A_TIME)) this.#holdBack(keys);
  }

  /** The files that have gone, and still have sentences in the corpus. */
  listMissingFiles(): string[] {
    const { kept, missing } = this.scan;
    return missing.flatMap(({ document, stored }) =>
      stored.every((one) => kept.has(one)) ? [] : document.file,
    );
  }

  /** Call it once. */
  buildPreview(): SyncPreview {
    for (const document of this.scan.documents)
      for (const passage of document.current)
        if (passage.keys.includes(0))
          this.#preview.add(summarize({ outsideEdits: this.#listNewWords(document, passage) }));
    const changedFiles = [...new Set(this.corrections.map(({ document }) => document.file))];
    this.#preview.add(
      summarize({ sentences: this.scan.sentences, changedFiles, missingFiles: this.listMissingFiles() }),
    );
    return this.#preview.build(this.located.format.name, this.scan.warnings);
  }

  /** `words` has those of the occurrences that a file holds. */
  #compare(keys: OccurrenceKey[], words: ReadonlyMap<OccurrenceKey, FileWord>): void {
    const corpus = this.#corpus;
    const { folder } = this.located;
    const [occurrences, logPosition] = corpus.read(
      () => [loadOccurrencesWithState(corpus, { keys }), corpus.log.lastPosition()] as const,
    );
    const incoming = new IncomingMerge(corpus, this.located, { keys }, logPosition);
    const byKey = new Map(occurrences.map((occurrence) => [occurrence.key, occurrence]));
    const currents = keys.map((key) => {
      const [stored, word] = [byKey.get(key) as OccurrenceWithState, words.get(key)];
      if (word) stored.sentence = cutAtWord(word.passage.read, word.index);
      const digits = word ? [this.#findDigit(word)] : [];
      return incoming.compare(incoming.repair(stored, digits), digits);
    });

    const addVote = ({ homograph, key }: OccurrenceWithState, digits: Digit[], supersedes = false): number =>
      this.votes.push({ homograph, key, analysis: this.#name(homograph, digits)[0] ?? null, supersedes });
    for (const occurrence of listInheritedVotes(folder.source, incoming))
      addVote(occurrence, findVotedDigits(occurrence, folder.source));
    for (const { occurrence, from, to } of incoming.outsideEdits) addVote(occurrence, to, from.length > 0);
    for (const [key, state] of listChangedStates(folder.source, incoming)) this.lineStates.set(key, state);
    this.expectedKeys.push(...incoming.expectedWrites.keys());
    this.#plan(currents, words, incoming.outsideEdits);
  }

  /** Reports the corrections and conflicts of words that no file here holds. */
  #holdBack(keys: OccurrenceKey[]): void {
    const { source } = this.located.folder;
    const currents = loadOccurrencesWithState(this.#corpus, { keys })
      .map((occurrence) => ({ occurrence, digits: computeBase(occurrence, source) }))
      .filter(({ occurrence, digits }) => digits.length > 0 || occurrence.goldLines.has(source));
    this.#plan(currents, new Map(), []);
  }

  #plan(
    currents: readonly Current[],
    words: ReadonlyMap<OccurrenceKey, FileWord>,
    outsideEdits: Move[],
  ): void {
    const { moves, conflicts, holdReasons } = computeOutgoing(this.located.folder, currents, {
      findObstacle: (move) => this.#findObstacle(move, words.get(move.occurrence.key)),
    });
    for (const move of moves) {
      const word = words.get(move.occurrence.key) as FileWord;
      this.corrections.push({ ...move, ...word, source: this.#formatSource(move, word) });
    }
    const locate = ({ key }: OccurrenceWithState) => this.#locate(words.get(key));
    const toChange = ({ occurrence, from, to }: Move): LineChange => ({
      ...toPreviewLine(occurrence),
      position: locate(occurrence),
      from: this.#name(occurrence.homograph, from),
      to: this.#name(occurrence.homograph, to),
    });
    const lines = {
      departures: moves.map(toChange),
      outsideEdits: outsideEdits.map(toChange),
      conflicts: conflicts.map((occurrence) => ({ ...toConflict(occurrence), position: locate(occurrence) })),
    };
    this.#preview.add(summarize(lines, holdReasons));
  }

  #findObstacle(move: Move, word: FileWord | undefined): HoldReason | undefined {
    if (!word) return 'missing-file';
    const [analysis = ''] = this.#name(move.occurrence.homograph, move.to);
    const isUndoing = this.#findRemovedSource(move) !== undefined;
    const obstacle = this.located.format.findObstacle(word.passage.read, word.index, analysis);
    // The gold may have broken a rule before Magiah mended it, and an undo still puts it back.
    if (obstacle && !(isUndoing && obstacle === 'relation')) return obstacle;
    return canEncode(this.#formatSource(move, word), word.document.content.encoding) ? undefined : 'encoding';
  }

  /** What the file had for this analysis before Magiah corrected it. */
  #findRemovedSource({ occurrence, to }: Move): string | undefined {
    const { removed } = lineStateOf(occurrence, this.located.folder.source);
    return removed.find(({ digit }) => to.includes(digit))?.line;
  }

  #formatSource(move: Move, { document, passage, index }: FileWord): string {
    const [analysis = ''] = this.#name(move.occurrence.homograph, move.to);
    return this.#findRemovedSource(move) ?? this.#learnConventions(document)(passage.read, index, analysis);
  }

  #findDigit({ passage, index }: FileWord): Digit {
    const { homograph, analysis } = passage.read.words[index] as Word;
    const analyses = this.#loadAnalyses(homograph);
    const known = findAnalysis(this.located.format.name, analysis, analyses);
    if (known) return known.digit;
    // Negative, so that no analysis that the expert adds meanwhile can have it.
    const digit = -analyses.length - 1;
    analyses.push(buildAnalysisRecord(digit, analysis));
    return digit;
  }

  #name(homograph: string, digits: readonly Digit[]): string[] {
    return digits.map((digit) => nameAnswer(digit, this.#loadAnalyses(homograph)));
  }

  #locate(word: FileWord | undefined): LineChange['position'] {
    return (
      word && { file: word.document.file, ...this.located.format.locateWord(word.passage.read, word.index) }
    );
  }

  #listNewWords(document: ScannedDocument, passage: ScannedPassage): LineChange[] {
    const { read, keys, name } = passage;
    return read.words.flatMap(({ homograph, analysis }, index) => {
      if (keys[index] !== 0) return [];
      const id = buildWordIdentifier(homograph)(name, index);
      const position = this.#locate({ document, passage, index });
      return [{ id, homograph, sentence: cutAtWord(read, index), position, from: [], to: [analysis] }];
    });
  }
}
