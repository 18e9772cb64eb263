-- A file of gold in which every word is an occurrence: pointed running text, or a treebank. `file` is relative to the
-- gold's folder. `fingerprint` is a hash of the content that the passages were last brought up to date with.
CREATE TABLE document (
  id INTEGER PRIMARY KEY,
  source_id INTEGER NOT NULL,
  file TEXT NOT NULL,
  format TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  intake_id INTEGER NOT NULL REFERENCES intake ON DELETE CASCADE
) STRICT;
CREATE INDEX document_by_file ON document (source_id, file);

-- A sentence of a document, as it was last read or written. `keys` is a JSON array of its words' occurrences, and
-- `spans` has each one's start and end in `text`. `position` is null once the file no longer has the sentence.
CREATE TABLE passage (
  id INTEGER PRIMARY KEY,
  document_id INTEGER NOT NULL REFERENCES document ON DELETE CASCADE,
  position INTEGER,
  line INTEGER NOT NULL,
  text TEXT NOT NULL,
  spans TEXT NOT NULL,
  keys TEXT NOT NULL,
  -- A treebank's `sent_id`, and the sentence's lines in the file.
  sent_id TEXT,
  annotation TEXT,
  intake_id INTEGER NOT NULL
) STRICT;
CREATE INDEX passage_by_position ON passage (document_id, position);

-- As `occurrence_text`, but with a sentence once for all of its words.
CREATE VIRTUAL TABLE passage_text USING fts5(text, content='', contentless_delete=1);

-- A document's word has its text in a passage, and its own three columns of text are empty.
ALTER TABLE occurrence ADD COLUMN passage_id INTEGER;
ALTER TABLE occurrence ADD COLUMN word_index INTEGER;

-- Derived, and one row: the sum of `progress`, which a text's spellings are too many to add up at every key.
CREATE TABLE total_progress AS
SELECT coalesce(sum(occurrences > 0), 0) AS homographs, coalesce(sum(occurrences), 0) AS occurrences, coalesce(sum(disputed), 0) AS disputed,
  coalesce(sum(disputes_left), 0) AS disputes_left, coalesce(sum(decided), 0) AS decided,
  coalesce(sum(corrected), 0) AS corrected, coalesce(sum(flagged), 0) AS flagged, total(errors_left) AS errors_left,
  coalesce(sum(unsynced), 0) AS unsynced, total(errors_suspected) AS errors_suspected,
  coalesce(sum(conflicts), 0) AS conflicts
FROM progress;

CREATE TRIGGER progress_added AFTER INSERT ON progress
BEGIN UPDATE total_progress SET
  homographs = homographs + (new.occurrences > 0),
  occurrences = occurrences + new.occurrences, disputed = disputed + new.disputed,
  disputes_left = disputes_left + new.disputes_left, decided = decided + new.decided,
  corrected = corrected + new.corrected, flagged = flagged + new.flagged, errors_left = errors_left + new.errors_left,
  unsynced = unsynced + new.unsynced, errors_suspected = errors_suspected + new.errors_suspected,
  conflicts = conflicts + new.conflicts;
END;

CREATE TRIGGER progress_removed AFTER DELETE ON progress
BEGIN UPDATE total_progress SET
  homographs = homographs - (old.occurrences > 0),
  occurrences = occurrences - old.occurrences, disputed = disputed - old.disputed,
  disputes_left = disputes_left - old.disputes_left, decided = decided - old.decided,
  corrected = corrected - old.corrected, flagged = flagged - old.flagged, errors_left = errors_left - old.errors_left,
  unsynced = unsynced - old.unsynced, errors_suspected = errors_suspected - old.errors_suspected,
  conflicts = conflicts - old.conflicts;
END;

CREATE TRIGGER progress_changed AFTER UPDATE ON progress
BEGIN UPDATE total_progress SET
  homographs = homographs - (old.occurrences > 0) + (new.occurrences > 0),
  occurrences = occurrences - old.occurrences + new.occurrences, disputed = disputed - old.disputed + new.disputed,
  disputes_left = disputes_left - old.disputes_left + new.disputes_left, decided = decided - old.decided + new.decided,
  corrected = corrected - old.corrected + new.corrected, flagged = flagged - old.flagged + new.flagged,
  errors_left = errors_left - old.errors_left + new.errors_left, unsynced = unsynced - old.unsynced + new.unsynced,
  errors_suspected = errors_suspected - old.errors_suspected + new.errors_suspected,
  conflicts = conflicts - old.conflicts + new.conflicts;
END;

-- The spellings with the most errors expected, and the latest decisions on any of them.
CREATE INDEX progress_by_errors ON progress (errors_left DESC);
CREATE INDEX all_latest_decisions ON assessment (decided_at) WHERE decided_at IS NOT NULL;

-- The word at which reading in the text's order stopped. `text_filter` is null once the expert went on in another order.
ALTER TABLE bookmark ADD COLUMN text_place TEXT;
ALTER TABLE bookmark ADD COLUMN text_filter TEXT;

-- Derived, and one row at most: the model of risk in documents. Each column is JSON. `basis` is what it was fitted to.
CREATE TABLE pooled_fit (
  basis TEXT NOT NULL,
  reliability TEXT NOT NULL,
  model TEXT NOT NULL
) STRICT;

-- Derived: the words whose risk decisions may move, which are a small part of all. `prior` is the risk before any
-- decision, and `risk` adds the decisions on the word's own spelling. `rival` and `favoured` are the likeliest other
-- readings, likewise. `kinds` ties the word to those of other spellings. `moved` says that its assessment may have
-- another risk than `risk`.
CREATE TABLE doubt (
  occurrence_id INTEGER PRIMARY KEY REFERENCES occurrence ON DELETE CASCADE,
  homograph_id INTEGER NOT NULL,
  prior REAL NOT NULL,
  rival INTEGER,
  kinds TEXT,
  risk REAL NOT NULL,
  favoured INTEGER,
  moved INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX doubt_by_homograph ON doubt (homograph_id);
CREATE INDEX doubt_by_risk ON doubt (risk DESC) WHERE kinds IS NOT NULL;
CREATE INDEX moved_doubts ON doubt (moved) WHERE moved;

-- A file of a diacritizer's or a parser's output that came before any gold. It votes, under its own import's stamp, on
-- the words of each later import.
CREATE TABLE kept_output (
  intake_id INTEGER NOT NULL REFERENCES intake ON DELETE CASCADE,
  source TEXT NOT NULL,
  kind TEXT NOT NULL,
  path TEXT NOT NULL,
  text TEXT NOT NULL
) STRICT;
