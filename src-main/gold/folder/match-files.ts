// Finds the analysis that each of a homograph's gold files is named for.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { buildAnalysisRecord, type AnalysisRecord } from '../../corpus/stores/inventory.ts';
import type { GoldFile } from '../../formats/gold-files/file.ts';
import { toRelativeGoldPath } from '../../formats/gold-files/folder.ts';
import { cleanForm, compareAsNames, compareForms } from '../../hebrew/forms.ts';
import { findByForm, listCandidates } from '../../hebrew/readings.ts';
import { compareSpellings } from '../../hebrew/spelling.ts';
import { say } from '../../i18n/say.ts';
import { describeLookalikes } from '../../state/lookalikes.ts';
import { InputError } from '../../util/errors.ts';
import type { AnalysisCopy } from './analysis-copies.ts';

export interface MatchedFiles {
  /** Includes the analyses that are new in the files. */
  analyses: AnalysisRecord[];
  /** Two files have one digit if their names are mere spellings of one form. */
  matches: Iterable<readonly [Digit, GoldFile]>;
}

export interface SeparateFiles extends Pick<MatchedFiles, 'analyses'> {
  files: Map<Digit, GoldFile>;
  /** The new analyses that only give a file its own digit, each with the one that it spells. */
  spellings: AnalysisCopy[];
}

const findNextDigit = (analyses: readonly AnalysisRecord[]): Digit =>
  Math.max(0, ...analyses.map(({ digit }) => digit)) + 1;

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
  function findOrAddCleanest({ pointed }: GoldFile): AnalysisRecord {
    const [best = pointed] = files
      .map((file) => cleanForm(file.pointed))
      .filter((form) => compareForms(form, pointed) === 'same')
      .sort(compareAsNames);
    const record = findByForm(best, analyses) ?? buildAnalysisRecord(findNextDigit(analyses), best);
    if (!analyses.includes(record)) analyses.push(record);
    return record;
  }
  const matches = files.map((file) => {
    const named = findByForm(file.pointed, analyses) ?? findByForm(cleanForm(file.pointed), analyses);
    return [(named ?? findAsReadBefore(file) ?? findOrAddCleanest(file)).digit, file] as const;
  });
  return { analyses, matches };
}

/** A sync knows a file by its digit. So a second spelling's file gets an analysis, to be merged into the first's. */
export function separateFiles(homograph: string, matched: MatchedFiles): SeparateFiles {
  const analyses = [...matched.analyses];
  const files = new Map<Digit, GoldFile>();
  const spellings: AnalysisCopy[] = [];
  for (const [digit, matches] of Map.groupBy(matched.matches, ([digit]) => digit)) {
    const original = analyses.find((record) => record.digit === digit) as AnalysisRecord;
    const own = matches.map(([, file]) => file).sort((a, b) => compareAsNames(a.pointed, b.pointed));
    const main = (own.find(({ pointed }) => pointed === original.pointed) ?? own[0]) as GoldFile;
    files.set(digit, main);
    for (const file of own.filter((one) => one !== main)) {
      const isNameTaken = [...analyses, main].some(({ pointed }) => pointed === file.pointed);
      if (isNameTaken || compareForms(file.pointed, main.pointed) !== 'same')
        throw new InputError(
          file.path,
          null,
          say`${main.path} is named for the same analysis; join the two, or if they are two words, rename one as in ${`${homograph}_meaning.txt`}`,
        );
      const copy = {
        ...buildAnalysisRecord(findNextDigit(analyses), file.pointed),
        standsFor: original.standsFor,
      };
      analyses.push(copy);
      files.set(copy.digit, file);
      spellings.push({ copy, original });
    }
  }
  return { analyses, files, spellings };
}

export const warnOfSpelling = ({ copy, original }: AnalysisCopy): string =>
  say`${copy.pointed} is a spelling of ${original.pointed}, so their gold files are one analysis, and a sync puts its lines in one file. If they are two words, revert that merge in the history.`;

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
