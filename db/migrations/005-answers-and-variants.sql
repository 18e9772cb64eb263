-- What the user answered to an import's question, which the next file of the same shape then need not ask. `subject` is
-- a JSON array of what was asked about. The latest answer counts, unless its import is withdrawn.
CREATE TABLE import_answer (
  subject TEXT NOT NULL,
  intake_id INTEGER NOT NULL REFERENCES intake ON DELETE CASCADE,
  answer TEXT NOT NULL,
  PRIMARY KEY (subject, intake_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX import_answer_by_intake ON import_answer (intake_id);

-- Variants of typing, such as a Hebrew geresh or a soft hyphen, no longer make another id. Every occurrence keeps its
-- id, and gains the new id of each text that it has had as an alias. Twins stay apart, and the first one gets the alias.
CREATE TEMP TABLE variant AS
WITH texts AS MATERIALIZED (
  SELECT o.id AS occurrence_id, 1 AS is_present, reidentify(form, text_before, text_after) AS new
  FROM occurrence o JOIN homograph ON homograph.id = homograph_id
  UNION ALL
  SELECT occurrence_id, 0, reidentify(form, version.value ->> 'before', version.value ->> 'after')
  FROM log JOIN homograph ON homograph.id = homograph_id, json_each(iif(act = 'text', text, '{}')) AS version
  WHERE act = 'text' AND version.key IN ('was', 'value')
)
SELECT * FROM texts WHERE new IS NOT NULL;

INSERT OR IGNORE INTO occurrence_alias
SELECT new ->> 'id', occurrence_id FROM variant JOIN occurrence ON id = occurrence_id
WHERE intake_id IN (SELECT id FROM intake WHERE published) ORDER BY withdrawn, is_present DESC, hash;
REPLACE INTO occurrence_text (rowid, text) SELECT occurrence_id, new ->> 'text' FROM variant WHERE is_present;
UPDATE occurrence SET word_before = new ->> '$.neighbours.before', word_after = new ->> '$.neighbours.after'
FROM variant WHERE occurrence_id = id AND is_present;
DROP TABLE variant;
