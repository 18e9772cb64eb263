// Which of a homograph's sentences are published: those that may enter gold, less those that a cap leaves out.
import type { Corpus } from '../corpus/corpus.ts';
import { toContext, findNeighbours, type Context } from '../hebrew/sentence.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';
import type { HomographView } from '../review/views.ts';
import { checkGoldAdmission } from '../gold/rules/admission.ts';
import { applyCaps, type Cappable } from './apply-caps.ts';
import type { Omissions } from './views.ts';

export type EligibleOccurrence = OccurrenceWithState & Cappable & { context: Context };

export interface Selection {
  homograph: string;
  analyses: (HomographView['analyses'][number] & {
    eligible: EligibleOccurrence[];
    kept: EligibleOccurrence[];
  })[];
  heldBack: Omissions;
}

/** אי־אפשר is the same collocation as אי אפשר. */
function unhyphenated({ before, target, after }: Context): Context {
  return {
    before: before.replace(/(?<=\p{L})[-־]$/u, ' '),
    target,
    after: after.replace(/^[-־](?=\p{L})/u, ' '),
  };
}

export function selectSentences(corpus: Corpus, homograph: string): Selection {
  return corpus.read(() => {
    corpus.inventory.requireHomograph(homograph);
    const fates = Map.groupBy(loadOccurrencesWithState(corpus, { homograph }), checkGoldAdmission);
    const heldBack: Omissions = {};
    for (const [fate, cases] of fates) if (typeof fate === 'string') heldBack[fate] = cases.length;
    const analyses = corpus.inventory.listAnalyses(homograph).map((analysis) => {
      const eligible = (fates.get(analysis.digit) ?? []).map((found) => {
        const context = toContext(found.sentence, homograph);
        return Object.assign(found, { context, neighbours: findNeighbours(unhyphenated(context)) });
      });
      const kept = applyCaps(eligible, analysis.traits.caps);
      if (kept.length < eligible.length)
        heldBack.capped = (heldBack.capped ?? 0) + eligible.length - kept.length;
      return { ...analysis, eligible, kept };
    });
    return { homograph, analyses, heldBack };
  });
}
