import type { Corpus } from '../corpus/corpus.ts';
import { findByForm } from '../hebrew/readings.ts';
import { say } from '../i18n/say.ts';
import { awaitsLabel, loadOrigins, type OccurrenceOrigin } from './origins.ts';
import type { SelectionBiasWarning } from './views.ts';

/** A handful of examples from elsewhere does not make a test fair. */
const NEARLY_ALL = 0.9;

/**
 * Finds the readings whose labelled examples were nearly all chosen by one model, which will score too well on them.
 * With `pending`, candidates that await a label count for the reading that was sought.
 */
export function findSelectionBias(
  corpus: Corpus,
  homograph: string,
  { pending = false, origins = loadOrigins(corpus, homograph) } = {},
): SelectionBiasWarning[] {
  const records = corpus.inventory.listRecords(homograph);
  return corpus.inventory.listAnalyses(homograph).flatMap(({ digit, pointed }) => {
    const isSought = (name: string): boolean => findByForm(name, records)?.standsFor === digit;
    const methodsOf = ({ textMatches }: OccurrenceOrigin) =>
      textMatches
        .filter((match) => match.method === 'sample' || isSought(match.sought))
        .map(({ method }) => method);
    const isCandidate = (sentence: OccurrenceOrigin): boolean =>
      awaitsLabel(sentence) && methodsOf(sentence).some((method) => method !== 'sample');
    const examples = origins.filter(
      (sentence) => sentence.label === digit || (pending && isCandidate(sentence)),
    );
    const byModels = examples
      .map(methodsOf)
      .filter((methods) => !methods.includes('sample') && !methods.includes('telltale'));

    return (['diacritizer', 'classifier'] as const).flatMap((model) => {
      const chosen = byModels.filter((methods) => methods.includes(model)).length;
      if (chosen === 0 || chosen < NEARLY_ALL * examples.length) return [];
      const message =
        model === 'diacritizer'
          ? say`The diacritizer chose ${chosen} of the ${examples.length} examples of ${pointed}, so it will score too well on them. Add some from telltale spellings or a larger sample.`
          : say`The classifier chose ${chosen} of the ${examples.length} examples of ${pointed}, so it will score too well on them. Add some from telltale spellings or a larger sample.`;
      return [{ digit, pointed, model, chosen, examples: examples.length, message }];
    });
  });
}
