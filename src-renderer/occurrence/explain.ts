// Why a sentence is in the queue, in plain words.
import type {
  Analysis,
  Answer,
  HomographView,
  OccurrenceView,
  SignedDecision,
} from '../../src-main/api/types.ts';
import { isolate, moment, percent, sourceName, t } from '../i18n/i18n.ts';

export const EXCLUSION_NAMES = {
  ambiguous: () => t('reasons.ambiguous'),
  typo: () => t('reasons.typo'),
  'not-hebrew': () => t('reasons.not-hebrew'),
  fragment: () => t('reasons.fragment'),
  duplicate: () => t('reasons.duplicate'),
  offensive: () => t('reasons.offensive'),
};

export const CONFLICT_TEXTS = {
  decisions: () => t('conflicts.decisions'),
  folders: () => t('conflicts.folders'),
  'two-files': () => t('conflicts.two-files'),
  'outside-edit': () => t('conflicts.outside-edit'),
  texts: () => t('conflicts.texts'),
};

export function nameOf(answer: Answer, analyses: Analysis[]): string {
  if (typeof answer !== 'number') return t(answer === 'other' ? 'answers.other' : 'answers.unsure');
  return analyses.find(({ digit }) => digit === answer)?.pointed ?? String(answer);
}

function describe({ decision, who, at }: SignedDecision, analyses: Analysis[]): string {
  const when = moment(at);
  if (decision.kind === 'exclude')
    return t('why.exclude', { who, when, reason: EXCLUSION_NAMES[decision.reason]() });
  const reading = nameOf(decision.reading, analyses);
  return t(decision.kind === 'choose' ? 'why.choose' : 'why.confirm', { who, when, reading });
}

/** A sentence that another gold folder has is reviewed as any other. */
function explainDeletions({ deletions, conflicts, votes, decisions }: OccurrenceView): string[] {
  const isConflict = conflicts.includes('outside-edit');
  const isGone = decisions.length === 0 && !votes.some(({ source }) => source.kind === 'gold');
  if (deletions.length === 0 || !(isConflict || isGone)) return [];
  return [
    ...deletions.map(({ source }) => t('gold.deleted', { source })),
    t(isConflict ? 'gold.putBackOrExclude' : 'gold.putBack'),
  ];
}

function verdictOf(occurrence: OccurrenceView, analyses: Analysis[]): string {
  const { conflicts, decisions, consensus, votes, risk } = occurrence;
  const deleted = explainDeletions(occurrence);
  const settled = [
    ...conflicts.flatMap((conflict) =>
      conflict === 'outside-edit' && deleted.length > 0 ? [] : CONFLICT_TEXTS[conflict](),
    ),
    ...decisions.map((decision) => describe(decision, analyses)),
    ...deleted,
  ];
  if (settled.length > 0) return settled.join(' ');
  if (consensus !== null) return t('why.risk', { risk });
  const people = votes.filter(({ source }) => source.kind === 'gold' || source.kind === 'tagger');
  return t(people.some(({ answer }) => answer !== 'unsure') ? 'why.tie' : 'why.unlabelled');
}

function splitOf({ votes, consensus, decisions, disputed }: OccurrenceView): string {
  if (consensus === null || decisions.length > 0) return '';
  const answers = votes.filter(({ answer }) => answer !== 'unsure');
  const count = answers.filter(({ answer }) => answer !== consensus).length;
  return count > 0
    ? t('why.against', { count, total: answers.length })
    : t(disputed ? 'why.suspected' : 'why.unopposed');
}

/** By name, so that the line holds still from sentence to sentence. */
function reliabilityOf(
  { votes }: OccurrenceView,
  { reliability }: Pick<HomographView, 'reliability'>,
): string {
  const sources = Object.entries(reliability)
    .filter(([name]) => votes.some(({ source }) => source.name === name))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, accuracy]) => `${isolate(sourceName(name))}\u00A0${percent(accuracy)}`);
  return sources.length > 0 ? t('why.reliability', { sources: sources.join(' · ') }) : '';
}

export function explain(
  occurrence: OccurrenceView,
  homograph: Pick<HomographView, 'analyses' | 'reliability'>,
): Record<'verdict' | 'split' | 'reliability', string> {
  return {
    verdict: verdictOf(occurrence, homograph.analyses),
    split: splitOf(occurrence),
    reliability: reliabilityOf(occurrence, homograph),
  };
}
