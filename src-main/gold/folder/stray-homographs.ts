// Empties a homograph that came from a stray copy of a folder: its acts go to the original, and its votes are withdrawn.
// state/prune.ts then hides it.
import { mapAnalyses } from '../../concepts/acts.ts';
import type { Digit, Source } from '../../concepts/index.ts';
import type { Changeset } from '../../corpus/changesets/changeset.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { identifyOccurrence, lookUpKey } from '../../corpus/occurrence-ids.ts';
import { findOriginalHomograph, listEntriesToCarry } from '../../state/stray-homographs.ts';
import { findStrayAnalyses } from './stray-analyses.ts';

interface StrayHomograph {
  stray: string;
  original: string;
  /** The occurrences on which the source has a vote. */
  voted: OccurrenceKey[];
}

/** The strays of these homographs that the source votes on, or that have acts to carry. */
export function findStrayHomographs(
  corpus: Corpus,
  source: string,
  homographs: readonly string[],
): StrayHomograph[] {
  return corpus.inventory.listForms().flatMap((stray) => {
    const original = findOriginalHomograph(corpus, stray);
    if (original === undefined || !homographs.includes(original)) return [];
    const voted = [...corpus.votes.load({ homograph: stray })].flatMap(([key, votes]) =>
      votes.some((vote) => vote.source.name === source) ? [key] : [],
    );
    const hasWork = voted.length > 0 || listEntriesToCarry(corpus, stray, original).length > 0;
    return hasWork ? [{ stray, original, voted }] : [];
  });
}

/** Call it once the originals' lines are staged. Returns the strays' names. */
export function stageStrayHomographs(
  corpus: Corpus,
  changeset: Changeset,
  source: Source,
  homographs: readonly string[],
): string[] {
  return findStrayHomographs(corpus, source.name, homographs).map(({ stray, original, voted }) => {
    changeset.stage(voted, (key) => changeset.addVote(stray, key, source, null, null));
    const analyses = corpus.inventory.listRecords(stray);
    const copies = findStrayAnalyses(corpus, original, analyses);
    function toOriginalDigit(digit: Digit): Digit {
      const own = analyses.find((record) => record.digit === digit)?.standsFor;
      const real = copies.find(({ copy }) => copy.digit === own)?.original.digit ?? own;
      const pointed = analyses.find((record) => record.digit === real)?.pointed ?? '';
      return changeset.inventory.addAnalysis(original, { pointed });
    }
    const keys = new Map(corpus.occurrences.loadKeysById(original));
    changeset.stage(listEntriesToCarry(corpus, stray, original), ({ act, key: own, ...entry }) => {
      for (const { sentence } of corpus.occurrences.load({ keys: own === null ? [] : [own] })) {
        const twin = identifyOccurrence(original, sentence);
        const key = lookUpKey(keys, twin) ?? changeset.addOccurrence(twin);
        if (!keys.has(twin.id)) keys.set(twin.id, key);
        changeset.addEntry({ ...entry, homograph: original, key, act: mapAnalyses(act, toOriginalDigit) });
      }
    });
    changeset.onPublish(() => corpus.assessments.markStale(stray));
    return stray;
  });
}
