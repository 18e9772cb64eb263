// Carries out a file of decisions as one act: all of it or none, and one step of undo.
import type { Act } from '../concepts/acts.ts';
import { nameAnswer, type Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import { readDecisions } from '../formats/decisions/read.ts';
import { openInput } from '../formats/input.ts';
import { planEntriesOn } from '../review/decisions.ts';
import { planAnalysis, planEdit } from '../review/inventory.ts';
import { countLabelChanges } from '../review/label-changes.ts';
import { runExclusive } from '../review/reassess.ts';
import { recordAct, type PlannedEntry } from '../review/record.ts';
import { computeLabel, computeVerdict } from '../state/review-state.ts';
import type { ReportProgress } from '../util/progress.ts';
import { matchDecisions, type MatchedDecision, type MatchedFile } from './match-decisions.ts';
import type { DecisionsReport } from './views.ts';

export async function decideFromFile(
  corpus: Corpus,
  author: Author,
  { path, dryRun = false }: { path: string; dryRun?: boolean | undefined },
  report: ReportProgress,
): Promise<DecisionsReport> {
  report('reading', 0, 1);
  const countsWords = corpus.documents.findFormat() !== null;
  const allRows = await readDecisions(openInput(path), {
    takesPlaces: countsWords,
  });
  const rows = allRows.filter(({ label, excluded }) => label !== '' || excluded !== null);
  let matched = corpus.read(() => matchDecisions(corpus, rows));

  if (!dryRun && rows.length > 0) {
    // The last chance to cancel.
    report('storing', 0, 1);
    // Matched again under the write lock, since the expert may have gone on deciding.
    const carryOut = () =>
      recordAct(corpus, author, () => planEntries(corpus, (matched = matchDecisions(corpus, rows))));
    if (listNewAnalyses(matched).length === 0) carryOut();
    else {
      // A new analysis must wait for a running import, which may have taken the same digit.
      runExclusive(corpus, report, carryOut);
    }
  }
  return {
    ...summarize(matched),
    skipped: allRows.length - rows.length + matched.unread,
    ...(countsWords && { countsWords }),
  };
}

function listNewAnalyses({ analyses }: MatchedFile): DecisionsReport['newAnalyses'] {
  return [...analyses].flatMap(([homograph, { added }]) =>
    added.map(({ pointed }) => ({ homograph, pointed })),
  );
}

const changesNote = ({ occurrence, note }: MatchedDecision): boolean =>
  note !== '' && note !== occurrence.review.note;

function planEntries(corpus: Corpus, matched: MatchedFile): PlannedEntry[] {
  return [
    ...listNewAnalyses(matched).map(({ homograph, pointed }) =>
      planAnalysis(corpus, homograph, { pointed, gloss: null, naturalShare: null }),
    ),
    ...[...matched.analyses].flatMap(([homograph, { respelled }]) =>
      Array.from(respelled, ({ digit, pointed }) => planEdit(corpus, homograph, digit, { pointed })),
    ),
    ...matched.decisions.flatMap((match) => {
      const notes: Act[] = changesNote(match) ? [{ kind: 'note', text: match.note }] : [];
      return planEntriesOn(match.occurrence, [match.decision, ...notes]);
    }),
  ];
}

function summarize(matched: MatchedFile): Omit<DecisionsReport, 'skipped'> {
  const { decisions, analyses } = matched;
  const countKind = (kind: Act['kind']): number =>
    decisions.filter(({ decision }) => decision.kind === kind).length;
  const changed = decisions.filter(({ occurrence, decision }) =>
    decision.kind === 'exclude'
      ? computeVerdict(occurrence.review) !== 'excluded'
      : decision.kind === 'choose',
  );
  const labelled = changed.filter(
    ({ occurrence: { review, assessment }, decision }) =>
      decision.kind === 'choose' && assessment.consensus === null && review.decisions.length === 0,
  ).length;
  return {
    confirmed: countKind('confirm'),
    corrected: countKind('choose') - labelled,
    labelled,
    excluded: countKind('exclude'),
    overruled: changed.filter(({ occurrence }) => occurrence.review.decisions.length > 0).length,
    notes: decisions.filter(changesNote).length,
    newAnalyses: listNewAnalyses(matched),
    changes: countLabelChanges(
      changed.map(({ occurrence: { homograph, review, assessment }, decision }) => {
        const { known = [], added = [] } = analyses.get(homograph) ?? {};
        const nameReading = (reading: Reading | null) =>
          reading === null ? null : nameAnswer(reading, [...added, ...known]);
        return {
          homograph,
          was: nameReading(computeLabel(review, assessment.consensus)),
          label: nameReading(decision.kind === 'exclude' ? null : decision.reading),
        };
      }),
    ),
  };
}
