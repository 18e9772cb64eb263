import type { Corpus } from '../corpus/corpus.ts';
import type { Act, Entry } from '../corpus/log.ts';
import { keysOf } from '../review/queue.ts';
import { entriesAround } from '../review/record.ts';
import { isOrdinary, pastOf, type Past } from '../review/undo.ts';
import type { HistoryItem } from './views.ts';

const ENTRIES_SHOWN = 3;

/** The acts on one occurrence, or on the whole corpus, newest first. */
export function historyOf(
  corpus: Corpus,
  { id, offset, limit }: { id?: string | undefined; offset: number; limit: number },
): HistoryItem[] {
  return corpus.read(() => {
    const entries =
      id === undefined
        ? corpus.log.newestFirst()
        : [...corpus.log.of({ keys: keysOf(corpus, [id]) }).values()].flat().reverse();
    return batchesOf(pastOf(entries))
      .drop(offset)
      .take(limit)
      .toArray()
      .map((batch) => itemOf(corpus, batch));
  });
}

function* batchesOf(past: Iterable<Past>): Generator<[Past, ...Past[]]> {
  let batch: [Past, ...Past[]] | undefined;
  for (const each of past) {
    if (batch?.[0].entry.batch === each.entry.batch) batch.push(each);
    else {
      if (batch) yield batch;
      batch = [each];
    }
  }
  if (batch) yield batch;
}

function itemOf(corpus: Corpus, past: [Past, ...Past[]]): HistoryItem {
  const { batch, who, at, how } = past[0].entry;
  const shown = past
    .slice(-ENTRIES_SHOWN)
    .map(({ entry }) => entry)
    .reverse();
  const around = entriesAround(corpus, shown);
  return {
    batch,
    who,
    at,
    how,
    size: past.length,
    undone: past.filter(({ isLive }) => !isLive).length,
    entries: shown.map((entry) => {
      const [found] = corpus.occurrences.of({ keys: entry.key === null ? [] : [entry.key] });
      return {
        homograph: entry.homograph,
        act: entry.act,
        about: isOrdinary(entry) ? null : actBehind(entry, around(entry)),
        occurrence: found ? { id: found.id, sentence: found.sentence } : null,
      };
    }),
  };
}

/** Undos and redos can name each other, and the chain ends at an ordinary act. */
function actBehind({ supersedes }: Entry, entries: readonly Entry[]): Act | null {
  const named = entries.find(({ id }) => id === supersedes[0]);
  if (!named || isOrdinary(named)) return named?.act ?? null;
  return actBehind(
    named,
    entries.filter((entry) => entry !== named),
  );
}
