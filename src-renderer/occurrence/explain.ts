// Why a sentence is in the queue, in plain words.
import type {
  Analysis,
  Answer,
  HomographView,
  OccurrenceView,
  SignedDecision,
} from '../../src-main/api/types.ts';
import { isolate, moment, percent, sourceName, t } from '../i18n/i18n.ts';

export function nameOf(answer: Answer, analyses: Analysis[]): string {
  if (typeof answer !== 'number') return t(`answers.${answer}`);
  return analyses.find(({ digit }) => digit === answer)?.pointed ?? String(answer);
}

function describe({ decision, who, at }: SignedDecision, analyses: Analysis[]): string {
  const when = moment(at);
  return decision.kind === 'exclude'
    ? t('why.exclude', { who, when, reason: t(`reasons.${decision.reason}`) })
    : t(`why.${decision.kind}`, { who, when, reading: nameOf(decision.reading, analyses) });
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
      conflict === 'outside-edit' && deleted.length > 0 ? [] : t(`conflicts.${conflict}`),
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
