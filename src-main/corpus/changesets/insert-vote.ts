// Stores a vote so that it outranks all that its source has said of the occurrence before.
import type { Answer } from '../../concepts/index.ts';
import type { Connection } from '../file/connection.ts';
import { OPAQUE_PARAMETER, type OccurrenceKey } from '../scope.ts';
import type { VoteRecord } from '../stores/votes.ts';

type Place = [key: OccurrenceKey, sourceId: number, intakeId: number];

/** A `repeat` says what is in force. Where the intake has a vote there already, a second is a `twin` or a `clash`. */
type Outcome = 'new' | 'repeat' | 'twin' | 'clash';

interface Predecessor {
  answer: Answer | null;
  probabilities: string | null;
  revision: number;
  echo: number;
  withdrawn: number;
}

/** Under any of the source's names, and even if it is withdrawn, since it may be restored. */
const PREDECESSOR = `
  SELECT answer, probabilities, revision, echo, withdrawn
  FROM source CROSS JOIN vote ON source_id = source.id CROSS JOIN intake ON intake.id = vote.intake_id
  WHERE occurrence_id = ${OPAQUE_PARAMETER} AND counts_as = (SELECT counts_as FROM source WHERE id = ?) AND vote.intake_id != ?
  ORDER BY revision DESC, stamp DESC LIMIT 1`;

/** `isFirst` says that the occurrence is new, which spares an import the search for a predecessor. */
export function insertVote(
  db: Connection,
  place: Place,
  { source, answer, probabilities }: Pick<VoteRecord, 'source' | 'answer' | 'probabilities'>,
  isFirst: boolean,
): Outcome {
  const json = probabilities && JSON.stringify(probabilities);
  // A model's run corrects nothing. Of two runs the later counts.
  const isModels = json !== null && source.kind !== 'gold';
  const [earlier] = isFirst ? [] : db.all<Predecessor>(PREDECESSOR, place);
  const isSame = earlier?.answer === answer && earlier.probabilities === json && !earlier.echo;
  // A parser's votes change with the mappings, so its outputs rank by their stamps alone.
  const revision = earlier && source.kind !== 'parser' ? earlier.revision + (isSame || isModels ? 0 : 1) : 0;
  const sql = 'INSERT INTO vote VALUES (?, ?, ?, ?, ?, ?, 0) ON CONFLICT DO NOTHING';
  if (db.run(sql, place, answer, json, revision).changes > 0)
    return isSame && !isModels && !earlier.withdrawn ? 'repeat' : 'new';

  const [stored] = db.column(
    'SELECT answer FROM vote WHERE (occurrence_id, source_id, intake_id) = (?, ?, ?)',
    place,
  );
  return stored === answer ? 'twin' : 'clash';
}
