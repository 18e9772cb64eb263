// Finds the analysis that each of a file's pointed forms names.
import { arePointedAlike, cleanForm, compareAsNames } from '../../hebrew/forms.ts';
import { findByForm, findByTypedForm, listCandidates, type Named } from '../../hebrew/readings.ts';

export interface FormUse {
  form: string;
  taggers: ReadonlySet<string>;
  /** The user gave this form as a label's meaning. */
  isStated: boolean;
}

export interface FormMeaning {
  /** A known analysis, or the clean spelling of a new one. */
  pointed: string;
  /** The analyses that a new one may be, although it is kept apart from them. */
  candidates: string[];
}

/**
 * Mere spellings are one analysis. Forms that may be two words are two for certain if one tagger uses both, or if the
 * file's labels come from a closed list. The result does not depend on the order of the uses.
 */
export function groupSpellings(
  uses: readonly FormUse[],
  known: readonly Named[],
  isClosedList: boolean,
): Map<string, FormMeaning> {
  const ordered = uses.toSorted((a, b) => compareAsNames(cleanForm(a.form), cleanForm(b.form)));
  const added: Named[] = [];
  const usesByAnalysis = Map.groupBy(ordered, ({ form }) => {
    const analysis = findByForm(form, known) ?? findByForm(form, added);
    return analysis ?? (added[added.push({ pointed: cleanForm(form) }) - 1] as Named);
  });
  const listTaggers = (analysis: Named): Set<string> =>
    new Set(usesByAnalysis.get(analysis)?.flatMap(({ taggers }) => [...taggers]));
  const isToldApart = (one: Named, other: Named): boolean =>
    usesByAnalysis.has(other) &&
    arePointedAlike(one.pointed, other.pointed) &&
    (isClosedList || !listTaggers(one).isDisjointFrom(listTaggers(other)));

  const accepted = [...known];
  function resolve(analysis: Named, isStated: boolean): FormMeaning {
    const { pointed } = analysis;
    if (known.includes(analysis)) return { pointed, candidates: [] };
    const fuller = findByTypedForm(pointed, accepted);
    if (fuller && !(isClosedList && usesByAnalysis.has(fuller)))
      return { pointed: fuller.pointed, candidates: [] };
    const candidates = listCandidates(pointed, accepted).filter(
      (other) => !isStated && !isToldApart(analysis, other),
    );
    accepted.push(analysis);
    return { pointed, candidates: candidates.map((other) => other.pointed) };
  }
  return new Map(
    [...usesByAnalysis].flatMap(([analysis, own]) => {
      const meaning = resolve(
        analysis,
        own.some(({ isStated }) => isStated),
      );
      return own.map(({ form }) => [form, meaning] as const);
    }),
  );
}
