// The analyses that a word from raw text starts out with.
import { NO_TRAITS, type Analysis, type Traits } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import { UserError } from '../util/errors.ts';
import { listTelltales } from '../hebrew/plene.ts';
import { fitsHomograph, matchAnalysis } from '../hebrew/pointing.ts';
import { isPointed, isWord, stripInvisibles } from '../hebrew/points.ts';
import { toBareWord } from '../hebrew/words.ts';
import { forEachConcurrently } from '../jobs/pool.ts';
import { withModels } from '../models/run.ts';
import type { ReportProgress } from '../util/progress.ts';
import { runExclusive } from '../review/reassess.ts';
import { say } from '../i18n/say.ts';
import { rankReadings, loadKnownReadings } from './suggest-readings.ts';
import type { WordScan } from './text-scan/scan.ts';

/** An analysis that the corpus has, or is about to get. */
export interface PlannedAnalysis extends Analysis {
  traits: Traits;
}

export interface ProposedAnalysis {
  pointed: string;
  traits?: Partial<Traits> | undefined;
}

export function parseHebrewWord(text: string): string {
  const word = toBareWord(text);
  if (!/^[א-ת]+(?:['"׳״][א-ת]+)*$/.test(word)) throw new UserError(say`"${text}" is not one Hebrew word.`);
  return word;
}

/** The homograph's analyses, if the corpus has it, and after them the wishes that are none of those. */
export function planAnalyses(
  corpus: Corpus,
  homograph: string,
  wishes: readonly ProposedAnalysis[],
): PlannedAnalysis[] {
  const planned: PlannedAnalysis[] = corpus.inventory.listAnalyses(homograph);
  const records = corpus.inventory
    .listRecords(homograph)
    .filter(({ isRetired }) => !isRetired)
    .flatMap((record) => [record, ...record.formerly.map((pointed) => ({ ...record, pointed }))]);
  let digit = corpus.inventory.findNextDigit(homograph);
  for (const wish of wishes) {
    const pointed = stripInvisibles(wish.pointed).trim().normalize();
    if (!isWord(pointed) || !isPointed(pointed) || !fitsHomograph(pointed, homograph))
      throw new UserError(say`"${pointed}" is not a pointed form of ${homograph}.`);
    if ([planned, records].every((known) => matchAnalysis(pointed, known) === 'other'))
      planned.push({ digit: digit++, pointed, gloss: null, traits: { ...NO_TRAITS, ...wish.traits } });
  }
  return planned;
}

/** For each draw, its word's analyses. A word with fewer than two also gets the diacritizer's likely readings. */
export async function planAnalysesWithGuesses(
  corpus: Corpus,
  draws: readonly WordScan[],
  given: readonly ProposedAnalysis[],
  report: ReportProgress,
): Promise<PlannedAnalysis[][]> {
  const lacking = draws.filter(
    ({ word, sentences }) => sentences.length > 0 && planAnalyses(corpus, word, given).length < 2,
  );
  const guesses = new Map<string, ProposedAnalysis[]>();
  if (lacking.length > 0) {
    const possibilitiesOf = await loadKnownReadings();
    await withModels(
      (done) => report('diacritizing', done, lacking.length),
      (run) =>
        forEachConcurrently(lacking, async ({ word, sentences }) => {
          guesses.set(word, await rankReadings(run, word, possibilitiesOf(word), sentences));
        }),
    );
  }
  // Without their traits, so that the rules propose telltales against whatever analyses come later.
  return draws.map(({ word }) =>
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

/** Adds a homograph, or what it lacks of these analyses. Gives the pointed forms of all that it then has. */
export function acceptWord(
  corpus: Corpus,
  text: string,
  wishes: readonly ProposedAnalysis[],
  report: ReportProgress,
): string[] {
  const homograph = parseHebrewWord(text);
  return runExclusive(corpus, report, () => {
    const planned = planAnalyses(corpus, homograph, wishes);
    corpus.stageAndPublish('words', (changeset) => stageAnalyses(changeset, homograph, planned));
    return planned.map(({ pointed }) => pointed);
  });
}

/** Those that the expert gave it, or else those that the rules of spelling propose. */
export function resolveTelltales(
  analysis: PlannedAnalysis,
  homograph: string,
  all: readonly PlannedAnalysis[],
): string[] {
  const rivals = all.filter(({ digit }) => digit !== analysis.digit).map(({ pointed }) => pointed);
  const own = analysis.traits.telltales.map(toBareWord).filter((spelling) => spelling !== homograph);
  return own.length > 0 ? own : listTelltales(analysis.pointed, homograph, rivals);
}
