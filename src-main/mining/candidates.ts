// Ranks the sentences of a text as candidates for the sought readings.
import type { MiningMethod, TextOrigin } from '../concepts/mining.ts';
import type { IncomingOccurrence } from '../corpus/occurrence-ids.ts';
import { argmax } from '../stats/vectors.ts';
import { computeLogOdds, combineScores, type ModelScores } from './model-scores.ts';

/** How often a telltale spelling is taken to mean its reading, before its context is read. */
const TELLTALE_SHARE = 0.95;

/** A sentence of the text that the corpus lacks. */
export interface NewSentence extends IncomingOccurrence {
  origin: TextOrigin;
  /** The index of the analysis whose telltale spelling the sentence had. */
  telltaleIndex: number | null;
}

export interface Candidate extends NewSentence {
  /** The index of the analysis that the sentence is a candidate for. */
  sought: number;
  methods: MiningMethod[];
  logOdds: number;
}

/** The sentences that some method assigns to a sought analysis, likeliest first. */
export function rankCandidates(
  sentences: readonly NewSentence[],
  modelScores: readonly ModelScores[],
  shares: readonly number[],
  sought: readonly number[],
): Candidate[] {
  return sentences
    .flatMap((sentence, index) => {
      const own = modelScores[index] ?? { diacritizer: null, classifier: null };
      const scores = combineScores(own) ?? shares.map(() => 0);
      const { telltaleIndex } = sentence;
      const rest = (1 - TELLTALE_SHARE) / (shares.length - 1);
      const prior =
        telltaleIndex === null ? shares : shares.map((_, k) => (k === telltaleIndex ? TELLTALE_SHARE : rest));
      return sought.flatMap((analysis): Candidate[] => {
        const methods = listMethods(analysis, telltaleIndex, own);
        if (methods.length === 0) return [];
        return [{ ...sentence, sought: analysis, methods, logOdds: computeLogOdds(scores, prior, analysis) }];
      });
    })
    .sort((a, b) => b.logOdds - a.logOdds || 0);
}

/** A model chooses under a uniform prior, since under the natural ratio it would seldom choose the rare reading. */
function listMethods(analysis: number, telltaleIndex: number | null, own: ModelScores): MiningMethod[] {
  if (telltaleIndex !== null) return telltaleIndex === analysis ? ['telltale'] : [];
  // The combined scores must agree, so that one model's weak preference cannot outweigh the other's strong objection.
  if (argmax(combineScores(own) ?? []) !== analysis) return [];
  return (['diacritizer', 'classifier'] as const).filter((model) => {
    const scores = own[model];
    return scores !== null && argmax(scores) === analysis;
  });
}
