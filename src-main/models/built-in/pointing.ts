import { DAGESH, HIRIQ, HOLAM, QAMATS, QUBUTS, TSERE } from '../../hebrew/letters.ts';

// Mirrors `parse_sounds` in training/pointing.py.

const HOLAM_FOR_VAV = '\u05BA';
const SIN_DOT = '\u05C2';
const QAMATS_QATAN = '\u05C7';

const LETTER = /([א-ת])([\u0591-\u05C7]*)/g;
const VOWEL = /[\u05B0-\u05BB]/;

export interface Sound {
  consonant: string;
  dagesh: string;
  vowel: string;
}

/** Vowel letters fold into the consonant before them, so that אֹכֶל and אוֹכֶל come out the same. */
export function parseSounds(form: string): Sound[] {
  const regular = form.normalize('NFD').replaceAll(HOLAM_FOR_VAV, HOLAM).replaceAll(QAMATS_QATAN, QAMATS);
  const letters = [...regular.matchAll(LETTER)];
  const sounds: Sound[] = [];
  for (const [index, [, letter = '', marks = '']] of letters.entries()) {
    const vowel = VOWEL.exec(marks)?.[0] ?? '';
    const dagesh = marks.includes(DAGESH) ? DAGESH : '';
    const last = sounds.at(-1);
    if (last) {
      if (letter === 'ו' && !last.vowel && [HOLAM, DAGESH].includes(dagesh + vowel)) {
        last.vowel = vowel || QUBUTS;
        continue;
      }
      if (!dagesh && !vowel && isVowelLetter(letter, last, index === letters.length - 1)) continue;
    }
    // Writers disagree about the dagesh of a first letter, a vav and a yod.
    const reliable = last && !'וי'.includes(letter);
    const consonant = marks.includes(SIN_DOT) ? letter + SIN_DOT : letter;
    sounds.push({ consonant, dagesh: reliable ? dagesh : '', vowel });
  }
  return sounds;
}

function isVowelLetter(letter: string, last: Sound, endsWord: boolean): boolean {
  if (letter === 'ו') return last.consonant === 'ו' || last.vowel === HOLAM || last.vowel === QUBUTS;
  if (letter !== 'י') return false;
  return last.vowel === HIRIQ || (!endsWord && (last.consonant === 'י' || last.vowel === TSERE));
}
