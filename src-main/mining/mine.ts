// Mines raw text for unlabelled candidates of a rare reading.
import { sum } from 'd3-array';
import type { MiningMethod } from '../concepts/mining.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { identifyOccurrence } from '../corpus/occurrence-ids.ts';
import { matchAnalysis } from '../hebrew/pointing.ts';
import { say } from '../i18n/say.ts';
import { withModels } from '../models/run.ts';
import { toExample } from '../models/voters.ts';
import { runExclusive } from '../review/reassess.ts';
import { loadOccurrencesWithState } from '../state/occurrence-state.ts';
import { argmax } from '../stats/vectors.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import { rankCandidates, type Candidate, type NewSentence } from './candidates.ts';
import { buildDuplicateFilter, buildDuplicateFinder } from './duplicates.ts';
import { estimateShares, trainIfEnoughLabels, scoreContexts, type ModelScores } from './model-scores.ts';
import { computeNaturalRatio } from './natural-ratio/natural-ratio.ts';
import { loadOrigins } from './origins.ts';
import {
  parseHebrewWord,
  planAnalyses,
  stageAnalyses,
  resolveTelltales,
  planAnalysesWithGuesses,
  type PlannedAnalysis,
} from './plan-analyses.ts';
import { findSelectionBias } from './selection-bias.ts';
import { SENTENCES_PER_WORD } from './suggest-readings.ts';
import { describeNoMatch, scanTexts, type WordScan, type TextInput } from './text-scan/scan.ts';
import type { MineReport } from './views.ts';

/** Candidates for each sought reading: enough for the 400 that a challenge set needs, if most are right. */
const DEFAULT_LIMIT = 500;
/** The most sentences of one spelling that the models read. At 1:129 they hold 770 of the rare reading. */
const MAX_SCORED = 100_000;
const MAX_FOR_SHARES = 10_000;

interface MineRequest extends TextInput {
  homograph: string;
  /** Pointed forms or digits. None means every reading but the commonest. */
  analyses: readonly string[];
  methods: readonly MiningMethod[];
  /** Replaces the telltale spellings of the one named analysis. */
  telltales: readonly string[];
  limit?: number | undefined;
  seed: string;
}

export async function mine(
  corpus: Corpus,
  request: MineRequest,
  report: ReportProgress,
): Promise<MineReport> {
  const homograph = parseHebrewWord(request.homograph);
  const uses = (method: MiningMethod): boolean => request.methods.includes(method);
  const analyses = await resolveAnalyses(corpus, homograph, request, report);
  const named = [...new Set(request.analyses.map((name) => findAnalysisIndex(name, homograph, analyses)))];
  if (request.telltales.length > 0 && named.length !== 1)
    throw new UserError(say`Name the one analysis that these spellings stand for.`);
  const telltales = analyses.map((analysis, k) => {
    if (!uses('telltale') || (named.length > 0 && !named.includes(k))) return [];
    const given = request.telltales.map(parseHebrewWord).filter((spelling) => spelling !== homograph);
    return given.length > 0 ? given : resolveTelltales(analysis, homograph, analyses);
  });

  const words = [...new Set([homograph, ...telltales.flat()])];
  const wanted = { words, maxSentences: MAX_SCORED, seed: request.seed };
  const { scans, ...summary } = await scanTexts(request, wanted, report);
  const findDuplicate = buildDuplicateFinder(corpus, homograph);
  const scanned = scans.flatMap((scan) => toNewSentences(scan, homograph, telltales));
  const newSentences = scanned.filter((sentence) => findDuplicate(sentence) === undefined);

  const modelScores = await withModels(
    (done) => report('classifying', done, 1),
    async (run) => {
      const examples =
        uses('classifier') && newSentences.length > 0 ? loadOccurrencesWithState(corpus, { homograph }) : [];
      const models = {
        classifier: await trainIfEnoughLabels(run, examples.map(toExample)),
        diacritizer: uses('diacritizer') && analyses.length > 1,
      };
      if (!models.classifier && request.methods.length === 1 && uses('classifier') && newSentences.length > 0)
        summary.warnings.push(say`The classifier needs two analyses with five labels each.`);
      const contexts = newSentences.map(({ context }) => context);
      return scoreContexts(run, contexts, analyses, models);
    },
  );
  const natural = modelScores.filter((_, index) => newSentences[index]?.telltaleIndex === null);
  const shares = resolveShares(corpus, homograph, analyses, natural);
  const rare = [...analyses.keys()].filter((k) => k !== argmax(shares));
  const sought = named.length > 0 ? named : rare;
  const ranked = rankCandidates(newSentences, modelScores, shares, sought);
  const added = storeCandidates(corpus, { ...request, homograph }, analyses, ranked, report);

  if (scanned.length === 0) summary.warnings.push(describeNoMatch(homograph));
  if (scans.some(({ rate }) => rate < 1))
    summary.warnings.push(
      say`The models read ${MAX_SCORED} of the word's sentences, chosen at random. Another seed chooses anew.`,
    );
  return {
    ...summary,
    homograph,
    matches: sum(scans, ({ matches }) => matches),
    known: scanned.length - newSentences.length,
    added: added.length,
    bias: findSelectionBias(corpus, homograph, { pending: true }),
    sought: analyses.flatMap(({ pointed }, k) => {
      const own = added.filter((candidate) => candidate.sought === k);
      const count = (method: MiningMethod): number =>
        own.filter(({ methods }) => methods.includes(method)).length;
      const by = {
        diacritizer: count('diacritizer'),
        telltale: count('telltale'),
        classifier: count('classifier'),
      };
      return sought.includes(k) ? [{ pointed, telltales: telltales[k] ?? [], added: own.length, by }] : [];
    }),
  };
}

