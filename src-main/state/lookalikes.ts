// Where no question can be asked, forms that may be one word stay two analyses, and the user is told.
import type { AnalysisRecord } from '../corpus/stores/inventory.ts';
import { listCandidates } from '../hebrew/readings.ts';
import { warnOfLookalike } from '../formats/annotations/label-doubts.ts';

const isListed = ({ isRetired, mergedInto }: AnalysisRecord): boolean => !isRetired && mergedInto === null;

/** A warning for each of the `added` analyses that may be one of the `earlier` ones. */
export function describeLookalikes(
  added: readonly AnalysisRecord[],
  earlier: readonly AnalysisRecord[],
): string[] {
  return added
    .filter(isListed)
    .flatMap(({ pointed }) =>
      listCandidates(pointed, earlier.filter(isListed)).map((other) =>
        warnOfLookalike(pointed, other.pointed),
      ),
    );
}
