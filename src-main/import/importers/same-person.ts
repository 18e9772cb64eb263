import { EXPORTED_LABELS } from '../../concepts/index.ts';
import {
  areRelatedNames,
  dropCopyMarks,
  foldName,
  isAddress,
  namesNobody,
  parseName,
} from '../../formats/annotations/name-words.ts';

const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** Whether two taggers of the same sentences may be one. Two people also agree, so the names must give cause too. */
export function mayBeOnePerson(
  names: readonly [string, string],
  { areAnswersEqual, isFileName }: Record<'areAnswersEqual' | 'isFileName', boolean>,
): boolean {
  if (names.includes(EXPORTED_LABELS)) return false;
  const haveSame = (toPart: (name: string) => string | undefined): boolean => {
    const [ours, theirs] = names.map(toPart);
    return ours !== undefined && ours === theirs;
  };
  if (
    areRelatedNames(...names) ||
    haveSame((name) => foldName(dropCopyMarks(name))) ||
    (!isFileName && haveSame(toSessionOwner))
  )
    return true;
  // One export of a project may have a user's number where another has the address.
  const isNumbered = (name: string) => !isAddress(name) && parseName(name).own.every(isNumber);
  return (
    areAnswersEqual &&
    (names.some(namesNobody) ||
      (names.some(isNumbered) && names.some(isAddress)) ||
      (isFileName && haveSame(dropNumbers)))
  );
}

/** Prodigy puts the dataset's name before the person's. */
function toSessionOwner(name: string): string | undefined {
  const owner = /-(\p{L}{2,})$/u.exec(foldName(name))?.[1];
  return owner === undefined || namesNobody(owner) ? undefined : owner;
}

/** "Dana 1" and "Dana 2" may be versions of one file, where "s1" and "expert 2" are numbered people. */
function dropNumbers(name: string): string | undefined {
  const { own, kinds } = parseName(name);
  const letters = own.filter((word) => !isNumber(word)).join(' ');
  return letters.length < 3 ||
    kinds.has('tagger') ||
    /^(expert|person|reviewer)$/.test(letters) ||
    isAddress(name)
    ? undefined
    : letters;
}
