// Each kind of act in plain words, and where it can be seen. The history, undo's notices and the command line use it.
import type { ExclusionReason, Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { formatMarked, type Sentence } from '../hebrew/sentence.ts';
import { say } from '../i18n/say.ts';
import { isLogEntry, type AnyEntry, type SourceActEntry } from './timeline.ts';

export const ACT_AREAS = ['sentences', 'inventory', 'mappings', 'imports'] as const;
export type ActArea = (typeof ACT_AREAS)[number];

/** How many of an act's entries are described. */
export const ENTRIES_DESCRIBED = 3;

export function areaOf(entry: AnyEntry): ActArea {
  if (!isLogEntry(entry)) return 'imports';
  if (entry.key !== null) return 'sentences';
  return 'parse' in entry.act ? 'mappings' : 'inventory';
}

/** Takes the first entries of one act. */
export function describeAct(corpus: Corpus, entries: readonly AnyEntry[]): string {
  const texts = entries.map((entry) =>
    isLogEntry(entry) ? describeEntry(corpus, entry) : describeSourceAct(corpus, entry.act),
  );
  return [...new Set(texts)].join(' · ');
}

/** What an undo or a redo did to the act that is described so. */
export function describeReversal(act: string, isUndone: boolean): string {
  return isUndone ? say`Undone: ${act}` : say`Redone: ${act}`;
}

const EXCLUSIONS: Record<ExclusionReason, () => string> = {
  ambiguous: () => say`Excluded as truly ambiguous`,
  typo: () => say`Excluded as a typo`,
  'not-hebrew': () => say`Excluded as not Hebrew`,
  fragment: () => say`Excluded as a fragment`,
  duplicate: () => say`Excluded as a duplicate`,
  offensive: () => say`Excluded as offensive`,
};

/** Keeps the punctuation of a Hebrew phrase in its place inside an English line. */
const isolate = (text: string): string => `\u2068${text}\u2069`;
/** A parse's name has an underscore for each part that it lacks. */
const shorten = (parse: string): string => parse.replaceAll(/ _(?= |$)/g, '');

function describeEntry(corpus: Corpus, { act, homograph }: Entry): string {
  const recordOf = (reading: Reading) =>
    corpus.inventory.listRecords(homograph).find(({ digit }) => digit === reading);
  const nameOf = (reading: Reading): string => recordOf(reading)?.pointed ?? say`“other”`;
  switch (act.kind) {
    case 'choose':
      return say`Chose ${nameOf(act.reading)}`;
    case 'confirm':
      return say`Confirmed ${nameOf(recordOf(act.reading)?.standsFor ?? act.reading)}`;
    case 'exclude':
      return EXCLUSIONS[act.reason]();
    case 'flag':
      return say`Flagged`;
    case 'unflag':
      return say`Took the flag off`;
    case 'hard':
      return say`Marked as a hard case`;
    case 'unhard':
      return say`Took out of the hard set`;
    case 'note':
      return act.text ? say`Noted “${isolate(act.text)}”` : say`Removed the note`;
    case 'text':
      return describeRewrite(act.was, act.value);
    case 'guideline':
      return say`Edited the guideline for ${homograph}`;
    case 'analysis': {
      const { pointed, mergedInto } = act.value;
      if (mergedInto !== null) return say`Merged ${pointed} into ${nameOf(mergedInto)}`;
      if (!act.was) return say`Added the analysis ${pointed}`;
      return act.was.pointed === pointed
        ? say`Edited the analysis ${pointed}`
        : say`Changed ${act.was.pointed} to ${pointed}`;
    }
    case 'map':
      return say`Mapped the parse ${shorten(act.parse)} to ${nameOf(act.reading)}`;
    case 'unmap':
      return say`Forgot the mapping of ${shorten(act.parse)}`;
    case 'undo':
    case 'redo':
      return unknownAct();
  }
}

/** Quotes the words that changed. An addition or a removal is quoted with the word beside it. */
function describeRewrite(was: Sentence, value: Sentence): string {
  if (formatMarked(was) === formatMarked(value)) return say`Kept one of two texts`;
  const [old, now] = [formatMarked(was).split(' '), formatMarked(value).split(' ')];
  const hasMore = (): boolean => old.length > 1 && now.length > 1;
  while (hasMore() && old[0] === now[0]) for (const words of [old, now]) words.shift();
  while (hasMore() && old.at(-1) === now.at(-1)) for (const words of [old, now]) words.pop();
  return say`Rewrote “${isolate(old.join(' '))}” as “${isolate(now.join(' '))}”`;
}

function describeSourceAct(corpus: Corpus, { kind, subject, object }: SourceActEntry['act']): string {
  // The origin of an import lists its paths, of which the names are enough.
  const imported = (): string =>
    (corpus.imports.find(subject)?.origin ?? subject)
      .replace(/^import /, '')
      .replaceAll(/(?<=^|, )[^,]*[/\\](?=[^,])/g, '');
  switch (kind) {
    case 'withdraw':
      return say`Withdrew the import ${imported()}`;
    case 'restore':
      return say`Restored the import ${imported()}`;
    case 'rename':
      return say`Renamed the tagger ${subject} to ${object ?? ''}`;
    case 'part': {
      const rename = corpus.imports.listSourceActs().find(({ stamp }) => stamp === subject);
      return rename
        ? say`Took back the renaming of ${rename.subject} to ${rename.object ?? ''}`
        : unknownAct();
    }
    case 'undo':
    case 'redo':
      return unknownAct();
  }
}

/** Lines that were cut out of an export may name an act that did not come with them. */
const unknownAct = (): string => say`An act that this copy lacks`;
