// Finds the analysis that each of a homograph's gold files is named for.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { buildAnalysisRecord, type AnalysisRecord } from '../../corpus/stores/inventory.ts';
import type { GoldFile } from '../../formats/gold-files/file.ts';
import { toRelativeGoldPath } from '../../formats/gold-files/folder.ts';
import { cleanForm, compareAsNames, compareForms } from '../../hebrew/forms.ts';
import { findByForm, listCandidates } from '../../hebrew/readings.ts';
import { compareSpellings } from '../../hebrew/spelling.ts';
import { describeLookalikes } from '../../state/lookalikes.ts';

export interface MatchedFiles {
  /** Includes the analyses that are new in the files. */
  analyses: AnalysisRecord[];
  /** Two files have one digit if their names are mere spellings of one form. */
  matches: Iterable<readonly [Digit, GoldFile]>;
}

/** A name that may be another word makes a new analysis, since every later sync, in every copy, must read it alike. */
export function matchFiles(corpus: Corpus, homograph: string, files: readonly GoldFile[]): MatchedFiles {
  const known = corpus.inventory.listRecords(homograph);
  const claimed = new Set(files.map(({ pointed }) => findByForm(pointed, known)));
  const unclaimed = known.filter((record) => !claimed.has(record));
  const analyses = [...known];

  // Up to version 0.2, a file that differed from an analysis only in its stress or a qamats qatan was read as that one.
  const findAsReadBefore = ({ pointed, path }: GoldFile): AnalysisRecord | undefined =>
    listCandidates(pointed, unclaimed).find(
      (record) =>
        [record.pointed, ...record.formerly].some((form) => compareSpellings(pointed, form) === 'same') &&
        corpus.goldLines.hasReadFile(toRelativeGoldPath(path)),
    );
  function addAnalysis({ pointed }: GoldFile): AnalysisRecord {
    const [best = pointed] = files
      .map((file) => cleanForm(file.pointed))
      .filter((form) => compareForms(form, pointed) === 'same')
      .sort(compareAsNames);
    const record = buildAnalysisRecord(Math.max(0, ...analyses.map(({ digit }) => digit)) + 1, best);
    analyses.push(record);
    return record;
  }
  const matches = files.map((file) => {
    const named = findByForm(file.pointed, analyses) ?? findByForm(cleanForm(file.pointed), analyses);
    return [(named ?? findAsReadBefore(file) ?? addAnalysis(file)).digit, file] as const;
  });
  return { analyses, matches };
}

/** Warns of each new file that may be an analysis which has no file beside it. Call it before they are stored. */
export function warnOfNewFiles(
  corpus: Corpus,
  homograph: string,
  { analyses, matches }: MatchedFiles,
): string[] {
  const known = corpus.inventory.listRecords(homograph);
  const present = new Set(Array.from(matches, ([digit]) => digit));
  return describeLookalikes(
    analyses.slice(known.length),
    known.filter(({ digit }) => !present.has(digit)),
  );
}