/** A homograph that already has two analyses gets no more here, since an unknown form is likely a typo. */
async function resolveAnalyses(
  corpus: Corpus,
  word: string,
  request: MineRequest,
  report: ReportProgress,
): Promise<PlannedAnalysis[]> {
  const own = corpus.inventory.listAnalyses(word);
  if (own.length > 1) return own;
  const given = request.analyses.filter((name) => !/^\d+$/.test(name)).map((pointed) => ({ pointed }));
  const planned = planAnalyses(corpus, word, given);
  if (planned.length > 1) return planned;
  const wanted = { words: [word], maxSentences: SENTENCES_PER_WORD, seed: '' };
  const { scans } = await scanTexts(request, wanted, report);
  const [guessed = []] = await planAnalysesWithGuesses(corpus, scans, given, report);
  const isInText = scans.some(({ sentences }) => sentences.length > 0);
  if (guessed.length < 2 && request.analyses.length === 0 && isInText)
    throw new UserError(
      say`No second reading of ${word} is known. Give the pointed form of the analysis to look for.`,
    );
  return guessed;
}

function findAnalysisIndex(name: string, homograph: string, analyses: readonly PlannedAnalysis[]): number {
  const wanted = /^\d+$/.test(name) ? Number(name) : matchAnalysis(name, analyses);
  const index = analyses.findIndex(({ digit }) => digit === wanted);
  if (index >= 0) return index;
  const choices = analyses.map(({ digit, pointed }) => `${digit} ${pointed}`).join(', ');
  throw new UserError(say`"${name}" is not one analysis of ${homograph}. Choose from: ${choices}.`);
}

/** A telltale spelling is rewritten, or it would give the answer away. */
function toNewSentences(
  { word, sentences }: WordScan,
  homograph: string,
  telltales: readonly string[][],
): NewSentence[] {
  const telltaleIndex = word === homograph ? null : telltales.findIndex((own) => own.includes(word));
  return sentences.map(({ sentence, document, genre }) => ({
    ...identifyOccurrence(homograph, telltaleIndex === null ? sentence : { ...sentence, target: homograph }),
    origin: { document, genre, spelling: telltaleIndex === null ? null : sentence.target },
    telltaleIndex,
  }));
}

/** The natural ratio if known. Otherwise an estimate from the models' scores and the labels that were not mined. */
function resolveShares(
  corpus: Corpus,
  homograph: string,
  analyses: readonly PlannedAnalysis[],
  modelScores: ModelScores[],
): number[] {
  const ratio = computeNaturalRatio(corpus, homograph);
  // A reading that the sample lacks may still be in the text, so no share is zero.
  const minShare = 0.5 / (ratio?.labelled || 1000);
  if (ratio) return analyses.map((_, k) => Math.max(minShare, ratio.shares[k]?.share ?? 0));
  const unmined = loadOrigins(corpus, homograph).filter(({ textMatches }) =>
    textMatches.every(({ method }) => method === 'sample'),
  );
  const priorCounts = analyses.map(({ digit }) => 1 + unmined.filter(({ label }) => label === digit).length);
  return estimateShares(modelScores.slice(0, MAX_FOR_SHARES), priorCounts);
}

/** Stores the likeliest first, which puts them first in the queue. */
function storeCandidates(
  corpus: Corpus,
  { homograph, limit, paths }: MineRequest,
  analyses: readonly PlannedAnalysis[],
  ranked: readonly Candidate[],
  report: ReportProgress,
): Candidate[] {
  if (ranked.length === 0) return [];
  return runExclusive(corpus, report, () => {
    // Another job may have added sentences while the models were reading.
    const findDuplicate = buildDuplicateFinder(corpus, homograph);
    const isFirst = buildDuplicateFilter();
    const counts = analyses.map(() => 0);
    const chosen: Candidate[] = [];
    for (const candidate of ranked) {
      const count = counts[candidate.sought] ?? 0;
      if (limit === undefined ? count >= DEFAULT_LIMIT : chosen.length >= limit) continue;
      if (findDuplicate(candidate) !== undefined || !isFirst(candidate)) continue;
      counts[candidate.sought] = count + 1;
      chosen.push(candidate);
    }
    corpus.stageAndPublish(`mine ${paths.join(', ')}`, (changeset) => {
      stageAnalyses(changeset, homograph, analyses);
      changeset.stage(chosen, (candidate) => {
        const key = changeset.addOccurrence(candidate);
        const sought = analyses[candidate.sought]?.pointed ?? '';
        for (const method of candidate.methods)
          corpus.textMatches.add(changeset, key, { method, ...candidate.origin, sought });
      });
      // The last chance to cancel.
      report('assessing', 0, 1);
    });
    return chosen;
  });
}
