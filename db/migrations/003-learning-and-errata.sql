-- Where a gold folder had the sentence when it cast a vote, with Magiah's own writes to the folder taken back.
-- `file` is relative to the folder, and `line` counts from 1.
CREATE TABLE gold_position (
  occurrence_id INTEGER NOT NULL REFERENCES occurrence ON DELETE CASCADE,
  source_id INTEGER NOT NULL,
  intake_id INTEGER NOT NULL REFERENCES intake ON DELETE CASCADE,
  file TEXT NOT NULL,
  line INTEGER NOT NULL,
  PRIMARY KEY (occurrence_id, source_id, intake_id, file, line)
) STRICT, WITHOUT ROWID;

-- The classifier's first answer on an occurrence, kept when a later run replaces it. It counts as no vote.
-- `stamp` is its run's, and the lowest is the first. `intake_id` is set where a merge brought the row.
CREATE TABLE first_vote (
  occurrence_id INTEGER NOT NULL REFERENCES occurrence ON DELETE CASCADE,
  stamp TEXT NOT NULL,
  answer INTEGER NOT NULL,
  intake_id INTEGER REFERENCES intake ON DELETE CASCADE,
  PRIMARY KEY (occurrence_id, stamp)
) WITHOUT ROWID;

-- Derived: the homographs whose risks come from the learner. `inputs` grows when their sentences, votes or analyses
-- change, and `latest` also with their decisions. The stored risks are those of the version `learnt`.
CREATE TABLE learning (
  homograph_id INTEGER PRIMARY KEY REFERENCES homograph,
  inputs INTEGER NOT NULL,
  latest INTEGER NOT NULL,
  learnt INTEGER NOT NULL
) STRICT;
INSERT INTO learning
SELECT homograph_id, 1, 1, 0 FROM (
  SELECT homograph_id FROM progress WHERE decided > 0
  UNION SELECT homograph_id FROM reliability JOIN source ON id = source_id WHERE name = 'classifier'
);

-- The learner doubts the label enough for the default queue. The sum is of the undecided ones' risks.
ALTER TABLE assessment ADD COLUMN suspected INTEGER NOT NULL DEFAULT 0;
ALTER TABLE progress ADD COLUMN errors_suspected REAL NOT NULL DEFAULT 0;
DROP INDEX disputes;
CREATE INDEX disputes ON assessment (conflicted DESC, risk DESC)
WHERE conflicted OR ((disputed OR suspected) AND NOT decided);

-- The log position of its latest standing decision, for the hit rate.
ALTER TABLE assessment ADD COLUMN decided_at INTEGER;
CREATE INDEX latest_decisions ON assessment (homograph_id, decided_at) WHERE decided_at IS NOT NULL;

-- Reassessing fills that in, and takes out of the hard set what has been corrected or excluded.
REPLACE INTO stale (homograph_id) SELECT homograph_id FROM progress WHERE decided > 0
UNION SELECT homograph_id FROM assessment WHERE hard;
