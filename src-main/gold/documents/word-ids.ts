// A word's id comes from its file's name, its sentence's wording, how often the file has had that sentence before, and
// its index there. So copies of a corpus agree on it, and the same sentence in two places has two sets of ids.
import { hash } from 'node:crypto';
import type { Corpus } from '../../corpus/corpus.ts';
import { buildWordIdentifier } from '../../corpus/occurrence-ids.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { LocatedDocuments } from './locate.ts';
import { isUnmatched, toWording } from './match-words.ts';
import type { ScannedDocument, ScannedPassage } from './scan.ts';

/**
 * Names each passage that has unmatched words. Such a word may be an occurrence already, and then gets its key: the
 * file lost it and has it again, or it came first to a copy of the gold or of the corpus.
 */
export function nameNewWords(
  corpus: Corpus,
  located: LocatedDocuments,
  documents: readonly ScannedDocument[],
): void {
  const isEmpty = corpus.documents.findFormat() === null;
  const mayReuse = located.stored.length > 0;
  let inUse: Set<OccurrenceKey> | undefined;
  const read = new Set(documents.map(({ document }) => document?.id));
  const isFree = (key: OccurrenceKey): boolean => {
    inUse ??= new Set(documents.flatMap(({ current }) => current.flatMap(({ keys }) => keys)));
    const holder = corpus.documents.findHome(key);
    // A word with no place, such as one that was recovered from the journal, goes to whichever gold has it.
    const isAvailable =
      !holder || (mayReuse && (holder.source !== located.folder.source || read.has(holder.id)));
    return !inUse.has(key) && isAvailable;
  };
  const findKeys = ({ read: { words }, keys, name }: ScannedPassage): (OccurrenceKey | undefined)[] =>
    words.map(({ homograph }, index) =>
      keys[index] === 0
        ? corpus.occurrences.findKeyByOwnId(buildWordIdentifier(homograph)(name, index))
        : undefined,
    );

  for (const { file, current } of documents) {
    if (!current.some(({ keys }) => keys.includes(0))) continue;
    const repeats = new Map<string, number>();
    for (const passage of current) {
      const wording = passage.read.words.map(({ homograph }) => homograph).join(' ');
      const repeat = repeats.get(wording) ?? 0;
      repeats.set(wording, repeat + 1);
      if (!passage.keys.includes(0)) continue;
      passage.name = hash('sha256', `${file.normalize()}\n${wording}\n${repeat}`, 'base64');
      if (isEmpty) continue;
      let found;
      while ((found = findKeys(passage)).some((key) => key !== undefined && !isFree(key)))
        passage.name += '+';
      found.forEach((key, index) => key !== undefined && inUse?.add((passage.keys[index] = key)));
    }
  }

  // A lost sentence's ids do not find it if it returns to another file, or had been reworded since they were made.
  const unmatched = mayReuse ? documents.flatMap(({ current }) => current.filter(isUnmatched)) : [];
  if (unmatched.length === 0) return;
  const lost = Map.groupBy(corpus.documents.loadDetachedPassages(located.folder.source), toWording);
  for (const passage of unmatched) {
    const match = lost.get(toWording(passage.read))?.find(({ keys }) => keys.every(isFree));
    match?.keys.forEach((key, index) => inUse?.add((passage.keys[index] = key)));
  }
}
