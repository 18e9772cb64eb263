// Defects that can be planted in the process under trial, to show that the harness would find them.
import fs from 'node:fs';
import { Connection } from '../../src-main/corpus/file/connection.ts';
import { wrap } from './wrap.ts';

export const FAULTS = {
  /** A gold file is written where it stands, line by line, and not replaced by its draft. */
  'in-place': (): void =>
    wrap(fs, 'renameSync', (_, [draft, destination]) => {
      const lines = fs.readFileSync(draft, 'utf8').split(/^/m);
      fs.unlinkSync(draft);
      lines.forEach((line, index) => fs.writeFileSync(destination, line, { flag: index === 0 ? 'w' : 'a' }));
    }),

  /** A decision is acknowledged before its commit, which comes with the next decision's. */
  'late-commit': (): void => {
    let writes = 0;
    wrap(Connection.prototype, 'write', (write, _, db) => {
      if (!db.path.endsWith('.magiah')) return write();
      if (!db.database.inTransaction) db.run('BEGIN IMMEDIATE');
      const result = write();
      if (++writes % 2 === 0) db.run('COMMIT');
      return result;
    });
  },

  /** A job's rows are seen as they are written. */
  'early-publishing': (): void =>
    wrap(Connection.prototype, 'writeInChunks', (write, _, db) => {
      db.run('UPDATE intake SET published = 1');
      write();
    }),
};

export type Fault = keyof typeof FAULTS;
