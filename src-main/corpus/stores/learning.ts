import { HOMOGRAPH_ID } from '../scope.ts';
import { Store } from '../store.ts';

/** Counters that only grow. */
export interface LearningVersions {
  /** Counts changes to the homograph's sentences, votes and analyses. */
  inputs: number;
  /** Counts changes to those and to its decisions. */
  latest: number;
}

/** A stale homograph has to be reassessed first. */
const READY = 'homograph_id NOT IN (SELECT homograph_id FROM stale)';

/** Which homographs' risks come from the learner, and whether it has caught up with them. */
export class LearningStore extends Store {
  /** Whether the learner has ever been asked for. Until then, risk comes from the votes alone. */
  has(homograph: string): boolean {
    return this.db.exists(`SELECT 1 FROM learning WHERE homograph_id = ${HOMOGRAPH_ID}`, homograph);
  }

  bumpVersion(homograph: string, what: 'inputs' | 'decisions'): void {
    this.db.run(
      `INSERT INTO learning VALUES (${HOMOGRAPH_ID}, 1, 1, 0)
       ON CONFLICT DO UPDATE SET inputs = inputs + ?, latest = latest + 1`,
      homograph,
      Number(what === 'inputs'),
    );
  }

  /** In documents, any decision may move any word. So one decided spelling is outdated on behalf of those that changed. */
  outdateAny(): void {
    this.db.run(
      `UPDATE learning SET latest = latest + 1
       WHERE homograph_id = (SELECT homograph_id FROM learning CROSS JOIN homographs ON id = homograph_id LIMIT 1)`,
    );
  }

  loadVersions(homograph: string): LearningVersions | undefined {
    return this.db.first(
      `SELECT inputs, latest FROM learning WHERE homograph_id = ${HOMOGRAPH_ID} AND ${READY}`,
      homograph,
    );
  }

  markLearnt(homograph: string, { latest }: LearningVersions): void {
    this.db.run(`UPDATE learning SET learnt = ? WHERE homograph_id = ${HOMOGRAPH_ID}`, latest, homograph);
  }

  /** The homographs that have changed since the learner last ran. With `homograph`, only that one is considered. */
  listOutdated(homograph?: string): string[] {
    return this.db.column(
      `SELECT form FROM learning JOIN homographs ON id = homograph_id WHERE learnt != latest AND ${READY}
       ${homograph === undefined ? '' : `AND homograph_id = ${HOMOGRAPH_ID}`}`,
      ...(homograph === undefined ? [] : [homograph]),
    );
  }
}
