/** By the script of most words. `dir="auto"` goes by the first, and English text here often opens with a Hebrew word. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  const words = (script: RegExp): number => text.split(/\s+/).filter((word) => script.test(word)).length;
  return words(/\p{Script=Hebrew}/u) > words(/\p{Script=Latin}/u) ? 'rtl' : 'ltr';
}
