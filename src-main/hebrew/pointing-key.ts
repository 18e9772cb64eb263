// Which pointings of one spelling in running text are one analysis.

/** Cantillation, meteg, rafe and the Masoretic dots. */
const ORNAMENTS = /[\u0591-\u05AF\u05BD\u05BF\u05C4\u05C5]/g;

/** The name that a pointed word gives to a new analysis. */
export function toPointingName(word: string): string {
  return word.normalize().replace(ORNAMENTS, '');
}

/** The same for pointings that differ only by convention. Both must have the same letters. */
export function toPointingKey(word: string): string {
  return toPointingName(word).replaceAll('\u05C7', '\u05B8').replaceAll('\u05BA', '\u05B9').normalize();
}
