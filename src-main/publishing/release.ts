// The contents of one publication, read from the corpus in one transaction.
import type { Digit } from '../concepts/index.ts';
import type { TextMatch } from '../concepts/mining.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { say } from '../i18n/say.ts';
import { findSelectionBias } from '../mining/selection-bias.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import { listDominantNeighbours } from './caps.ts';
import { clusterNearDuplicates } from './duplicate-clusters.ts';
import { selectSentences, type EligibleOccurrence, type Selection } from './selection.ts';
import { assignSplits } from './splits.ts';
import { SPLITS, type Omission, type PublishReport, type PublishSettings, type Split } from './views.ts';

export interface Example extends EligibleOccurrence {
  digit: Digit;
  pointed: string;
  gloss: string | null;
  split: Split;
  textMatches: readonly TextMatch[];
}

export interface DatasetRelease extends Pick<PublishReport, 'settings' | 'analyses' | 'heldBack'> {
  /** Only the homographs that have a sentence to publish. */
  selections: Selection[];
  /** Sorted by id, so that a correction leaves every other line where it was. */
  examples: Example[];
}

export function buildRelease(
  corpus: Corpus,
  homographs: readonly string[],
  settings: PublishSettings,
  report: ReportProgress,
): DatasetRelease {
  if (settings.dev + settings.test >= 1)
    throw new UserError(say`The development and test splits leave nothing to train on.`);
  const all = homographs.map((homograph, index) => {
    report('reading', index, homographs.length);
    return selectSentences(corpus, homograph);
  });
  const selections = all.filter(({ analyses }) => analyses.some(({ kept }) => kept.length > 0));
  const unsplit = selections
    .flatMap(({ homograph, analyses }) => {
      const matches = corpus.textMatches.load({ homograph });
      return analyses.flatMap(({ digit, pointed, gloss, kept }) =>
        kept.map((occurrence) => {
          const textMatches = matches.get(occurrence.key) ?? [];
          return Object.assign(occurrence, { digit, pointed, gloss, textMatches });
        }),
      );
    })
    .sort((a, b) => (a.id < b.id ? -1 : 1));

  const stratumOf = ({ homograph, pointed }: Record<'homograph' | 'pointed', string>): string =>
    `${homograph} ${pointed}`;
  const contexts = unsplit.map(({ context }) => context);
  const clusterOf = clusterNearDuplicates(contexts, report);
  const splits = assignSplits(
    unsplit.map((each) => ({ id: each.id, stratum: stratumOf(each), group: clusterOf(each.context) })),
    settings,
  );
  const examples = unsplit.map((each) => Object.assign(each, { split: splits.get(each.id) ?? 'train' }));

  const strata = Map.groupBy(examples, stratumOf);
  const analyses = selections.flatMap(({ homograph, analyses }) =>
    analyses.map(({ pointed }) => {
      const stratum = strata.get(stratumOf({ homograph, pointed })) ?? [];
      const count = (wanted: Split): number => stratum.filter(({ split }) => split === wanted).length;
      return { homograph, pointed, train: count('train'), dev: count('dev'), test: count('test') };
    }),
  );
  const heldBack: DatasetRelease['heldBack'] = {};
  for (const selection of all)
    for (const [reason, count] of Object.entries(selection.heldBack) as [Omission, number][])
      heldBack[reason] = (heldBack[reason] ?? 0) + count;
  return { settings, selections, examples, analyses, heldBack };
}

/** Warns of what would make the set a poor test: empty splits, dominant neighbours and selection bias. */
export function listReleaseWarnings(corpus: Corpus, release: DatasetRelease): string[] {
  const { settings, selections, analyses } = release;
  const wanted = SPLITS.filter((split) => split === 'train' || settings[split] > 0);
  return [
    ...analyses
      .filter((counts) => wanted.some((split) => counts[split] === 0))
      .map(({ pointed }) => say`${pointed} has too few sentences to be in every split.`),
    ...selections.flatMap(({ homograph, analyses }) => [
      ...analyses.flatMap((analysis) =>
        listDominantNeighbours(analysis).map(
          ({ word, kept }) =>
            say`The word "${word}" stands beside ${kept} of the ${analysis.kept.length} sentences of ${analysis.pointed}, and has no cap.`,
        ),
      ),
      ...findSelectionBias(corpus, homograph).map(({ message }) => message),
    ]),
  ];
}
