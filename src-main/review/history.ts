import type { Corpus } from '../corpus/corpus.ts';
import { FROM_GOLD_FOLDER, type Deletion } from '../corpus/stores/gold-lines.ts';
import { say } from '../i18n/say.ts';
import { explainIfKept } from '../state/analysis-uses.ts';
import { isReversal } from '../state/undo-index.ts';
import { describeAct, describeReversal, ENTRIES_DESCRIBED } from './describe-acts.ts';
import { findKeys } from './queue.ts';
import { findOriginalActs, isLogEntry, markUndone, readTimeline, type TimelineItem } from './timeline.ts';
import type { HistoryItem } from './views.ts';

type Batch = [TimelineItem, ...TimelineItem[]];

/** The acts on one occurrence, or on the whole corpus, newest first. */
export function loadHistory(
  corpus: Corpus,
  { id, offset, limit }: { id?: string | undefined; offset: number; limit: number },
): HistoryItem[] {
  return corpus.read(() => {
    const describe = (batch: Batch): HistoryItem => toHistoryItem(corpus, batch);
    if (id === undefined)
      return groupByBatch(readTimeline(corpus)).drop(offset).take(limit).toArray().map(describe);

    const scope = { keys: findKeys(corpus, [id]) };
    const entries = [...corpus.log.load(scope).values()].flat().reverse();
    const items = groupByBatch(markUndone(entries)).toArray().map(describe);
    for (const deletion of [...corpus.goldLines.loadDeletions(scope).values()].flat())
      items.splice(items.findLastIndex(({ at }) => at > deletion.at) + 1, 0, describeDeletion(deletion));
    return items.slice(offset, offset + limit);
  });
}

function describeDeletion({ source, at }: Deletion): HistoryItem {
  return {
    batch: `deleted from ${source}`,
    who: source,
    at,
    how: FROM_GOLD_FOLDER,
    text: say`Its line was deleted from the gold folder`,
    isReversal: false,
    isDeletion: true,
    size: 1,
    undone: 0,
    warnings: [],
    entries: [],
  };
}

function* groupByBatch(items: Iterable<TimelineItem>): Generator<Batch> {
  let batch: Batch | undefined;
  for (const item of items) {
    if (batch?.[0].entry.batch === item.entry.batch) batch.push(item);
    else {
      if (batch) yield batch;
      batch = [item];
    }
  }
  if (batch) yield batch;
}

/** `items` are newest first. */
function toHistoryItem(corpus: Corpus, items: Batch): HistoryItem {
  const [{ entry: latest }] = items;
  const { batch, who, at, how } = latest;
  const shown = items.slice(-ENTRIES_DESCRIBED).map(({ entry }) => entry);
  const originals = findOriginalActs(corpus, shown.reverse());
  const origins = originals.map(({ origin }) => origin);
  const act = describeAct(corpus, origins);
  const undoesAct = originals.some(({ isUndone }) => isUndone);
  const undone = items.flatMap(({ entry, isLive }) => (isLive ? [] : [entry]));
  return {
    batch,
    who,
    at,
    how,
    text: isReversal(latest) ? describeReversal(act, undoesAct) : act,
    isReversal: isReversal(latest),
    size: items.length,
    undone: undone.length,
    warnings: undone.filter(isLogEntry).flatMap((entry) => explainIfKept(corpus, entry) ?? []),
    entries: originals.flatMap(({ entry, origin }) => {
      if (!isLogEntry(entry)) return [];
      const [occurrence] = corpus.occurrences.load({ keys: entry.key === null ? [] : [entry.key] });
      return {
        homograph: entry.homograph,
        act: entry.act,
        about: origin !== entry && isLogEntry(origin) ? origin.act : null,
        occurrence: occurrence ? { id: occurrence.id, sentence: occurrence.sentence } : null,
      };
    }),
  };
}
