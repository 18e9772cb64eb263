/** Joins short facts by dots, and leaves out those that do not apply. */
export function joinFacts(facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}
