// Compares pointings of one spelling, letter by letter.
import { HOLAM, PATAH, QAMATS, SEGOL, SHEVA, TSERE } from '../../hebrew/letters.ts';
import { isAmong, listLetters, listPointingFaults } from '../../hebrew/pointing-faults.ts';
import { toPointingKey } from '../../hebrew/pointing-key.ts';
import { memoize } from '../../util/memoize.ts';
import type { Comparison, Difference } from './comparison.ts';

const LETTER_CLASSES = ['אחער', 'בכפך', 'גדת', 'ה', 'ו', 'י'];
const classify = (base: string): string => LETTER_CLASSES.find((letters) => letters.includes(base)) ?? '';

/** Three slots for each letter: its vowel, its dagesh and its dot. Each has a general trait and a specific one. */
const listSlots = memoize((key): string[][] => {
  const letters = listLetters(key);
  return letters.flatMap((letter, at) => {
    const { base, vowel, dagesh, dot } = letter;
    const next = letters[at + 1];
    const place = `${classify(base)} ${at === 0 ? 'first' : next ? 'inner' : 'last'}`;
    const isShuruq = base === 'ו' && dagesh !== '' && vowel === '';
    const [sound, doubling] = isShuruq ? ['shuruq', ''] : [vowel, dagesh];
    return [
      [`vowel ${sound}`, `vowel ${sound} ${place} ${isAmong(next, 'אוי') ? next?.base : ''}`],
      [`dagesh ${doubling}`, `dagesh ${doubling} ${place}${vowel === SHEVA ? ' sheva' : ''}`],
      base === 'ש' ? [`dot ${dot}`] : [],
    ];
  });
}, 5000);

function listDifferences(from: string, to: string): Difference[] {
  const others = listSlots(to);
  return listSlots(from).flatMap((traits, slot) =>
    traits[0] === others[slot]?.[0]
      ? []
      : [traits.map((trait, level) => [trait, others[slot]?.[level] ?? null] as const)],
  );
}

const SOUNDS: Record<string, string> = {
  [QAMATS]: PATAH,
  '\u05B2': PATAH,
  [TSERE]: SEGOL,
  '\u05B1': SEGOL,
  '\u05B3': HOLAM,
  [SHEVA]: '',
};

/** As a speaker of today says it, who hears a dagesh only in ב, כ and פ. */
const pronounce = (key: string): string =>
  listLetters(key)
    .map(({ base, vowel, dagesh, dot }) => {
      const isHeard = 'בכפ'.includes(base) || (base === 'ו' && !vowel);
      return `${base}${SOUNDS[vowel] ?? vowel}${isHeard ? dagesh : ''}${dot}`;
    })
    .join('');

export const POINTINGS: Comparison = {
  toKey: toPointingKey,
  listTraits: (key) => listSlots(key).flat(),
  listDifferences,
  areConfusable: (a, b) => pronounce(a) === pronounce(b),
  listFaults: listPointingFaults,
};
