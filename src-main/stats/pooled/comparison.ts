// How the analyses of a format are taken apart, so that what is learnt of one spelling carries over to others.

/** A trait of one analysis, and the trait that another has in its place. Null where it has none. */
export type Change = readonly [from: string | null, to: string | null];

/** One place in which two analyses differ, described in general and then together with its surroundings. */
export type Difference = readonly Change[];

export interface Comparison {
  /** The same for analyses that are one, whichever source named it first. */
  toKey(name: string): string;
  /** With repeats. It has every trait that `listDifferences` may name. */
  listTraits(key: string): string[];
  listDifferences(from: string, to: string): Difference[];
  /** Whether someone who reads the word rightly may well write the one analysis for the other. */
  areConfusable(a: string, b: string): boolean;
  /** The ways in which an analysis is ill-formed, unless the text makes a convention of them. */
  listFaults(name: string): string[];
}

export const nameChange = ([from, to]: Change): string => `${from ?? ''}>${to ?? ''}`;
