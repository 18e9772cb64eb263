// An occurrence's id is a hash of its homograph and its context.
import { hash } from 'node:crypto';
import { formatFormerContext, mayHaveVariants } from '../hebrew/former-text.ts';
import { foldContext, formatMarked, toContext, type Context, type Sentence } from '../hebrew/sentence.ts';
import type { OccurrenceKey } from './scope.ts';

/** A corpus knows an occurrence by both ids of its text: one is the occurrence's own, and the other an alias. */
export interface TextIds {
  /** The same for every way of pointing and typing the sentence, in every copy of a corpus. */
  id: string;
  /** The id that formats 1 to 4 gave to this way of typing it. For most sentences the two are equal. */
  formerId: string;
}

/** An occurrence that may not be in the corpus yet. */
export interface IncomingOccurrence extends TextIds {
  homograph: string;
  sentence: Sentence;
  context: Context;
}

const toId = (text: string): string => hash('sha256', text).slice(0, 16);

export function identifyOccurrence(homograph: string, sentence: Sentence): IncomingOccurrence {
  const context = toContext(sentence, homograph);
  const isPlain = !mayHaveVariants(sentence, homograph);
  const id = toId(isPlain ? formatMarked(context) : foldContext(context));
  const formerId = isPlain ? id : toId(formatFormerContext(sentence, homograph));
  return { id, formerId, homograph, sentence, context };
}

/**
 * Gives the id of a document's word, from a name for its passage and its index there. A homograph's ids begin alike, so
 * that an import adds to few pages of their index.
 */
export function buildWordIdentifier(homograph: string): (passage: string, index: number) => string {
  const prefix = toId(homograph).slice(0, 3);
  return (passage, index) => prefix + toId(`${passage} ${index}`).slice(prefix.length);
}

/** Looks a text up by its former id first, so that each of an earlier format's twins keeps its own lines and votes. */
export function lookUpKey(
  keysById: Pick<ReadonlyMap<string, OccurrenceKey>, 'get'>,
  { id, formerId }: TextIds,
): OccurrenceKey | undefined {
  return keysById.get(formerId) ?? (id === formerId ? undefined : keysById.get(id));
}
