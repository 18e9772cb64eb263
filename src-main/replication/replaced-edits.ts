// Where two copies edited one field differently, a merge keeps one value. This describes the values that it replaced,
// and the analyses that it added although they may be ones that the corpus had.
import { isDeepStrictEqual } from 'node:util';
import { nameAnswer } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { AnalysisRecord } from '../corpus/stores/inventory.ts';
import { formatMarked } from '../hebrew/sentence.ts';
import { say } from '../i18n/say.ts';
import { isBlank } from '../state/edits.ts';
import { describeLookalikes } from '../state/lookalikes.ts';

const LONGEST_QUOTE = 300;

const shorten = (text: string | null): string =>
  text === null ? '' : text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

/** Call it before a merge. The function that it returns describes what has been replaced since. */
export function watchReplacedEdits(corpus: Corpus): () => string[] {
  // Of a text's many spellings, only those that were edited have anything to replace.
  const hasWords = corpus.documents.findFormat() !== null;
  const homographs = (hasWords ? corpus.log.listEditedHomographs() : corpus.inventory.listForms()).map(
    (form) => ({
      form,
      guideline: corpus.inventory.loadGuideline(form),
      analyses: corpus.inventory.listRecords(form),
      mappings: corpus.parses.loadMappings(form),
    }),
  );
  const keys = corpus.log.listRewrittenKeys(0);
  const loadTexts = (): Map<number, string> =>
    new Map(corpus.occurrences.load({ keys }).map(({ key, sentence }) => [key, formatMarked(sentence)]));
  const texts = loadTexts();

  return () => {
    const inventoryChanges = homographs.flatMap(({ form, guideline, analyses, mappings }) => {
      const [now, records] = [corpus.inventory.loadGuideline(form), corpus.inventory.listRecords(form)];
      const mapped = corpus.parses.loadMappings(form);
      const remapped = Object.entries(mappings).filter(
        ([name, reading]) =>
          mapped[name] !== (records.find(({ digit }) => digit === reading)?.standsFor ?? reading),
      );
      return [
        ...(guideline !== null && now !== guideline
          ? [say`The guideline of ${form} changes from "${shorten(guideline)}" to "${shorten(now)}".`]
          : []),
        ...analyses.flatMap((was) => describeAnalysis(was, records)),
        ...(hasWords ? [] : describeNewAnalyses(corpus, form, analyses, records)),
        ...remapped.map(([name]) => say`The mapping of the parse "${name}" of ${form} changes.`),
      ];
    });
    const textChanges = [...loadTexts()].flatMap(([key, now]) => {
      const was = texts.get(key) ?? now;
      return was === now ? [] : [say`The fixed sentence "${shorten(was)}" changes to "${shorten(now)}".`];
    });
    return [...inventoryChanges, ...textChanges];
  };
}

/** Two analyses that one import listed are two words for certain. */
function describeNewAnalyses(
  corpus: Corpus,
  homograph: string,
  before: readonly AnalysisRecord[],
  after: readonly AnalysisRecord[],
): string[] {
  const earlier = after.filter(({ digit }) => before.some((was) => was.digit === digit));
  if (earlier.length === after.length) return [];
  const stamps = corpus.provenance.loadAnalysisStamps(homograph);
  const areApart = (a: AnalysisRecord, b: AnalysisRecord): boolean =>
    new Set(stamps.get(a.digit)).isDisjointFrom(new Set(stamps.get(b.digit)));
  return after
    .filter((record) => !earlier.includes(record))
    .flatMap((added) =>
      describeLookalikes(
        [added],
        earlier.filter((other) => areApart(added, other)),
      ),
    );
}

/** A blank that was filled in replaces nothing. */
function describeAnalysis(was: AnalysisRecord, records: readonly AnalysisRecord[]): string[] {
  const now = records.find(({ digit }) => digit === was.digit) ?? was;
  const { pointed } = was;
  const isReplaced = (before: unknown, after: unknown): boolean =>
    !isBlank(before) && !isDeepStrictEqual(before, after);
  const traits = Object.keys(was.traits) as (keyof typeof was.traits)[];
  return [
    now.pointed !== pointed && say`${pointed} is respelled as ${now.pointed}.`,
    now.mergedInto !== was.mergedInto &&
      (now.mergedInto === null
        ? say`${pointed} is an analysis of its own again.`
        : say`${pointed} is merged into ${nameAnswer(now.mergedInto, records)}.`),
    isReplaced(was.gloss, now.gloss) &&
      say`The gloss of ${pointed} changes from "${shorten(was.gloss)}" to "${shorten(now.gloss)}".`,
    isReplaced(was.naturalShare, now.naturalShare) && say`The natural share of ${pointed} changes.`,
    traits.some((name) => isReplaced(was.traits[name], now.traits[name])) &&
      say`The traits or caps of ${pointed} change.`,
  ].filter((message) => message !== false);
}
