// The gold folder as a colleague with a text editor sees it. Each sentence starts with its tag, which no edit touches.
import { hash } from 'node:crypto';
import { readTree, writeTree } from '../support/files.ts';
import { ALLOWED_FILE, POSSIBLE_FILE } from '../support/workspace.ts';

/** Those that gold starts with, those that only sheets have, and those that the colleague adds. */
export const [GOLD_TAGS, SHEET_TAGS, NEW_TAGS] = [['g1', 'g2', 'g3', 'g4'], ['t1', 't2'], ['n1']];
export const TAGS = [...GOLD_TAGS, ...SHEET_TAGS, ...NEW_TAGS];

const LETTERS = 'בגדהוזחטיכלמנסעצקת';
const wordFor = (seed) =>
  [...hash('sha256', seed, 'buffer').subarray(0, 5)].map((n) => LETTERS[n % LETTERS.length]).join('');

export function sentenceOf(tag) {
  const words = Array.from({ length: 10 }, (_, n) => wordFor(`${tag} ${n}`));
  return `${tag} ${words.slice(0, 5).join(' ')} ‡אפשר‡ ${words.slice(5).join(' ')}.`;
}

export const tagOf = (text) => text.slice(0, 2);

/** Adds a letter to one of three words, or takes it away again. */
export function withTypo(text, n) {
  const words = text.split(' ');
  words[n + 1] = words[n + 1].endsWith('ש') ? words[n + 1].slice(0, -1) : `${words[n + 1]}ש`;
  return words.join(' ');
}

export class GoldFolder {
  constructor(path) {
    const text = (tags) => tags.map((tag) => `${sentenceOf(tag)}\n`).join('');
    this.path = writeTree(
      { [ALLOWED_FILE]: text(GOLD_TAGS.slice(0, 2)), [POSSIBLE_FILE]: text(GOLD_TAGS.slice(2)) },
      path,
    );
  }

  files() {
    return Object.fromEntries(Object.entries(readTree(this.path)).sort());
  }

  linesOf(tag) {
    return Object.entries(this.files()).flatMap(([file, content]) =>
      content.split('\n').flatMap((text) => (tagOf(text) === tag ? [{ file, text }] : [])),
    );
  }

  /** Adds the line, if it is not there. */
  move(tag, n) {
    const names = Object.keys(this.files());
    const [file, text] = [names[n % names.length], this.linesOf(tag)[0]?.text ?? sentenceOf(tag)];
    this.remove(tag);
    writeTree({ [file]: `${this.files()[file]}${text}\n` }, this.path);
  }

  remove(tag) {
    this.#replace(tag, () => '');
  }

  fixTypo(tag, n) {
    this.#replace(tag, (text) => `${withTypo(text, n)}\n`);
  }

  #replace(tag, edit) {
    for (const { file, text } of this.linesOf(tag))
      writeTree({ [file]: this.files()[file].replace(`${text}\n`, edit(text)) }, this.path);
  }
}
