// Pointing a word whose letters must stay as they are, though they may be more or fewer than its pointed form has.
import { alignMarks, insertMarks } from './align-marks.ts';
import { DAGESH, HOLAM, QAMATS, QUBUTS } from './letters.ts';
import { fitsHomograph } from './pointing.ts';
import { unpoint } from './points.ts';

/** A holam, a qubuts or a qamats qatan before a bare vav. After a qamats, a last or doubled vav is a consonant: תָּו, מָווֶת. */
const VOWEL_BEFORE_VAV =
  /(?:([\u05B9\u05BB\u05B3\u05C7])|(?<!ו)\u05B8(?=\p{M}*['"]?ו['"]?[^\p{M}ו'"]))(\p{M}*['"]?)(?<!ו\u05B9)ו(?!\p{M})/gu;
/** The consonant vav of הֹוֶוה, whose bare twin is the vowel letter of הוֹוֶה. */
const BEFORE_DOUBLED_VAV = /(?<=[^ו][\u05B9\u05BB]\p{M}*)ו([\u05B0-\u05B8]\u05BC?)ו(?!\p{M})/gu;
/** A vowel before a vav that has it too. */
const VOWEL_TWICE =
  /\u05B9(?<!ו.)(?=\p{M}*ו\u05B9)|\u05BB(?=\p{M}*ו\u05BC(?!\p{M}))|[\u05B3\u05B8\u05C7](?=\p{M}*ו\u05B9\P{M}[\u05B0\u05B3])/gu;

/** Writes אֹוכֶל as אוֹכֶל, כֻּולָּם as כּוּלָּם and תָּוכְנִית as תּוֹכְנִית. The word must be in NFC. */
export function moveVowelsOntoVavs(word: string): string {
  return word
    .replace(BEFORE_DOUBLED_VAV, 'וו$1')
    .replace(VOWEL_BEFORE_VAV, (_, vowel, rest) => `${rest}ו${vowel === QUBUTS ? DAGESH : HOLAM}`)
    .replace(VOWEL_TWICE, '');
}

const countTwoVowels = (word: string): number => word.match(/[\u05B0-\u05BB]{2}/g)?.length ?? 0;
const dropQuotes = (word: string): string => word.replace(/['"]/g, '');

/**
 * The spelling with the points of a name, which may have more or fewer plene letters. Null if the name is of another
 * word. Quotation marks are the spelling's.
 */
export function carryPointing(name: string, spelling: string): string | null {
  if (unpoint(name) === spelling) return moveVowelsOntoVavs(name);
  const marks = alignMarks(spelling, name);
  if (!marks || !fitsHomograph(dropQuotes(name), dropQuotes(spelling))) return null;
  const carried = insertMarks(spelling, marks);
  // A consonant vav was taken for a vowel letter, or a vav's vowel has gone to a yod.
  const isGarbled =
    countTwoVowels(carried) > countTwoVowels(name) ||
    (measurePointing(name) === 1 && measurePointing(carried) < 1);
  return isGarbled ? null : moveVowelsOntoVavs(carried);
}

/** Reads each holam in a closed syllable as a qamats qatan, which is what תּוֹכְנִית may mean without its vav. */
export function withQamatsQatan(name: string): string {
  return name.replace(/(?<!ו)\u05B9(?=\p{M}*\P{M}[\u05B0\u05B3])/gu, QAMATS);
}

/** A consonant with no vowel, unless it is last, or its vowel is on a vav, on an alef or in the dot of a shin or sin. */
const MISSING_VOWEL =
  /(?:^[אהוי](?!\u05BC|[וי]\p{M})|[בגדז-טך-ת])[\u05BC\u05C1]*'?(?=[א-ת])(?!ו+[\u05B9\u05BC]|א\u05B9|ש\p{M}*\u05C1)/gu;
const VOWEL = /[\u05B0-\u05BB\u05C7]|ו\u05BC(?!\p{M})/gu;

/** The share of its vowels that a name has: 0 if it is bare, and 1 if it is fully pointed. */
export function measurePointing(name: string): number {
  const present = name.match(VOWEL)?.length ?? 0;
  return present && present / (present + (name.match(MISSING_VOWEL)?.length ?? 0));
}
