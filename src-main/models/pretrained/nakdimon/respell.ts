import {
  DAGESH,
  HOLAM,
  isVavOrYod,
  type Letter,
  parseLetters,
  mayBeQamatsQatan,
  QUBUTS,
  vowelOfVav,
} from '../../../hebrew/letters.ts';

/** A form's marks on the letters of the word as the sentence spells it: אֹכֶל on אוכל is אוֹכֶל. */
export function respell(form: string, word: string): Letter[] {
  const left = parseLetters(form);
  const bases = parseLetters(word).map(({ base }) => base);
  const spelled: Letter[] = [];
  for (const [index, base] of bases.entries()) {
    const previous = spelled.at(-1);
    // A vav or yod that only the form has.
    while (left[0] && left[0].base !== base && isVavOrYod(left[0]) && !bases.includes(left[0].base, index)) {
      const vowel = vowelOfVav(left.shift());
      if (previous && vowel) previous.vowel = vowel;
    }
    const letter = { base, vowel: '', dagesh: '', dot: '' };
    if (left[0]?.base === base || !isVavOrYod(letter)) Object.assign(letter, left.shift(), { base });
    else if (base === 'ו' && previous) moveVowel(previous, letter, left[0]);
    spelled.push(letter);
  }
  return spelled;
}

/** Plene spelling writes "o" and "u" on a vav of their own. */
function moveVowel(consonant: Letter, vav: Letter, next: Letter | undefined): void {
  if (consonant.vowel === QUBUTS) vav.dagesh = DAGESH;
  else if (consonant.vowel === HOLAM || mayBeQamatsQatan(consonant, next)) vav.vowel = HOLAM;
  else return;
  consonant.vowel = '';
}
