// Made-up words of three letters, each of which can be pointed in a few regular ways.
const LETTERS = [...'זטלסק'];
export const ROOTS = LETTERS.flatMap((a) => LETTERS.flatMap((b) => LETTERS.map((c) => a + b + c)));

const point = (first, second) => (root) => `${root[0]}${first}${root[1]}${second}${root[2]}`.normalize();
export const qatal = point('\u05B8', '\u05B7');
/** It sounds like `qatal`. */
export const qatalLong = point('\u05B8', '\u05B8');
export const qittel = point('\u05B4', '\u05B5\u05BC');
export const qitel = point('\u05B4', '\u05B5');
export const qetel = point('\u05B6', '\u05B6');
