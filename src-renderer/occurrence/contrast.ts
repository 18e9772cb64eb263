export interface ContrastedLetter {
  /** The letter with all of its marks. */
  text: string;
  /** The letter with only those marks that every sibling has too. */
  shared: string;
  differs: boolean;
}

const splitLetters = (form: string): string[] => form.match(/\P{M}\p{M}*/gu) ?? [];

/** The sibling's letter opposite each of the form's, stepping over a plene letter that only one of them has. */
function align(letters: string[], sibling: string[]): string[] {
  let next = 0;
  return letters.map((letter, index) => {
    const isMatch = (): boolean => sibling[next]?.[0] === letter[0];
    while (!isMatch() && sibling.length - next > letters.length - index) next++;
    return isMatch() || sibling.length - next === letters.length - index ? (sibling[next++] ?? '') : '';
  });
}

/** Where a pointed form differs from any of its siblings. */
export function contrast(form: string, siblings: string[]): ContrastedLetter[] {
  const letters = splitLetters(form);
  const aligned = siblings.map((sibling) => align(letters, splitLetters(sibling)));
  return letters.map((text, index) => {
    const opposite = aligned.map((sibling) => sibling[index] ?? '');
    const shared = text.replace(/\p{M}/gu, (mark) =>
      opposite.every((other) => other.includes(mark)) ? mark : '',
    );
    return { text, shared, differs: opposite.some((other) => other !== text) };
  });
}

/** The other forms that differ from this one in the fewest letters: those that it is most easily taken for. */
export function findNearest(form: string, forms: string[]): string[] {
  const differing = (a: string, b: string): number =>
    contrast(a, [b]).filter(({ differs }) => differs).length;
  // Both ways, since a plene letter shows only from the side that has it.
  const distance = (other: string): number => Math.max(differing(form, other), differing(other, form));
  const others = forms.filter((other) => other !== form);
  const least = Math.min(...others.map(distance));
  return others.filter((other) => distance(other) === least);
}
