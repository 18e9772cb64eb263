export interface ContrastedLetter {
  /** The letter with all of its marks. */
  text: string;
  /** The letter with only those marks that every sibling has too. */
  shared: string;
  differs: boolean;
}

const lettersOf = (form: string): string[] => form.match(/\P{M}\p{M}*/gu) ?? [];

/** The sibling's letter opposite each of the form's, stepping over a plene letter that only one of them has. */
function align(letters: string[], sibling: string[]): string[] {
  let next = 0;
  return letters.map((letter, index) => {
    const isMatch = (): boolean => sibling[next]?.[0] === letter[0];
    while (!isMatch() && sibling.length - next > letters.length - index) next++;
    return isMatch() || sibling.length - next === letters.length - index ? (sibling[next++] ?? '') : '';
  });
}

/** Where a pointed form differs from the other analyses of its homograph. */
export function contrast(form: string, siblings: string[]): ContrastedLetter[] {
  const letters = lettersOf(form);
  const aligned = siblings.map((sibling) => align(letters, lettersOf(sibling)));
  return letters.map((text, index) => {
    const opposite = aligned.map((sibling) => sibling[index] ?? '');
    const shared = text.replace(/\p{M}/gu, (mark) =>
      opposite.every((other) => other.includes(mark)) ? mark : '',
    );
    return { text, shared, differs: opposite.some((other) => other !== text) };
  });
}
