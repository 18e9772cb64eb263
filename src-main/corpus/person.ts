import { FROM_GOLD_FOLDER } from './stores/gold-lines.ts';

/** Who made an act. */
export interface Signature {
  /** The name that they went by at the time. */
  who: string;
  /** The random id in their settings. Entries from before format 4 have none. */
  whoId?: string | undefined;
}

export interface Person extends Signature {
  /** Their earlier names, by which they are known in entries that have no id. */
  formerNames?: readonly string[];
  /** Their account's name. It is the default name, so people on other computers may have signed with it too. */
  systemUser?: string;
}

export const namesOf = ({ who, formerNames = [] }: Person): string[] => [who, ...formerNames];

/** Compares ids, or names where the act has no id. The default name proves nothing on an act from another copy. */
export function isSignedBy(
  person: Person,
  { who, whoId, how, isMerged }: Signature & { how: string; isMerged?: boolean },
): boolean {
  if (whoId !== undefined) return whoId === person.whoId;
  return (
    how !== FROM_GOLD_FOLDER && namesOf(person).includes(who) && !(isMerged && who === person.systemUser)
  );
}
