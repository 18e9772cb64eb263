-- A column that holds an answer has a digit, 'other' or 'unsure' in it, so its table cannot be STRICT.

-- What one job brought in. Its rows are written in short chunks and stay unseen until it is published.
CREATE TABLE intake (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  at TEXT NOT NULL,
  origin TEXT NOT NULL,
  published INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE homograph (
  id INTEGER PRIMARY KEY,
  form TEXT NOT NULL UNIQUE,
  guideline TEXT,
  intake_id INTEGER NOT NULL
) STRICT;

-- Rows elsewhere name an analysis by its homograph and digit, neither of which ever changes.
CREATE TABLE analysis (
  homograph_id INTEGER NOT NULL REFERENCES homograph,
  digit INTEGER NOT NULL CHECK (digit > 0),
  pointed TEXT NOT NULL,
  gloss TEXT,
  natural_share REAL,
  merged_into INTEGER,
  -- Where the chain of merges ends: its own digit, unless it was merged.
  stands_for INTEGER NOT NULL,
  -- A JSON array of its earlier pointed forms, which files may still use.
  formerly TEXT NOT NULL DEFAULT '[]',
  -- Its adding was undone. The row stays, so that its digit is never given to another.
  retired INTEGER NOT NULL DEFAULT 0,
  intake_id INTEGER NOT NULL,
  PRIMARY KEY (homograph_id, digit),
  UNIQUE (homograph_id, pointed)
) STRICT, WITHOUT ROWID;

-- `id` is local to this file. `hash` is the id that users see, and that every copy agrees on.
CREATE TABLE occurrence (
  id INTEGER PRIMARY KEY,
  hash TEXT NOT NULL UNIQUE,
  homograph_id INTEGER NOT NULL REFERENCES homograph,
  text_before TEXT NOT NULL,
  target TEXT NOT NULL,
  text_after TEXT NOT NULL,
  word_before TEXT NOT NULL,
  word_after TEXT NOT NULL,
  intake_id INTEGER NOT NULL
) STRICT;
CREATE INDEX occurrence_by_homograph ON occurrence (homograph_id, id, intake_id);

-- Other hashes that mean the same occurrence, once its text has been edited.
CREATE TABLE occurrence_alias (
  hash TEXT PRIMARY KEY,
  occurrence_id INTEGER NOT NULL REFERENCES occurrence
) STRICT, WITHOUT ROWID;
CREATE INDEX alias_by_occurrence ON occurrence_alias (occurrence_id);

-- Holds unpointed text, since the tokenizer does not drop Hebrew points.
CREATE VIRTUAL TABLE occurrence_text USING fts5(text, content='', contentless_delete=1);

CREATE TABLE source (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL,
  intake_id INTEGER NOT NULL
) STRICT;

-- A source's vote from its latest intake is the one in force. A null answer withdraws the vote.
CREATE TABLE vote (
  occurrence_id INTEGER NOT NULL REFERENCES occurrence,
  source_id INTEGER NOT NULL,
  intake_id INTEGER NOT NULL,
  answer INTEGER,
  probabilities TEXT,
  PRIMARY KEY (occurrence_id, source_id, intake_id)
) WITHOUT ROWID;

-- `position` is local to this file. `supersedes` is a JSON array of ids, and alone says what stands.
CREATE TABLE log (
  position INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  batch TEXT NOT NULL,
  who TEXT NOT NULL,
  at TEXT NOT NULL,
  how TEXT NOT NULL,
  homograph_id INTEGER NOT NULL REFERENCES homograph,
  occurrence_id INTEGER REFERENCES occurrence,
  act TEXT NOT NULL,
  reading INTEGER,
  text TEXT,
  supersedes TEXT NOT NULL,
  intake_id INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX log_by_occurrence ON log (occurrence_id);
CREATE INDEX log_by_batch ON log (batch);
CREATE TRIGGER log_refuses_update BEFORE UPDATE ON log
BEGIN SELECT raise(ABORT, 'the log is append-only'); END;
CREATE TRIGGER log_refuses_delete BEFORE DELETE ON log
WHEN old.intake_id NOT IN (SELECT id FROM intake WHERE NOT published)
BEGIN SELECT raise(ABORT, 'the log is append-only'); END;

CREATE TABLE bookmark (
  who TEXT PRIMARY KEY,
  homograph TEXT,
  occurrence TEXT
) STRICT;

-- A gold folder's base is its source's votes, plus the lines that Magiah added, less those that it removed.
CREATE TABLE gold_folder (
  source_id INTEGER PRIMARY KEY REFERENCES source,
  path TEXT NOT NULL UNIQUE,
  -- From the corpus, so that the two can be moved together.
  relative_path TEXT NOT NULL,
  role TEXT NOT NULL,
  last_use INTEGER NOT NULL,
  -- How long the log was at the last sync that left nothing unwritten.
  synced_at INTEGER NOT NULL
) STRICT;

-- `pending` is the journal: the line's file is being written, and may or may not hold the line.
CREATE TABLE gold_addition (
  occurrence_id INTEGER NOT NULL REFERENCES occurrence,
  source_id INTEGER NOT NULL REFERENCES source,
  digit INTEGER NOT NULL,
  by_decision INTEGER NOT NULL,
  -- An imported folder took the sentence in, so no other imported folder will.
  claims INTEGER NOT NULL,
  pending INTEGER NOT NULL,
  PRIMARY KEY (occurrence_id, source_id, digit)
) STRICT, WITHOUT ROWID;

-- Enough to put a removed line back where it was, byte for byte.
CREATE TABLE gold_removal (
  occurrence_id INTEGER NOT NULL REFERENCES occurrence,
  source_id INTEGER NOT NULL REFERENCES source,
  digit INTEGER NOT NULL,
  position INTEGER NOT NULL,
  follows TEXT,
  line TEXT NOT NULL,
  pending INTEGER NOT NULL,
  PRIMARY KEY (occurrence_id, source_id, digit, position)
) STRICT, WITHOUT ROWID;

-- An outside edit, and how long the log was when it was seen: only a later decision overrules it.
CREATE TABLE gold_edit (
  occurrence_id INTEGER NOT NULL REFERENCES occurrence,
  source_id INTEGER NOT NULL REFERENCES source,
  log_position INTEGER NOT NULL,
  PRIMARY KEY (occurrence_id, source_id)
) STRICT, WITHOUT ROWID;

-- The files that Magiah made, and so may delete once they are empty again.
CREATE TABLE gold_creation (
  source_id INTEGER NOT NULL REFERENCES source,
  homograph_id INTEGER NOT NULL REFERENCES homograph,
  digit INTEGER NOT NULL,
  PRIMARY KEY (source_id, homograph_id, digit)
) STRICT, WITHOUT ROWID;

-- A blind audit. Its population, size and seed are frozen when it starts.
CREATE TABLE audit (
  id INTEGER PRIMARY KEY,
  who TEXT NOT NULL,
  at TEXT NOT NULL,
  homograph TEXT,
  seed TEXT NOT NULL,
  population INTEGER NOT NULL,
  -- How long the log was when the labels were shown. Later decisions are the judgements in the open.
  opened_at INTEGER
) STRICT;

CREATE TABLE audit_item (
  audit_id INTEGER NOT NULL REFERENCES audit,
  place INTEGER NOT NULL,
  occurrence_id INTEGER NOT NULL REFERENCES occurrence,
  label INTEGER NOT NULL,
  blind_answer INTEGER,
  PRIMARY KEY (occurrence_id, audit_id)
) WITHOUT ROWID;

-- The rest is derived from the votes and the log, and is stored so that the queue opens at once.

CREATE TABLE assessment (
  occurrence_id INTEGER PRIMARY KEY REFERENCES occurrence,
  homograph_id INTEGER NOT NULL,
  consensus INTEGER,
  suggestion INTEGER,
  risk REAL NOT NULL,
  label INTEGER,
  decided_by TEXT,
  noted INTEGER NOT NULL,
  hard INTEGER NOT NULL,
  disputed INTEGER NOT NULL,
  decided INTEGER NOT NULL,
  corrected INTEGER NOT NULL,
  flagged INTEGER NOT NULL,
  conflicted INTEGER NOT NULL,
  unsynced INTEGER NOT NULL
);
CREATE INDEX queue ON assessment (conflicted DESC, risk DESC) WHERE conflicted OR NOT decided;
CREATE INDEX queue_by_homograph ON assessment (homograph_id, conflicted DESC, risk DESC)
WHERE conflicted OR NOT decided;
CREATE INDEX disputes ON assessment (conflicted DESC, risk DESC) WHERE conflicted OR (disputed AND NOT decided);
CREATE INDEX flags ON assessment (conflicted DESC, risk DESC) WHERE flagged;

CREATE TABLE progress (
  homograph_id INTEGER PRIMARY KEY REFERENCES homograph,
  occurrences INTEGER NOT NULL,
  disputed INTEGER NOT NULL,
  disputes_left INTEGER NOT NULL,
  decided INTEGER NOT NULL,
  corrected INTEGER NOT NULL,
  flagged INTEGER NOT NULL,
  errors_left REAL NOT NULL,
  unsynced INTEGER NOT NULL
) STRICT;

-- How often a source gave an answer under a label. Source 0 is the label itself.
CREATE TABLE tally (
  homograph_id INTEGER NOT NULL REFERENCES homograph,
  source_id INTEGER NOT NULL,
  label INTEGER NOT NULL,
  answer INTEGER NOT NULL,
  count INTEGER NOT NULL,
  PRIMARY KEY (homograph_id, source_id, label, answer)
) WITHOUT ROWID;

CREATE TABLE reliability (
  homograph_id INTEGER NOT NULL REFERENCES homograph,
  source_id INTEGER NOT NULL REFERENCES source,
  accuracy REAL NOT NULL,
  PRIMARY KEY (homograph_id, source_id)
) STRICT, WITHOUT ROWID;

-- Homographs whose derived rows are out of date. A job that dies leaves them for the next opener.
CREATE TABLE stale (
  serial INTEGER PRIMARY KEY AUTOINCREMENT,
  homograph_id INTEGER NOT NULL UNIQUE REFERENCES homograph
) STRICT;
