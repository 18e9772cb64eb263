// What migrations call, for the work that SQL cannot do.
import type { Database } from 'better-sqlite3';
import { findNeighbours, toSearchText } from '../../hebrew/sentence.ts';
import { identifyOccurrence } from '../occurrence-ids.ts';

export function defineMigrationFunctions(database: Database): void {
  // Null for a text whose id is the same in formats 4 and 5.
  database.function('reidentify', (homograph: string, before: string, after: string) => {
    const { id, formerId, context } = identifyOccurrence(homograph, { before, target: homograph, after });
    if (id === formerId) return null;
    return JSON.stringify({ id, text: toSearchText(context), neighbours: findNeighbours(context) });
  });
}
