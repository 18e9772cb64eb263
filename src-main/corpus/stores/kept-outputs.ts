// Diacritizers' and parsers' outputs that came before the gold that they vote on.
import type { ModelOutput, OutputFile, Source } from '../../concepts/index.ts';
import { Store } from '../store.ts';

export class KeptOutputStore extends Store {
  /** Oldest first. Withdrawn ones too, since their imports may be restored. */
  list(): (ModelOutput & { stamp: string; isWithdrawn: boolean })[] {
    const rows = this.db.tuples<[string, number, string, Source['kind'], string, number]>(
      `SELECT stamp, withdrawn, source, k.kind, path, k.rowid FROM kept_output k CROSS JOIN intake ON intake.id = intake_id
       WHERE intake_id <= (SELECT * FROM horizon) ORDER BY stamp, k.rowid`,
    );
    const readText = (id: number) =>
      this.db.value('SELECT text FROM kept_output WHERE rowid = ?', id) as string;
    return Array.from(Map.groupBy(rows, ([stamp]) => stamp).values(), (own) => {
      const [stamp, withdrawn, name, kind] = own[0] as (typeof own)[number];
      const files = own.map(([, , , , path, id]): OutputFile => ({ path, readText: () => readText(id) }));
      return { stamp, isWithdrawn: withdrawn > 0, source: { name, kind }, files };
    });
  }

  add(changesetId: number, { name, kind }: Source, path: string, text: string): void {
    this.db.run('INSERT INTO kept_output VALUES (?, ?, ?, ?, ?)', changesetId, name, kind, path, text);
  }
}
