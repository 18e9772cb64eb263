// Scripts know analyses by pointed form.
import type { Conflict, HomographView, OccurrenceView, Reading, NamedVote } from '../../api/types.ts';
import type { WordPosition } from '../../concepts/documents.ts';
import { nameAnswer, toNamedVote } from '../../concepts/index.ts';
import { findReading, formatReadings } from '../../hebrew/readings.ts';
import { formatMarked } from '../../hebrew/sentence.ts';
import { UserError } from '../../util/errors.ts';

/** Only a document's word has a position. */
export interface QueueRow extends Partial<WordPosition> {
  id: string;
  homograph: string;
  sentence: string;
  label: string | null;
  suggestion: string | null;
  risk: number;
  votes: NamedVote[];
  /** Only where there are some. */
  conflicts?: Conflict[];
  /** The two sides of a conflict of texts. */
  rivalTexts?: { sentence: string; who: string }[];
}

export function findAnalyses(
  homograph: string,
  homographs: readonly HomographView[],
): HomographView['analyses'] {
  return homographs.find(({ form }) => form === homograph)?.analyses ?? [];
}

export function toQueueRows(
  occurrences: readonly OccurrenceView[],
  homographs: readonly HomographView[],
): QueueRow[] {
  return occurrences.map((occurrence) => {
    const { id, homograph, sentence, label, suggestion, risk, votes, conflicts, rivalTexts } = occurrence;
    const analyses = findAnalyses(homograph, homographs);
    const { context, ...position } = occurrence.place ?? {};
    return {
      id,
      homograph,
      sentence: formatMarked(sentence),
      ...position,
      label: label === null ? null : nameAnswer(label, analyses),
      suggestion: suggestion === null ? null : nameAnswer(suggestion, analyses),
      risk,
      votes: votes.map((vote) => toNamedVote(vote, analyses)),
      ...(conflicts.length > 0 && { conflicts }),
      ...(rivalTexts.length > 0 && { rivalTexts: formatRivalTexts(rivalTexts) }),
    };
  });
}

export function formatRivalTexts(texts: OccurrenceView['rivalTexts']): NonNullable<QueueRow['rivalTexts']> {
  return texts.map(({ sentence, who }) => ({ sentence: formatMarked(sentence), who }));
}

/** A digit, a pointed form, or "other". */
export function parseReading(
  typed: string,
  homograph: string,
  homographs: readonly HomographView[],
): Reading {
  const analyses = findAnalyses(homograph, homographs);
  const reading = findReading(typed, analyses);
  if (reading !== null) return reading;
  throw new UserError(`"${typed}" is no analysis of ${homograph}. Choose from ${formatReadings(analyses)}.`);
}
