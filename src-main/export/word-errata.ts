// What errata need of a corpus of documents: the few words that may have one, and their places.
import { ascending } from 'd3-array';
import { joinWrappedLines, type DocumentFormatName } from '../concepts/documents.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { WordPlace } from '../corpus/stores/documents.ts';
import type { Erratum } from '../formats/decisions/write.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { findVotedDigits, lineStateOf } from '../gold/rules/base.ts';
import { findConflicts } from '../gold/rules/placement.ts';
import { parseMarked, TARGET_MARK, type Sentence } from '../hebrew/sentence.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';

/** The decided words, and those whose analyses may have been merged, by spelling. */
export function loadWordCandidates(corpus: Corpus): Map<string, OccurrenceWithState[]> {
  const keys = [
    ...corpus.concordance.listKeys({ states: ['decided'] }, 'risk'),
    ...corpus.inventory.listFormsWithMerges().flatMap((form) => corpus.occurrences.listKeys(form)),
  ];
  return Map.groupBy(loadOccurrencesWithState(corpus, { keys }), ({ homograph }) => homograph);
}

/** In the text's order. A word that its file no longer has is left out. */
export function placeWordErrata(
  corpus: Corpus,
  name: DocumentFormatName,
  rows: readonly Erratum[],
  candidates: ReadonlyMap<string, OccurrenceWithState[]>,
): Erratum[] {
  const format = DOCUMENT_FORMATS[name];
  const words = new Map([...candidates.values()].flat().map((word) => [word.key, word]));
  const rowsById = new Map(rows.map((row) => [row.id, row]));
  const documents = new Map(corpus.documents.list().map(({ id, source }, rank) => [id, { source, rank }]));
  const places = corpus.documents.loadPlaces({
    keys: [...words.values()].flatMap(({ key, id }) => (rowsById.has(id) ? key : [])),
  });

  /** As it was before a sync corrected any of its words. A treebank's sync changes no word. */
  function restoreSentence({ passage, index }: WordPlace): Sentence | null {
    if (passage.annotation !== null) return null;
    const { source = '' } = documents.get(passage.documentId) ?? {};
    const originals = passage.keys.map((key, at) => {
      const word = words.get(key);
      const removed =
        word &&
        lineStateOf(word, source).removed.find(({ digit }) => findVotedDigits(word, source).includes(digit));
      const original = removed?.line ?? format.readSource(passage, at);
      return [at, at === index ? TARGET_MARK + original + TARGET_MARK : original] as const;
    });
    return parseMarked(joinWrappedLines(format.replaceSources(passage, new Map(originals))));
  }

  function findHoldReason(
    word: OccurrenceWithState,
    { passage, index }: WordPlace,
    { label }: Erratum,
  ): Erratum['heldBack'] {
    if (findConflicts(word).length > 0) return 'conflict';
    if (label === null) return 'excluded';
    return label === 'other' ? label : format.findObstacle(passage, index, label);
  }

  const rankOf = ({ passage }: WordPlace) => documents.get(passage.documentId)?.rank;
  return [...places]
    .filter(([, { passage }]) => passage.position !== null)
    .sort(
      ([, a], [, b]) =>
        ascending(rankOf(a), rankOf(b)) ||
        Number(a.passage.position) - Number(b.passage.position) ||
        a.index - b.index,
    )
    .map(([key, place]) => {
      const word = words.get(key) as OccurrenceWithState;
      const row = rowsById.get(word.id) as Erratum;
      return {
        ...row,
        sentence: restoreSentence(place) ?? row.sentence,
        file: place.file,
        ...format.locateWord(place.passage, place.index),
        heldBack: findHoldReason(word, place, row),
      };
    });
}
