import type { Corpus } from '../corpus/corpus.ts';
import { FROM_GOLD_FOLDER, type Deletion } from '../corpus/stores/gold-lines.ts';
import { explainIfKept } from '../state/analysis-uses.ts';
import { describeAct, describeReversal, ENTRIES_DESCRIBED } from './describe-acts.ts';
import { findKeys } from './queue.ts';
import {
  isLogEntry,
  loadRelatedTimeline,
  markUndone,
  readTimeline,
  findOriginalAct,
  type TimelineItem,
} from './timeline.ts';
import { isReversal } from '../state/undo-index.ts';
import { say } from '../i18n/say.ts';
import type { HistoryItem } from './views.ts';

/** The acts on one occurrence, or on the whole corpus, newest first. */
export function loadHistory(
  corpus: Corpus,
  { id, offset, limit }: { id?: string | undefined; offset: number; limit: number },
): HistoryItem[] {
  return corpus.read(() => {
    const describe = (batch: [TimelineItem, ...TimelineItem[]]): HistoryItem => toHistoryItem(corpus, batch);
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

function* groupByBatch(item: Iterable<TimelineItem>): Generator<[TimelineItem, ...TimelineItem[]]> {
  let batch: [TimelineItem, ...TimelineItem[]] | undefined;
  for (const each of item) {
    if (batch?.[0].entry.batch === each.entry.batch) batch.push(each);
    else {
      if (batch) yield batch;
      batch = [each];
    }
  }
  if (batch) yield batch;
}

function toHistoryItem(corpus: Corpus, item: [TimelineItem, ...TimelineItem[]]): HistoryItem {
  const [{ entry: latest }] = item;
  const { batch, who, at, how } = latest;
  const shown = item
    .slice(-ENTRIES_DESCRIBED)
    .map(({ entry }) => entry)
    .reverse();
  const relatedTo = loadRelatedTimeline(corpus, shown);
  const originals = shown.map((entry) => ({ entry, ...findOriginalAct(entry, relatedTo(entry)) }));
  const act = describeAct(
    corpus,
    originals.map(({ origin }) => origin),
  );
  const undone = item.flatMap(({ entry, isLive }) => (isLive ? [] : [entry]));
  return {
    batch,
    who,
    at,
    how,
    text: isReversal(latest)
      ? describeReversal(
          act,
          originals.some(({ isUndone }) => isUndone),
        )
      : act,
    isReversal: isReversal(latest),
    size: item.length,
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
