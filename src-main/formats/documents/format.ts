// What Magiah needs of a format in which every word is gold.
import type { DocumentFormatName, Passage, WordObstacle, WordPosition } from '../../concepts/documents.ts';

/** Equal words should share one object, since a text has millions. */
export interface Word {
  /** The same for every way of pointing and typing the word. */
  homograph: string;
  /** The name of the analysis that the file gives it. */
  analysis: string;
}

export interface ReadPassage extends Passage {
  /** The offset in the file's text of its `annotation`, or of its `text` if it has none. */
  start: number;
  /** One for each span, and at least one. */
  words: readonly Word[];
}

/** A word's `source` is whatever stands for its analysis in the file, and is enough to put that back exactly. */
export interface DocumentFormat {
  name: DocumentFormatName;
  /** Of the files that are read in a folder: in lower case, with the dot. */
  extensions: readonly string[];
  /** Throws an `InputError` for a file that is damaged, or is not of this format. `text` has no byte order mark. */
  read(path: string, text: string): ReadPassage[];
  /** The name of the analysis that a person means by this text. Throws a `UserError` if the word can have no such. */
  parseAnalysis(typed: string, homograph: string): string;
  locateWord(passage: Passage, index: number): Omit<WordPosition, 'file'>;
  findObstacle(passage: Passage, index: number, analysis: string): WordObstacle | undefined;
  readSource(passage: Passage, index: number): string;
  /** Returns what gives a word's source for another analysis, in the conventions of these passages of one file. */
  learnConventions(passages: readonly ReadPassage[]): SourceFormatter;
  /** The passage's `annotation`, or else its `text`, with these words' sources replaced and nothing else changed. */
  replaceSources(passage: Passage, sources: ReadonlyMap<number, string>): string;
}

export type SourceFormatter = (passage: Passage, index: number, analysis: string) => string;
