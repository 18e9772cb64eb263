/** An occurrence's row in this file. Unlike its id, it means nothing in another copy. */
export type Key = number;

/** The occurrences that a query is about. */
export type Scope = { homograph: string } | { keys: readonly Key[] };

export const HOMOGRAPH_ID = '(SELECT id FROM homograph WHERE form = ?)';

/** A subquery for the scope's keys, and its one parameter. */
export function keysIn(scope: Scope): [sql: string, parameter: string] {
  return 'homograph' in scope
    ? [`(SELECT id FROM occurrences WHERE homograph_id = ${HOMOGRAPH_ID})`, scope.homograph]
    : ['(SELECT value FROM json_each(?))', JSON.stringify(scope.keys)];
}
