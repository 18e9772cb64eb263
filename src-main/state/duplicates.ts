// Two copies that imported one sentence under different texts hold it as two occurrences. Once a text edit links the
// two texts, the duplicates are joined.
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { identifyOccurrence } from '../corpus/occurrence-ids.ts';
import type { Sentence } from '../hebrew/sentence.ts';
import { applyTextEdits } from './apply-edits.ts';

/** `isEdit` is true where the occurrence's text is the result of some edit. */
type Member = { key: OccurrenceKey; id: string; isEdit: boolean };

/** The connected components of occurrences that share a past or present text, sorted by id so that copies agree. */
export function groupByText(corpus: Corpus, homograph: string): Member[][] {
  const groups = new Map<string, Set<string>>();
  const values = new Set<string>();
  const identify = (text: Sentence): string => {
    const { id, formerId } = identifyOccurrence(homograph, text);
    return id !== formerId && corpus.occurrences.findKeyByOwnId(formerId) !== undefined ? formerId : id;
  };
  for (const { id, act } of corpus.log.listTextEdits(homograph)) {
    const [was, value] = [identify(act.was), identify(act.value)];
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
 * Maps each duplicate to the occurrence that survives: one that a tagger batch or an audit refers to, else one that an
 * import lists, else the one with the original text. A duplicate that is referred to is never removed.
 */
export function findDuplicates(corpus: Corpus, homograph: string): Map<OccurrenceKey, OccurrenceKey> {
  const duplicates = new Map<OccurrenceKey, OccurrenceKey>();
  for (const group of groupByText(corpus, homograph)) {
    const [survivor, ...others] = group
      .map((member) => ({ ...member, ...corpus.provenance.describe(member.key) }))
      .sort(
        (a, b) => +b.isReferredTo - +a.isReferredTo || +b.isListed - +a.isListed || +a.isEdit - +b.isEdit,
      );
    for (const { key, isReferredTo } of others)
      if (survivor && !isReferredTo) duplicates.set(key, survivor.key);
  }
  return duplicates;
}

/** Moves each duplicate's log entries and ids to its survivor, in the caller's transaction. */
export function joinDuplicates(corpus: Corpus, duplicates: ReadonlyMap<OccurrenceKey, OccurrenceKey>): void {
  for (const [duplicate, survivor] of duplicates) {
    corpus.occurrences.redirect(duplicate, survivor);
    if (corpus.log.move(duplicate, survivor)) applyTextEdits(corpus, [survivor]);
  }
}
