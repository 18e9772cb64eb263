// The corrections and exclusions, for whoever has the files that were imported.
import { nameAnswer, type Reading, type Vote } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { Filter } from '../corpus/search/concordance.ts';
import type { Erratum } from '../formats/decisions/write.ts';
import { toPointedForm } from '../formats/gold-files/folder.ts';
import { say } from '../i18n/say.ts';
import { countLabelChanges } from '../review/label-changes.ts';
import { computeEditHistory } from '../state/edits.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';
import { computeLabel, computeVerdict } from '../state/review-state.ts';
import type { ReportProgress } from '../util/progress.ts';
import { GoldPositionFinder } from './gold-positions.ts';
import type { ErrataSummary } from './views.ts';
import { loadWordCandidates, placeWordErrata } from './word-errata.ts';

interface Errata extends ErrataSummary {
  rows: Erratum[];
}

export function collectErrata(corpus: Corpus, filter: Filter | undefined, report: ReportProgress): Errata {
  return corpus.read(() => {
    const chosen = filter && new Set(corpus.concordance.listKeys(filter, 'arrival'));
    const format = corpus.documents.findFormat();
    const finder = format ? undefined : new GoldPositionFinder(corpus);
    const words = format && loadWordCandidates(corpus);
    const forms = words ? [...words.keys()] : corpus.inventory.listForms();
    let conflicts = 0;
    const found = forms.flatMap((homograph, index) => {
      report('reading', index, forms.length);
      const occurrences = words?.get(homograph) ?? loadCandidates(corpus, homograph);
      const wanted = new Set(occurrences.flatMap(({ key, id }) => (chosen?.has(key) === false ? [] : id)));
      const unconflicted = occurrences.filter(({ review }) => computeVerdict(review) !== 'conflict');
      conflicts += wanted.difference(new Set(unconflicted.map(({ id }) => id))).size;
      // Filtered last, since which import's lines count depends on all of the homograph's errata.
      return buildRows(corpus, finder, homograph, unconflicted).filter(({ id }) => wanted.has(id));
    });

    const rows = format && words ? placeWordErrata(corpus, format, found, words) : found;
    const sentences = [...Map.groupBy(rows, ({ id }) => id).values()].flatMap(([first]) => first ?? []);
    const warnings = [...(finder?.warnings ?? [])];
    const heldBack = rows.filter((row) => row.heldBack).length;
    if (heldBack > 0)
      warnings.push(
        say`Words that a sync leaves as they are, to be corrected by hand: ${heldBack}. The column "heldBack" says why.`,
      );
    if (conflicts > 0)
      warnings.push(
        say`Sentences that are left out until their conflicting decisions are resolved: ${conflicts}.`,
      );
    return { rows, sentences: sentences.length, changes: countLabelChanges(sentences), warnings };
  });
}

/** Only a decision, or an analysis merge, makes a label differ from the one that was imported. */
function loadCandidates(corpus: Corpus, homograph: string): OccurrenceWithState[] {
  const hasMerges = corpus.inventory.listRecords(homograph).some(({ mergedInto }) => mergedInto !== null);
  const keys = hasMerges
    ? corpus.occurrences.listKeys(homograph)
    : [...corpus.log.load({ homograph }).keys()];
  const mined = corpus.textMatches.load({ keys });
  // A mined sentence that only the expert labelled is in no one else's files.
  return loadOccurrencesWithState(corpus, { keys }).filter(
    ({ key, votes }) =>
      !mined.has(key) || votes.some(({ source }) => ['gold', 'tagger'].includes(source.kind)),
  );
}

/** The gold votes that the label overrules: empty if it overrules only the taggers, and null if nothing. */
function findOverruled({ originalVotes, review, assessment }: OccurrenceWithState): Vote[] | null {
  const label = computeLabel(review, assessment.consensus);
  const isExcluded = computeVerdict(review) === 'excluded';
  if (label === null && !isExcluded) return null;
  const gold = originalVotes.filter(({ source }) => source.kind === 'gold');
  if (gold.length === 0) return isExcluded || label !== assessment.consensus ? [] : null;
  const overruled = gold.filter(({ answer }) => answer !== label);
  return overruled.length > 0 ? overruled : null;
}

/** A row for each line that has to change, by file and line. */
function buildRows(
  corpus: Corpus,
  finder: GoldPositionFinder | undefined,
  homograph: string,
  occurrences: readonly OccurrenceWithState[],
): Erratum[] {
  const overruled = new Map<OccurrenceKey, Vote[]>();
  for (const occurrence of occurrences) {
    const votes = findOverruled(occurrence);
    if (votes) overruled.set(occurrence.key, votes);
  }
  if (overruled.size === 0) return [];
  const located = finder?.find(homograph, overruled);
  const entries = corpus.log.load({ keys: [...overruled.keys()] });
  const nameReading = buildImportedNamer(corpus, homograph);

  const rows = occurrences
    .filter(({ key }) => overruled.has(key))
    .flatMap((occurrence): Erratum[] => {
      const { key, id, review, assessment } = occurrence;
      const act = review.decisions[0]?.act;
      const { vote = overruled.get(key)?.[0], positions = [] } = located?.get(key) ?? {};
      const answer = vote ? vote.answer : assessment.consensus;
      const row = {
        id,
        homograph,
        sentence: computeEditHistory(entries.get(key) ?? [], 'text').edits[0]?.act.was ?? occurrence.sentence,
        file: null,
        line: null,
        was: nameReading(answer === 'unsure' ? null : answer),
        label: nameReading(computeLabel(review, assessment.consensus)),
        excluded: act?.kind === 'exclude' ? act.reason : null,
        note: review.note,
        expert: [...new Set(review.decisions.map(({ who }) => who))].sort().join(', ') || null,
      };
      // Where a sentence is in two files, its line in the right file needs no erratum.
      const lines = positions
        .map((position) => ({ ...row, ...position, was: row.was ?? toPointedForm(position.file) }))
        .filter(({ was, label }) => was !== label);
      return lines.length > 0 ? lines : [row];
    });
  return rows.sort((a, b) => (a.file ?? '').localeCompare(b.file ?? '') || (a.line ?? 0) - (b.line ?? 0));
}

/** The recipient knows an imported analysis by its first spelling, whatever it is called here now. */
function buildImportedNamer(corpus: Corpus, homograph: string): (reading: Reading | null) => string | null {
  const listed = corpus.provenance.loadListedAnalyses(homograph);
  const analyses = corpus.inventory
    .listRecords(homograph)
    .map((record) => (listed.has(record.digit) ? { ...record, pointed: record.bornAs } : record));
  return (reading) => (reading === null ? null : nameAnswer(reading, analyses));
}
