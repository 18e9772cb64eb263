import { toFormerWord } from './former-text.ts';
import { foldWord, toBareWord } from './words.ts';

/** Finds a homograph however a word is pointed or typed. A homograph keeps the spelling in which it first came. */
export class HomographIndex {
  readonly #byFoldedForm = new Map<string, Set<string>>();

  constructor(forms: Iterable<string>) {
    for (const form of forms) this.add(form);
  }

  add(form: string): void {
    const folded = foldWord(form);
    this.#byFoldedForm.set(folded, (this.#byFoldedForm.get(folded) ?? new Set<string>()).add(form));
  }

  /** The word's homographs, the closest in spelling first. Only corpora from before format 5 have several: twins. */
  find(word: string): string[] {
    const forms = this.#byFoldedForm.get(foldWord(word)) ?? new Set<string>();
    return [...new Set([toFormerWord(word), toBareWord(word), ...forms])].filter((form) => forms.has(form));
  }

  /** The word's homograph. If there is none, the word's letters become it. */
  resolve(word: string): string {
    const [form = toBareWord(word)] = this.find(word);
    this.add(form);
    return form;
  }
}
