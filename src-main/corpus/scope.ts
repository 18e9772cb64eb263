/** An occurrence's SQLite rowid in this file. Unlike its id, which is a hash, it means nothing in another copy. */
export type OccurrenceKey = number;

/** The occurrences that a query is about. Those that went with a withdrawn import are left out, unless asked for. */
export type Scope = { homograph: string; withWithdrawn?: true } | { keys: readonly OccurrenceKey[] };

export const HOMOGRAPH_ID = '(SELECT id FROM homograph WHERE form = ?)';

/**
 * A parameter that the planner cannot see. SQLite prepares a statement again at every call if a bare one is a limit,
 * or is compared with a column that a partial index tests.
 */
export const OPAQUE_PARAMETER = '(SELECT ?)';

/** A subquery for the scope's keys, and its one parameter. */
export function selectKeys(scope: Scope): [sql: string, parameter: string] {
  if ('keys' in scope) return ['(SELECT value FROM json_each(?))', JSON.stringify(scope.keys)];
  const source = scope.withWithdrawn
    ? 'occurrence WHERE intake_id <= (SELECT * FROM horizon) AND'
    : 'occurrences WHERE';
  return [`(SELECT id FROM ${source} homograph_id = ${HOMOGRAPH_ID})`, scope.homograph];
}

/** A piece of SQL, and its parameters. */
export type Sql = [sql: string, ...parameters: unknown[]];

export function joinSql(pieces: readonly Sql[], separator: string): Sql {
  return [pieces.map(([sql]) => sql).join(separator), ...pieces.flatMap(([, ...parameters]) => parameters)];
}
