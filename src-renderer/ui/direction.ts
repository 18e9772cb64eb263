/**
 * The direction of most words. `dir="auto"` goes by the first, and English text here often opens with a Hebrew
 * word.
 */
export function directionOf(text: string): 'ltr' | 'rtl' {
  const words = (script: RegExp): number => text.split(/\s+/).filter((word) => script.test(word)).length;
  return words(/\p{Script=Hebrew}/u) > words(/\p{Script=Latin}/u) ? 'rtl' : 'ltr';
}

function buildRunPattern(foreign: string, own: string): RegExp {
  const word = String.raw`\p{Script=${foreign}}[\p{Script=${foreign}}\p{M}]*(?:["'’-]\p{Script=${foreign}}[\p{Script=${foreign}}\p{M}]*)*`;
  const quotation = String.raw`(?<=(?:^|[\s(])["“„])\p{Script=${foreign}}[^\p{Script=${own}}"”]*(?=["”](?!\p{L}))`;
  return new RegExp(`(${quotation}|${word}(?: ${word})*)`, 'u');
}

const FOREIGN = { ltr: buildRunPattern('Hebrew', 'Latin'), rtl: buildRunPattern('Latin', 'Hebrew') };

/**
 * Cuts a line so that every second piece is a phrase or a quotation in the other script. Left to itself,
 * a list of Hebrew words in an English line runs backwards, commas and all.
 */
export function splitByScript(line: string): string[] {
  return line.split(FOREIGN[directionOf(line)]);
}
