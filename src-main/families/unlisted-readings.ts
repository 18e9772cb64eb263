// Sentences that were decided as "other" and look like one reading, with pointings to propose for it.
import { sum } from 'd3-array';
import { ENOUGH_OTHERS } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { findLatinLetterName, generatePointings } from '../hebrew/inflections.ts';
import { toContext, findNeighbours, type Context } from '../hebrew/sentence.ts';
import { compareSpellings } from '../hebrew/spelling.ts';
import { isHebrewWord } from '../hebrew/words.ts';
import { loadKnownForms } from '../mining/known-forms.ts';
import { BUILT_IN } from '../models/registry.ts';
import { withModels } from '../models/run.ts';
import { loadOccurrenceViews } from '../review/queue.ts';
import { argmax, softmax } from '../stats/vectors.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { UnlistedReading } from './views.ts';

const MAX_SENTENCES = 500;
const MAX_POINTINGS = 4;
/** In log odds. A form that the model has met is likelier than one that the grammar merely allows. */
const KNOWN_BONUS = 1;
/** In log odds. The model never saw a spelled-out Latin letter, so a neighbouring initial or digit raises its score. */
const INITIALS_BONUS = 3;

function suggestsInitials(context: Context): boolean {
  return Object.values(findNeighbours(context)).some(
    (word) => /^[a-z\d]/i.test(word) || findLatinLetterName(word) !== undefined,
  );
}

/** The distinct pointings of a homograph that are not listed analyses, each with whether it is attested. */
async function listCandidates(homograph: string, listed: string[]): Promise<Map<string, boolean>> {
  if (!isHebrewWord(homograph)) return new Map();
  const attested = [...(await loadKnownForms())(homograph), findLatinLetterName(homograph) ?? []].flat();
  const candidates = new Map<string, boolean>();
  for (const form of [...attested, ...generatePointings(homograph, [...listed, ...attested])]) {
    const isNew = [...listed, ...candidates.keys()].every((other) => compareSpellings(form, other) === null);
    if (isNew) candidates.set(form, attested.includes(form));
  }
  return candidates;
}

/** The largest group of "other" sentences that one pointing fits best. Null where it is too small. */
export async function findUnlistedReading(
  corpus: Corpus,
  homograph: string,
  report: ReportProgress,
): Promise<UnlistedReading | null> {
  const listed = corpus.inventory.listAnalyses(homograph).map(({ pointed }) => pointed);
  const others = corpus.read(() => {
    const page = { offset: 0, limit: MAX_SENTENCES };
    const keys = corpus.concordance.listKeys(
      { homograph, label: 'other', states: ['decided'] },
      'after',
      page,
    );
    return loadOccurrenceViews(corpus, keys).filter(({ conflicts }) => conflicts.length === 0);
  });
  if (others.length < ENOUGH_OTHERS) return null;
  const candidates = await listCandidates(homograph, listed);
  const forms = [...candidates.keys()];
  if (forms.length === 0) return { homograph, pointings: [], alike: others, unlike: [] };

  const contexts = others.map(({ sentence }) => toContext(sentence, homograph));
  const scores = await withModels(
    (done) => report('classifying', done, 1),
    (run) => run.scorePointings(BUILT_IN, contexts, forms),
  );
  const letterName = findLatinLetterName(homograph);
  const probabilities = contexts.map((context, row) => {
    const computeBonus = (form: string): number =>
      (candidates.get(form) ? KNOWN_BONUS : 0) +
      (form === letterName && suggestsInitials(context) ? INITIALS_BONUS : 0);
    const logits = forms.map((form, column) => (scores[row]?.[column] ?? 0) + computeBonus(form));
    return softmax(Float64Array.from(logits));
  });
  const best = argmax(forms.map((_, column) => probabilities.filter((row) => argmax(row) === column).length));
  const isAlike = probabilities.map((row) => argmax(row) === best);
  const alike = others.filter((_, row) => isAlike[row]);
  if (alike.length < ENOUGH_OTHERS) return null;
  const computeSupport = (form: string): number =>
    sum(probabilities.filter((_, row) => isAlike[row]).map((row) => row[forms.indexOf(form)] ?? 0));
  return {
    homograph,
    pointings: forms.toSorted((a, b) => computeSupport(b) - computeSupport(a)).slice(0, MAX_POINTINGS),
    alike,
    unlike: others.filter((_, row) => !isAlike[row]),
  };
}
