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

-- A hard case that has been corrected or excluded is one no longer.
REPLACE INTO stale (homograph_id) SELECT DISTINCT homograph_id FROM assessment WHERE hard;
