// Why a sentence is in the queue, in plain words.
import type {
  Analysis,
  Answer,
  Conflict,
  ExclusionReason,
  HomographView,
  OccurrenceView,
  SignedDecision,
} from '../../src-main/api/types.ts';
import { PARSE_CHECK } from '../../src-main/concepts/index.ts';
import { abbreviateName } from '../../src-main/concepts/parse-contrast.ts';
import { formatDateTime, formatPercent } from '../i18n/locale.ts';
import { formatSourceName, isolate, plural, say, verbatim } from '../i18n/say.ts';
import { hasDocuments } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';

export const EXCLUSION_NAMES: Record<ExclusionReason, () => string> = {
  ambiguous: () => say`Truly ambiguous`,
  typo: () => say`Typo`,
  'not-hebrew': () => say`Not Hebrew`,
  fragment: () => say`Fragment`,
  duplicate: () => say`Duplicate`,
  offensive: () => say`Offensive`,
};

export const CONFLICT_TEXTS: Record<Conflict, () => string> = {
  decisions: () => say`Two decisions disagree.`,
  folders: () => byUnit(say`Two gold folders disagree.`, say`Two copies of the file disagree.`),
  'two-files': () => say`A gold folder has this line in two files.`,
  'outside-edit': () =>
    byUnit(
      say`A gold folder was edited against the decision.`,
      say`The file was edited against the decision.`,
    ),
  texts: () => say`The text was edited in two ways.`,
};

export function nameOf(answer: Answer, analyses: Analysis[]): string {
  if (typeof answer !== 'number') return answer === 'other' ? say`Other` : say`Unsure`;
  return abbreviateName(analyses.find(({ digit }) => digit === answer)?.pointed ?? String(answer), analyses);
}

function describeDecision({ decision, who, at }: SignedDecision, analyses: Analysis[]): string {
  const when = formatDateTime(at);
  if (decision.kind === 'exclude')
    return say`Excluded (${verbatim(EXCLUSION_NAMES[decision.reason]())}) by ${who} on ${when}.`;
  const reading = nameOf(decision.reading, analyses);
  return decision.kind === 'choose'
    ? say`${who} chose ${reading} on ${when}.`
    : say`${who} confirmed ${reading} on ${when}.`;
}

/** A sentence that another gold folder has is reviewed as any other. */
function explainDeletions({ deletions, conflicts, votes, decisions }: OccurrenceView): string[] {
  const isConflict = conflicts.includes('outside-edit');
  const isGone = decisions.length === 0 && !votes.some(({ source }) => source.kind === 'gold');
  if (deletions.length === 0 || !(isConflict || isGone)) return [];
  // A sync never writes a word back into a text.
  if (hasDocuments())
    return [
      ...deletions.map(({ source }) => say`The word was deleted from ${source}, and stays deleted.`),
      ...(isConflict ? [say`Confirming or excluding it settles the conflict.`] : []),
    ];
  return [
    ...deletions.map(({ source }) => say`Its line was deleted from the folder ${source}.`),
    isConflict
      ? say`Deciding it again puts it back, and excluding it agrees.`
      : say`Choosing an analysis puts it back.`,
  ];
}

export function describeState(occurrence: OccurrenceView, analyses: Analysis[]): string {
  const { conflicts, decisions, consensus, votes, risk } = occurrence;
  const deleted = explainDeletions(occurrence);
  const facts = [
    ...conflicts.flatMap((conflict) =>
      conflict === 'outside-edit' && deleted.length > 0 ? [] : CONFLICT_TEXTS[conflict](),
    ),
    ...decisions.map((decision) => describeDecision(decision, analyses)),
    ...deleted,
  ];
  if (facts.length > 0) return facts.join(' ');
  if (consensus !== null) return say`${formatPercent(risk)} chance that the label is wrong.`;
  const people = votes.filter(({ source }) => source.kind === 'gold' || source.kind === 'tagger');
  return people.some(({ answer }) => answer !== 'unsure')
    ? say`No label: the votes are tied.`
    : say`No label: no tagger or gold folder has answered.`;
}

export function describeVotes({ votes, consensus, decisions, disputed }: OccurrenceView): string {
  if (consensus === null || decisions.length > 0) return '';
  if (votes.some(({ source, answer }) => source.name === PARSE_CHECK.name && answer === 'other'))
    return say`Its part of speech or one of its features does not fit the word’s form or its sentence.`;
  const answers = votes.filter(({ answer }) => answer !== 'unsure');
  const count = answers.filter(({ answer }) => answer !== consensus).length;
  if (count > 0)
    return plural(
      count,
      say`1 of ${answers.length} votes is against it.`,
      say`${count} of ${answers.length} votes are against it.`,
    );
  return disputed
    ? byUnit(
        say`No vote is against it, but sentences like it are often mislabelled.`,
        say`No vote is against it, but words like it are often wrong.`,
      )
    : say`No vote is against it.`;
}

/** Sorted by name, so that the line does not shift from sentence to sentence. */
export function describeReliability(
  { votes }: OccurrenceView,
  reliability: HomographView['reliability'],
): string {
  const sources = Object.entries(reliability)
    .filter(([name]) => votes.some(({ source }) => source.name === name))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, accuracy]) => `${isolate(formatSourceName(name))}\u00A0${formatPercent(accuracy)}`);
  return sources.length > 0
    ? byUnit(
        say`Reliability on this word: ${verbatim(sources.join(' · '))}`,
        say`Reliability: ${verbatim(sources.join(' · '))}`,
      )
    : '';
}
