// A gold file: one sentence a line, the target between two marks.
import { fitsHomograph } from '../../hebrew/pointing.ts';
import { isPointed, stripInvisibles } from '../../hebrew/points.ts';
import { TARGET_MARK, parseMarked, type Sentence } from '../../hebrew/sentence.ts';
import { foldWord } from '../../hebrew/words.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { openInput, type InputFile } from '../input.ts';
import { checkLimit, LIMITS } from '../limits.ts';
import { describeLostHebrew } from '../lost-hebrew.ts';
import { isHebrew } from '../names.ts';
import { readText, type TextFile } from '../text.ts';
import { normalizeName, toPointedForm } from './folder.ts';

export interface GoldLine {
  text: string;
  /** Empty on a last line that has none. */
  ending: string;
}

export interface GoldFile extends TextFile {
  path: string;
  /** In NFC, however the file's name is normalized. */
  pointed: string;
  /** A blank line has no sentence. */
  lines: (GoldLine & { sentence: Sentence | null })[];
}

export function splitLines(text: string): GoldLine[] {
  const lines = text.matchAll(/(?=[^])([^\r\n]*)(\r\n|\n|\r|$)/g);
  return Array.from(lines, ([, line = '', ending = '']) => ({ text: line, ending }));
}

/** Numbers lines from 1 as `grep -n` does: a lone CR ends none, unless the file has no LF at all. */
export function numberLines<Line extends GoldLine>(lines: readonly Line[]): [number, Line][] {
  const hasFeeds = lines.some(({ ending }) => ending.endsWith('\n'));
  let number = 1;
  return lines.map((line) => [hasFeeds && line.ending === '\r' ? number : number++, line]);
}

export function joinLines(lines: readonly GoldLine[]): string {
  return lines.map(({ text, ending }) => text + ending).join('');
}

/** Counts lines before they are split, since millions of empty lines would exhaust the memory. */
function checkLineCount(path: string, text: string): void {
  if (text.length <= LIMITS.homographLines) return;
  const ends = /\r\n?|\n/g;
  for (let count = 1; ends.test(text); count++) checkLimit('homographLines', count, path);
}

export function readGoldFile(path: string, homograph: string, input: InputFile = openInput(path)): GoldFile {
  const file = readText(input);
  checkLineCount(path, file.text);
  const pointed = toPointedForm(path);
  const goodTargets = new Set([homograph]);

  function createRefusal(line: number, symptom: string): InputError {
    const texts = splitLines(file.text).map(({ text }) => text);
    return new InputError(path, line, describeLostHebrew(texts, line) ?? symptom);
  }

  const lines = splitLines(file.text).map(({ text, ending }, index) => {
    checkLimit('sentenceCharacters', text.length, path, index + 1);
    const sentence = parseMarked(text);
    if (!sentence && stripInvisibles(text).trim() !== '') {
      const marks = text.split(TARGET_MARK).length - 1;
      const cause = say`the target must stand between two ${TARGET_MARK} marks, and this line has ${marks || say`none`}`;
      throw createRefusal(index + 1, cause);
    }
    if (sentence && !goodTargets.has(sentence.target)) {
      const target = normalizeName(sentence.target);
      // Only points can show that a plene letter was left out. In other scripts, case may differ.
      const mayDiffer = isPointed(target) || !isHebrew(homograph);
      const isSame = [homograph, pointed].map(foldWord).includes(foldWord(target));
      if (!isSame && !(mayDiffer && fitsHomograph(target, homograph)))
        throw createRefusal(index + 1, say`the marked word "${target}" is not ${homograph}`);
      goodTargets.add(sentence.target);
    }
    return { text, ending, sentence };
  });
  return { ...file, path, pointed, lines };
}
