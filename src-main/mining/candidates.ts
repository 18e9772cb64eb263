import type { IncomingOccurrence } from '../corpus/stores/occurrences.ts';
import type { MiningMethod, TextOrigin } from '../concepts/mining.ts';
import { argmax } from '../stats/vectors.ts';
import { computeLogOdds, combineScores, type ModelScores } from './model-scores.ts';

/** How often a telltale spelling is taken to mean its reading, before its context is read. */
const TELLTALE_SHARE = 0.95;

/** A sentence of the text that the corpus lacks. */
export interface NewSentence extends IncomingOccurrence {
  origin: TextOrigin;
  /** The place, among the analyses, of the one whose telltale spelling it had. */
  telltaleOf: number | null;
}

export interface Candidate extends NewSentence {
  /** Its place among the analyses. */
  sought: number;
  methods: MiningMethod[];
  logOdds: number;
}

/** The prospects that some method takes for a sought analysis, likeliest first. */
export function rankCandidates(
  prospects: readonly NewSentence[],
  evidence: readonly ModelScores[],
  shares: readonly number[],
  sought: readonly number[],
): Candidate[] {
  return prospects
    .flatMap((prospect, index) => {
      const said = evidence[index] ?? { diacritizer: null, classifier: null };
      const scores = combineScores(said) ?? shares.map(() => 0);
      const { telltaleOf } = prospect;
      const rest = (1 - TELLTALE_SHARE) / (shares.length - 1);
      const prior =
        telltaleOf === null ? shares : shares.map((_, k) => (k === telltaleOf ? TELLTALE_SHARE : rest));
      return sought.flatMap((analysis): Candidate[] => {
        const methods = methodsFor(analysis, telltaleOf, said);
        if (methods.length === 0) return [];
        return [{ ...prospect, sought: analysis, methods, logOdds: computeLogOdds(scores, prior, analysis) }];
      });
    })
    .sort((a, b) => b.logOdds - a.logOdds || 0);
}

/** A model chooses as if the readings were equally common. Given the natural ratio, it would seldom dare. */
function methodsFor(analysis: number, telltaleOf: number | null, evidence: ModelScores): MiningMethod[] {
  if (telltaleOf !== null) return telltaleOf === analysis ? ['telltale'] : [];
  // One model's mild lean does not stand against the other's firm objection.
  if (argmax(combineScores(evidence) ?? []) !== analysis) return [];
  return (['diacritizer', 'classifier'] as const).filter((model) => {
    const scores = evidence[model];
    return scores !== null && argmax(scores) === analysis;
  });
}
