// Copies that met one sentence under two texts have two occurrences of it. Once an edit links the texts, they are one.
import type { Corpus } from '../corpus/corpus.ts';
import { identifyOccurrence } from '../corpus/stores/occurrences.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { applyTextEdits } from './apply-edits.ts';

/** The occurrences that share a text, past or present, each group by id. Every copy finds the same groups. */
export function groupByText(
  corpus: Corpus,
  homograph: string,
): { key: OccurrenceKey; id: string; isEdit: boolean }[][] {
  const groups = new Map<string, Set<string>>();
  const values = new Set<string>();
  const edits = corpus.log.listTextEdits(homograph);
  for (const { id, act } of edits) {
    const [was, value] = [
      identifyOccurrence(homograph, act.was).id,
      identifyOccurrence(homograph, act.value).id,
    ];
    if (value !== was) values.add(value);
    const group = new Set([id, was, value].flatMap((each) => [...(groups.get(each) ?? [each])]));
    for (const each of group) groups.set(each, group);
  }
  return Array.from(new Set(groups.values()), (ids) =>
    [...ids].sort().flatMap((id) => {
      const key = corpus.occurrences.findKeyByOwnId(id);
      return key === undefined ? [] : [{ key, id, isEdit: values.has(id) }];
    }),
  ).filter((group) => group.length > 1);
}

/**
 * From each twin to the occurrence that stands for it: one that taggers or an audit refer to, else one that an import
 * holds, else that of the oldest text. Of two that taggers or an audit refer to, neither can go.
 */
export function findDuplicates(corpus: Corpus, homograph: string): Map<OccurrenceKey, OccurrenceKey> {
  const twins = new Map<OccurrenceKey, OccurrenceKey>();
  for (const group of groupByText(corpus, homograph)) {
    const [survivor, ...others] = group
      .map((member) => ({ ...member, ...corpus.provenance.describe(member.key) }))
      .sort(
        (a, b) => +b.isReferredTo - +a.isReferredTo || +b.isListed - +a.isListed || +a.isEdit - +b.isEdit,
      );
    for (const { key, isReferredTo } of others) if (survivor && !isReferredTo) twins.set(key, survivor.key);
  }
  return twins;
}

/** Gives each twin's log and ids to the occurrence that stands for it. Call it in a transaction. */
export function joinDuplicates(corpus: Corpus, twins: ReadonlyMap<OccurrenceKey, OccurrenceKey>): void {
  for (const [twin, survivor] of twins) {
    corpus.occurrences.redirect(twin, survivor);
    if (corpus.log.move(twin, survivor)) applyTextEdits(corpus, [survivor]);
  }
}
