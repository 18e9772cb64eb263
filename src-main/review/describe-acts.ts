// Puts a log batch or a source act into words, for the history, undo's notices and the command line.
import { definitionOf, describeMissingAct } from '../concepts/acts.ts';
import type { Reading } from '../concepts/index.ts';
import { abbreviateName } from '../concepts/parse-contrast.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { say } from '../i18n/say.ts';
import { isLogEntry, type AnyEntry, type SourceActEntry } from './timeline.ts';

export const UNDO_SCOPES = ['sentences', 'inventory', 'mappings', 'imports'] as const;
export type UndoScope = (typeof UNDO_SCOPES)[number];

/** How many of an act's entries are described. */
export const ENTRIES_DESCRIBED = 3;

export function undoScopeOf(entry: AnyEntry): UndoScope {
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

/** `act` is the description of the act that was undone or redone. */
export function describeReversal(act: string, isUndone: boolean): string {
  return isUndone ? say`Undone: ${act}` : say`Redone: ${act}`;
}

function describeEntry(corpus: Corpus, { act, homograph }: Entry): string {
  const listRecords = () => corpus.inventory.listRecords(homograph);
  const findRecord = (reading: Reading) => listRecords().find(({ digit }) => digit === reading);
  const abbreviate = (name: string): string => abbreviateName(name, listRecords());
  return definitionOf(act.kind).describe(act, {
    homograph,
    nameOf: (reading) => abbreviate(findRecord(reading)?.pointed ?? say`“other”`),
    abbreviate,
    resolveMerged: (reading) => findRecord(reading)?.standsFor ?? reading,
  });
}

function describeSourceAct(corpus: Corpus, { kind, subject, object }: SourceActEntry['act']): string {
  // The origin of an import lists its paths, of which the names are enough.
  const nameImport = (): string =>
    (corpus.imports.find(subject)?.origin ?? subject)
      .replace(/^import /, '')
      .replaceAll(/(?<=^|, )[^,]*[/\\](?=[^,])/g, '');
  switch (kind) {
    case 'withdraw':
      return say`Withdrew the import ${nameImport()}`;
    case 'restore':
      return say`Restored the import ${nameImport()}`;
    case 'rename':
      return say`Renamed the tagger ${subject} to ${object ?? ''}`;
    case 'part': {
      const rename = corpus.imports.listSourceActs().find(({ stamp }) => stamp === subject);
      return rename
        ? say`Took back the renaming of ${rename.subject} to ${rename.object ?? ''}`
        : describeMissingAct();
    }
    case 'undo':
    case 'redo':
      return describeMissingAct();
  }
}
