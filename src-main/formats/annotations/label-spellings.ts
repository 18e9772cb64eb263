// Groups the pointed forms in a file that spell one analysis.
import type { KnownAnalysis } from '../../concepts/index.ts';
import { unpoint } from '../../hebrew/points.ts';
import { compareSpellings, type SpellingMatch } from '../../hebrew/spelling.ts';
import { say } from '../../i18n/say.ts';
import { quoteCell, RowError } from '../cells.ts';

/** Maps each current or former spelling to its analysis's current one. A current spelling wins a clash. */
export function mapSpellings(
  analyses: readonly Pick<KnownAnalysis, 'pointed' | 'formerly'>[],
): Map<string, string> {
  return new Map([
    ...analyses.flatMap(({ pointed, formerly = [] }) => formerly.map((form) => [form, pointed] as const)),
    ...analyses.map(({ pointed }) => [pointed, pointed] as const),
  ]);
}

/**
 * Maps each spelling to a known analysis, or to the spelling that names a new one. Two new spellings are joined only
 * if `isTyped`: a list or an export that has both means two analyses.
 */
export function groupSpellings(
  taggersByForm: ReadonlyMap<string, ReadonlySet<string>>,
  known: ReadonlyMap<string, string>,
  isTyped: boolean,
): Map<string, string | RowError> {
  // The most fully pointed spelling names a new analysis, and sparser ones join it.
  const countMarks = (spelling: string) => spelling.length - unpoint(spelling).length;
  const spellings = [...taggersByForm].sort(
    ([a], [b]) => countMarks(b) - countMarks(a) || a.length - b.length || (a < b ? -1 : 1),
  );
  const forms = new Map(known);
  const analysisBySpelling = new Map<string, string | RowError>();
  for (const [spelling, taggers] of spellings) {
    // Someone who writes both סִפְּרָה and סִפְרָה means two words. Anyone else left a dagesh out.
    const isSibling = (form: string) =>
      !taggers.isDisjointFrom(taggersByForm.get(form) ?? new Set()) && mayBeSiblings(spelling, form);
    const form =
      forms.get(spelling) ??
      matchSpelling(
        spelling,
        [...forms].filter(([form]) => (isTyped || known.has(form)) && !isSibling(form)),
      );
    if (form === null) forms.set(spelling, spelling);
    analysisBySpelling.set(spelling, form ?? spelling);
  }
  return analysisBySpelling;
}

function matchSpelling(
  label: string,
  forms: [spelling: string, analysis: string][],
): string | RowError | null {
  for (const degree of ['same', 'variant', 'partial'] satisfies SpellingMatch[]) {
    const alike = forms.filter(([form]) => compareSpellings(label, form) === degree);
    const matches = [...new Set(alike.map(([, analysis]) => analysis))];
    if (matches.length > 1) {
      return new RowError(
        say`the label ${quoteCell(label)} could be ${matches.join(say` or `)}; point it fully`,
      );
    }
    if (matches[0]) return matches[0];
  }
  // A dagesh in the first letter comes and goes with the word before it.
  return forms.find(([form]) => compareSpellings(label, form, { prefixed: true }) === 'same')?.[1] ?? null;
}

/** Whether two spellings differ only in an inner dagesh, or in a qamats that may be a qamats qatan. */
function mayBeSiblings(a: string, b: string): boolean {
  if (compareSpellings(a, b) === 'variant') return true;
  const withoutDagesh = (word: string) => word.replace(/(?<!ו)\u05BC/g, '');
  return (
    compareSpellings(a, b, { prefixed: true }) !== 'same' &&
    compareSpellings(withoutDagesh(a), withoutDagesh(b)) === 'same'
  );
}
