// Earlier versions took a stray copy of a gold file for an analysis. Once that file is deleted, the analysis is merged
// into its original, so that its decisions stay, and the folder's votes are as if the file had never been there.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { FROM_GOLD_FOLDER } from '../../corpus/stores/gold-lines.ts';
import type { AnalysisRecord } from '../../corpus/stores/inventory.ts';
import {
  fitsGoldFolder,
  haveMostLinesInCommon,
  isNamedAfter,
} from '../../formats/gold-files/stray-copies.ts';
import { findByForm } from '../../hebrew/readings.ts';
import { resolveMerged, resolveMergedEntry } from '../../state/analysis-merges.ts';
import type { OccurrenceWithState } from '../../state/occurrence-state.ts';
import { computeReviewState } from '../../state/review-state.ts';
import { findOriginalHomograph } from '../../state/stray-homographs.ts';
import { findVotedDigits, lineStateOf, toDigits } from '../rules/base.ts';
import { awaitsMerge, type AnalysisCopy } from './analysis-copies.ts';
import { withFolderVote } from '../merge/outside-changes.ts';

export function findStrayAnalyses(
  corpus: Corpus,
  homograph: string,
  analyses: readonly AnalysisRecord[],
): AnalysisCopy[] {
  // A tagged name fits whatever follows it, so there the folders' votes tell a copy, as its lines once did.
  function repeats(copy: Digit, original: Digit): boolean {
    const occurrences = [...corpus.votes.load({ homograph })];
    const findLines = (digit: Digit) =>
      new Set(
        occurrences.flatMap(([key, votes]) =>
          votes.some((vote) => vote.source.kind === 'gold' && toDigits(vote).includes(digit)) ? [key] : [],
        ),
      );
    return haveMostLinesInCommon(findLines(copy), findLines(original));
  }
  const wasFoundStray = (digit: Digit): boolean =>
    corpus.log
      .loadInventoryEntries(homograph)
      .some(({ how, act }) => how === FROM_GOLD_FOLDER && act.kind === 'analysis' && act.digit === digit);

  return analyses.flatMap((copy) => {
    const original = analyses.find(
      ({ digit, pointed, formerly }) =>
        [pointed, ...formerly].some((name) => isNamedAfter(copy.pointed, name)) &&
        digit !== copy.digit &&
        fitsGoldFolder(pointed, homograph) &&
        (!fitsGoldFolder(copy.pointed, homograph) || wasFoundStray(copy.digit) || repeats(copy.digit, digit)),
    );
    return original && !copy.isRetired ? [{ copy, original }] : [];
  });
}

/** Whether the corpus has an analysis under this name, and neither it nor its homograph came from a stray copy. */
export function isEstablishedAnalysis(corpus: Corpus, homograph: string, name: string): boolean {
  const analyses = corpus.inventory.listRecords(homograph);
  const known = findByForm(
    name,
    analyses.filter(({ isRetired }) => !isRetired),
  );
  return (
    known !== undefined &&
    findOriginalHomograph(corpus, homograph) === undefined &&
    !findStrayAnalyses(corpus, homograph, analyses).some(({ copy }) => copy === known)
  );
}

/** The occurrence as it is once the strays are merged, and their files are struck from the folder's base. */
export function withoutStrays(
  occurrence: OccurrenceWithState,
  source: string,
  strays: readonly AnalysisCopy[],
): { occurrence: OccurrenceWithState; wasInCopy: boolean } {
  if (strays.length === 0) return { occurrence, wasInCopy: false };
  const merges = new Map(occurrence.analysisMerges);
  for (const { copy, original } of strays.filter(awaitsMerge)) {
    const successor = resolveMerged(original.digit, merges);
    for (const [digit, into] of merges) if (into === copy.digit) merges.set(digit, successor);
    merges.set(copy.digit, successor);
  }
  const { review, assessment } = occurrence;
  const isReal = (digit: Digit): boolean => !strays.some(({ copy }) => copy.digit === digit);
  const voted = findVotedDigits(occurrence, source);
  const { added, removed, seen, editedAt } = lineStateOf(occurrence, source);
  const written = [...added, ...removed].map(({ digit }) => digit);
  const losesVote = voted.length > 0 && !voted.some(isReal);
  const merged = {
    ...occurrence,
    analysisMerges: merges,
    review: computeReviewState(review.entries.map((entry) => resolveMergedEntry(entry, merges))),
    assessment: {
      ...assessment,
      consensus: assessment.consensus && resolveMerged(assessment.consensus, merges),
    },
    deletions: [...occurrence.deletions, ...(losesVote ? [{ source, at: new Date().toISOString() }] : [])],
  };
  const updated = withFolderVote(merged, source, voted.filter(isReal), {
    added: added.filter(({ digit }) => isReal(digit)),
    removed: removed.filter(({ digit }) => isReal(digit)),
    seen: seen && seen.filter(isReal),
    editedAt,
  });
  const wasInCopy = ![...voted, ...written, ...(seen ?? [])].every(isReal);
  // A folder with no line state for a sentence has never seen it.
  return { occurrence: wasInCopy ? updated : { ...updated, goldLines: occurrence.goldLines }, wasInCopy };
}
