// The classifier's first answer on each occurrence. Until a later run replaces it, it is the vote itself.
import { CLASSIFIER, type Answer, type Reading } from '../../concepts/index.ts';
import { selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import { Store } from '../store.ts';

export interface FirstVote {
  answer: Reading;
  /** The stamp of the run's changeset. */
  stamp: string;
}

/** How many occurrences have these two labels and these two answers. */
export interface RunCell {
  imported: Reading | null;
  corrected: Reading | null;
  first: Reading;
  latest: Answer;
  count: number;
}

const CLASSIFIER_ID = `(SELECT id FROM source WHERE name = '${CLASSIFIER.name}')`;

const selectRunVotes = (keys: string): string => `
  SELECT occurrence_id, stamp, answer FROM vote CROSS JOIN intake ON intake.id = intake_id
  WHERE occurrence_id IN ${keys} AND source_id = ${CLASSIFIER_ID} AND probabilities IS NOT NULL
    AND published AND NOT withdrawn`;

/** Takes the scope's parameter twice. */
const selectFirstVotes = (keys: string): string => `
  SELECT occurrence_id, min(stamp) AS stamp, answer FROM (
    SELECT occurrence_id, stamp, answer FROM first_vote
    WHERE occurrence_id IN ${keys} AND coalesce(intake_id, 0) <= (SELECT * FROM horizon)
    UNION ALL ${selectRunVotes(keys)}
  ) GROUP BY occurrence_id`;

export class FirstVoteStore extends Store {
  load(scope: Scope): Map<OccurrenceKey, FirstVote> {
    const [keys, parameter] = selectKeys(scope);
    const sql = selectFirstVotes(keys);
    const rows = this.db.tuples<[OccurrenceKey, string, Reading]>(sql, parameter, parameter);
    return new Map(rows.map(([key, stamp, answer]) => [key, { answer, stamp }]));
  }

  /** Copies the first votes aside. Call it before publishing a new run, which drops the classifier's earlier votes. */
  preserve(homograph: string): void {
    const [keys] = selectKeys({ homograph, withWithdrawn: true });
    this.db.run(
      `INSERT INTO first_vote (occurrence_id, stamp, answer)
       ${selectRunVotes(`(SELECT id FROM ${keys} AS o WHERE NOT EXISTS (SELECT 1 FROM first_vote WHERE occurrence_id = o.id))`)}
         ON CONFLICT DO NOTHING`,
      homograph,
    );
  }

  /** As `preserve`, once the new run is published, and only where it answers otherwise: a text has millions of votes. */
  preserveChanged(keys: readonly OccurrenceKey[], runId: number): void {
    this.db.run(
      `INSERT INTO first_vote (occurrence_id, stamp, answer)
       ${selectRunVotes('(SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM first_vote WHERE occurrence_id = value))')}
         AND answer != (SELECT answer FROM vote latest
           WHERE (latest.occurrence_id, latest.source_id, latest.intake_id) = (vote.occurrence_id, vote.source_id, ?))
       ON CONFLICT DO NOTHING`,
      JSON.stringify(keys),
      runId,
    );
  }

  /** Stages another copy's first vote under the changeset that merges that copy. */
  add(changesetId: number, key: OccurrenceKey, { stamp, answer }: FirstVote): void {
    const sql = 'INSERT INTO first_vote VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING';
    this.db.run(sql, key, stamp, answer, changesetId);
  }

  /** Only the occurrences that the classifier has a vote on. The answers are as cast, before any merge of analyses. */
  crossTabulate(homograph: string): RunCell[] {
    const [keys] = selectKeys({ homograph });
    return this.db.all(
      `SELECT consensus AS imported, label AS corrected, earliest.answer AS first, votes.answer AS latest, count(*) AS count
       FROM (${selectFirstVotes(keys)}) AS earliest CROSS JOIN assessment USING (occurrence_id)
         CROSS JOIN votes ON votes.occurrence_id = earliest.occurrence_id AND source_id = ${CLASSIFIER_ID}
       GROUP BY 1, 2, 3, 4`,
      homograph,
      homograph,
    );
  }
}
