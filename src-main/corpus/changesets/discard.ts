import type { Connection } from '../file/connection.ts';
import type { OccurrenceKey } from '../scope.ts';
import { LINE_STATE_TABLES } from '../stores/gold-lines.ts';

/** Removes what a failed, cancelled or killed job had staged. The caller must hold the job lock. */
export function discardUnpublished(db: Connection): void {
  db.run('DELETE FROM staging');
  const first = db.value<number | null>('SELECT min(id) FROM intake WHERE NOT published');
  if (typeof first !== 'number') return;

  db.write(() => db.run('DELETE FROM log WHERE intake_id >= ?', first));
  for (const table of ['vote', 'occurrence_mention']) {
    db.writeInChunks(
      db.column<OccurrenceKey>(`SELECT DISTINCT occurrence_id FROM ${table} WHERE intake_id >= ?`, first),
      (key) => db.run(`DELETE FROM ${table} WHERE occurrence_id = ? AND intake_id >= ?`, key, first),
    );
  }
  for (const table of LINE_STATE_TABLES)
    db.write(() =>
      db.run(`DELETE FROM ${table} WHERE source_id IN (SELECT id FROM source WHERE intake_id >= ?)`, first),
    );
  const keys = db.column<OccurrenceKey>('SELECT id FROM occurrence WHERE intake_id >= ?', first);
  db.writeInChunks(keys, (key) => db.run('DELETE FROM occurrence_text WHERE rowid = ?', key));
  db.writeInChunks(keys, (key) => db.run('DELETE FROM occurrence_alias WHERE occurrence_id = ?', key));
  db.writeInChunks(keys, (key) => db.run('DELETE FROM occurrence WHERE id = ?', key));
  db.writeInChunks(db.column<number>('SELECT id FROM passage WHERE intake_id >= ?', first), (id) => {
    db.run('DELETE FROM passage_text WHERE rowid = ?', id);
    db.run('DELETE FROM passage WHERE id = ?', id);
  });
  db.write(() => {
    for (const table of ['source', 'intake_reach', 'analysis_mention', 'analysis', 'homograph'])
      db.run(`DELETE FROM ${table} WHERE intake_id >= ?`, first);
    db.run('DELETE FROM intake WHERE id >= ?', first);
  });
}
