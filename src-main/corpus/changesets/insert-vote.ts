// Stores a vote so that it outranks all that its source has said of the occurrence before.
import type { Answer } from '../../concepts/index.ts';
import type { Connection } from '../file/connection.ts';
import { OPAQUE_PARAMETER, type OccurrenceKey } from '../scope.ts';
import type { VoteRecord } from '../stores/votes.ts';

export type VoteKey = [key: OccurrenceKey, sourceId: number, changesetId: number];

/** A `repeat` equals the vote in force. A second vote in one changeset is a `duplicate` or a `conflict`,
 * but a tagger's replaces the first, since the import has asked which counts. */
type Outcome = 'new' | 'repeat' | 'duplicate' | 'conflict';

interface Predecessor {
  answer: Answer | null;
  probabilities: string | null;
  revision: number;
  echo: number;
  withdrawn: number;
}

/** The source's last vote under any of its names. A withdrawn vote counts, since it may be restored. */
const PREDECESSOR = `
  SELECT answer, probabilities, revision, echo, withdrawn
  FROM source CROSS JOIN vote ON source_id = source.id CROSS JOIN intake ON intake.id = vote.intake_id
  WHERE occurrence_id = ${OPAQUE_PARAMETER} AND counts_as = (SELECT counts_as FROM source WHERE id = ?) AND vote.intake_id != ?
  ORDER BY revision DESC, stamp DESC LIMIT 1`;

/** `isNewOccurrence` skips the search for a predecessor, which would slow an import down. */
export function insertVote(
  db: Connection,
  voteKey: VoteKey,
  { source, answer, probabilities }: Pick<VoteRecord, 'source' | 'answer' | 'probabilities'>,
  isNewOccurrence: boolean,
): Outcome {
  const json = probabilities && JSON.stringify(probabilities);
  // A model's run does not raise the revision, so that of two runs the later counts.
  const isModelVote = json !== null && source.kind !== 'gold';
  const earlier = isNewOccurrence ? undefined : db.first<Predecessor>(PREDECESSOR, voteKey);
  const isSame = earlier?.answer === answer && earlier.probabilities === json && !earlier.echo;
  // A parser's votes change with the mappings, so its outputs rank by their stamps alone.
  const revision =
    earlier && source.kind !== 'parser' ? earlier.revision + (isSame || isModelVote ? 0 : 1) : 0;
  const sql = 'INSERT INTO vote VALUES (?, ?, ?, ?, ?, ?, 0) ON CONFLICT DO NOTHING';
  if (db.run(sql, voteKey, answer, json, revision).changes > 0)
    return isSame && !isModelVote && !earlier.withdrawn ? 'repeat' : 'new';

  const stored = db.value(
    'SELECT answer FROM vote WHERE (occurrence_id, source_id, intake_id) = (?, ?, ?)',
    voteKey,
  );
  if (stored === answer) return 'duplicate';
  if (source.kind !== 'tagger') return 'conflict';
  const update =
    'UPDATE vote SET (answer, revision) = (?, ?) WHERE (occurrence_id, source_id, intake_id) = (?, ?, ?)';
  db.run(update, answer, revision, voteKey);
  return earlier?.answer === stored ? 'new' : 'duplicate';
}
