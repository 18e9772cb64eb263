// Works out which analyses a word from raw text has or will get, and adds them to the corpus.
import { NO_TRAITS, type Analysis, type Traits } from '../concepts/index.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { listTelltales } from '../hebrew/plene.ts';
import { fitsHomograph, matchAnalysis } from '../hebrew/pointing.ts';
import { isPointed, isWord, stripInvisibles } from '../hebrew/points.ts';
import { toBareWord, foldWord } from '../hebrew/words.ts';
import { say } from '../i18n/say.ts';
import { forEachConcurrently } from '../jobs/pool.ts';
import { withModels } from '../models/run.ts';
import { runExclusive } from '../review/reassess.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import { rankReadings, loadKnownReadings } from './suggest-readings.ts';
import type { WordScan } from './text-scan/scan.ts';

/** An analysis that the corpus has, or is about to get. */
export interface PlannedAnalysis extends Analysis {
  traits: Traits;
}

interface ProposedAnalysis {
  pointed: string;
  traits?: Partial<Traits> | undefined;
}

export function parseHebrewWord(text: string): string {
  const word = toBareWord(text);
  if (!/^[א-ת]+(?:['"][א-ת]+)*$/.test(foldWord(word)))
    throw new UserError(say`"${text}" is not one Hebrew word.`);
  return word;
}

/** The homograph's existing analyses, followed by the proposed ones that are new. */
export function planAnalyses(
  corpus: Corpus,
  homograph: string,
  proposals: readonly ProposedAnalysis[],
): PlannedAnalysis[] {
  const planned: PlannedAnalysis[] = corpus.inventory.listAnalyses(homograph);
  const records = corpus.inventory
    .listRecords(homograph)
    .filter(({ isRetired }) => !isRetired)
    .flatMap((record) => [record, ...record.formerly.map((pointed) => ({ ...record, pointed }))]);
  let digit = corpus.inventory.findNextDigit(homograph);
  for (const proposal of proposals) {
    const pointed = stripInvisibles(proposal.pointed).trim().normalize();
    if (!isWord(pointed) || !isPointed(pointed) || !fitsHomograph(pointed, homograph))
      throw new UserError(say`"${pointed}" is not a pointed form of ${homograph}.`);
    if ([planned, records].every((known) => matchAnalysis(pointed, known) === 'other'))
      planned.push({ digit: digit++, pointed, gloss: null, traits: { ...NO_TRAITS, ...proposal.traits } });
  }
  return planned;
}

/** The analyses of each scanned word. A word with fewer than two also gets the diacritizer's likely readings. */
export async function planAnalysesWithGuesses(
  corpus: Corpus,
  scans: readonly WordScan[],
  given: readonly ProposedAnalysis[],
  report: ReportProgress,
): Promise<PlannedAnalysis[][]> {
  const lacking = scans.filter(
    ({ word, sentences }) => sentences.length > 0 && planAnalyses(corpus, word, given).length < 2,
  );
  const guesses = new Map<string, ProposedAnalysis[]>();
  if (lacking.length > 0) {
    const listKnownReadings = await loadKnownReadings();
    await withModels(
      (done) => report('diacritizing', done, lacking.length),
      (run) =>
        forEachConcurrently(lacking, async ({ word, sentences }) => {
          guesses.set(word, await rankReadings(run, word, listKnownReadings(word), sentences));
        }),
    );
  }
  // Guesses are added without traits, so that telltales are proposed afresh against analyses that are added later.
  return scans.map(({ word }) =>
    planAnalyses(corpus, word, [...given, ...(guesses.get(word) ?? []).map(({ pointed }) => ({ pointed }))]),
  );
}

export function stageAnalyses(
  changeset: Changeset,
  homograph: string,
  planned: readonly PlannedAnalysis[],
): void {
  changeset.stage([homograph], () => {
    changeset.inventory.addHomograph(homograph);
    for (const analysis of planned) changeset.inventory.addAnalysis(homograph, analysis);
  });
}

/** Adds the homograph and any of the analyses that it lacks. Returns the pointed forms of all its analyses. */
export function acceptWord(
  corpus: Corpus,
  text: string,
  proposals: readonly ProposedAnalysis[],
  report: ReportProgress,
): string[] {
  const homograph = parseHebrewWord(text);
  return runExclusive(corpus, report, () => {
    const planned = planAnalyses(corpus, homograph, proposals);
    corpus.stageAndPublish('words', (changeset) => stageAnalyses(changeset, homograph, planned));
    return planned.map(({ pointed }) => pointed);
  });
}

/** The telltale spellings that the expert gave the analysis, or else those that the rules of spelling propose. */
export function resolveTelltales(
  analysis: PlannedAnalysis,
  homograph: string,
  all: readonly PlannedAnalysis[],
): string[] {
  const rivals = all.filter(({ digit }) => digit !== analysis.digit).map(({ pointed }) => pointed);
  const own = analysis.traits.telltales.map(toBareWord).filter((spelling) => spelling !== homograph);
  return own.length > 0 ? own : listTelltales(analysis.pointed, homograph, rivals);
}
