-- A file of gold in which every word is an occurrence: pointed running text, or a treebank. `file` is relative to the
-- gold's folder. `fingerprint` is a hash of the content that the passages were last brought up to date with.
CREATE TABLE document (
  id INTEGER PRIMARY KEY,
  source_id INTEGER NOT NULL,
  file TEXT NOT NULL,
  format TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  intake_id INTEGER NOT NULL REFERENCES intake ON DELETE CASCADE,
  UNIQUE (source_id, file)
) STRICT;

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
