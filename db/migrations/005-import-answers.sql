-- What the user answered to an import's question, which the next file of the same shape then need not ask. `subject` is
-- a JSON array of what was asked about. The latest answer counts, unless its import is withdrawn.
CREATE TABLE import_answer (
  subject TEXT NOT NULL,
  intake_id INTEGER NOT NULL REFERENCES intake ON DELETE CASCADE,
  answer TEXT NOT NULL,
  PRIMARY KEY (subject, intake_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX import_answer_by_intake ON import_answer (intake_id);
