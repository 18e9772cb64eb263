// Which of a homograph's sentences are published: those that are eligible for gold, less those that a cap leaves out.
import type { Corpus } from '../corpus/corpus.ts';
import type { ListedAnalysis } from '../corpus/stores/inventory.ts';
import { checkGoldAdmission } from '../gold/rules/admission.ts';
import { toContext, findNeighbours, type Context } from '../hebrew/sentence.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';
import { applyCaps, type Cappable } from './apply-caps.ts';
import type { Omissions } from './views.ts';

export type EligibleOccurrence = OccurrenceWithState & Cappable & { context: Context };

export interface SelectedAnalysis extends ListedAnalysis {
  eligible: EligibleOccurrence[];
  /** What the caps leave of `eligible`. */
  kept: EligibleOccurrence[];
}

export interface Selection {
  homograph: string;
  analyses: SelectedAnalysis[];
  heldBack: Omissions;
}

/** אי־אפשר is the same collocation as אי אפשר. */
function stripHyphens({ before, target, after }: Context): Context {
  return {
    before: before.replace(/(?<=\p{L})[-־]$/u, ' '),
    target,
    after: after.replace(/^[-־](?=\p{L})/u, ' '),
  };
}

export function selectSentences(corpus: Corpus, homograph: string): Selection {
  return corpus.read(() => {
    corpus.inventory.requireHomograph(homograph);
    const byAdmission = Map.groupBy(loadOccurrencesWithState(corpus, { homograph }), checkGoldAdmission);
    const heldBack: Omissions = {};
    for (const [admission, occurrences] of byAdmission)
      if (typeof admission === 'string') heldBack[admission] = occurrences.length;
    const analyses = corpus.inventory.listAnalyses(homograph).map((analysis) => {
      const eligible = (byAdmission.get(analysis.digit) ?? []).map((occurrence) => {
        const context = toContext(occurrence.sentence, homograph);
        return Object.assign(occurrence, { context, neighbours: findNeighbours(stripHyphens(context)) });
      });
      const kept = applyCaps(eligible, analysis.traits.caps);
      if (kept.length < eligible.length)
        heldBack.capped = (heldBack.capped ?? 0) + eligible.length - kept.length;
      return { ...analysis, eligible, kept };
    });
    return { homograph, analyses, heldBack };
  });
}
