// The traces that Hebrew leaves when it is saved in an encoding that lacks it, or is read in the wrong one and saved again.
import { TARGET_MARK } from '../hebrew/sentence.ts';
import { say } from '../i18n/say.ts';

const LINES_SAMPLED = 200;
const CHARACTERS_SAMPLED = 5000;

/** What an encoder writes for a character that it lacks, and a decoder for a byte that it cannot read. */
const LOST = '[?\\uFFFD]';
/** The letters and points of Windows-1255, as Latin-1 shows them. */
const LATIN = '[À-Òà-ú]';
/** The second byte of a character in UTF-8, as a legacy encoding shows it. */
const TRAIL = '[^\\0-\\x7Fא-ת]';

const toPattern = (...traces: string[]): RegExp => new RegExp(traces.join('|'), 'u');

const REPLACED = toPattern(
  // Whole words.
  `(?<![\\p{L}\\p{N}?\\uFFFD])${LOST}{2,} ‡?${LOST}{2}|‡${LOST}{2,}‡|\\uFFFD{4}`,
  // The points alone.
  `(?<![א-ת])[א-ת]ו?${LOST}{1,3}[א-ת]|‡[א-ת]+${LOST}[א-ת?\\uFFFD]*‡`,
  // The marks alone.
  `^(?!.*‡).*(?<![א-ת]{4})${LOST}[א-ת][א-ת\\p{M}]+${LOST}`,
);
const MISREAD = toPattern(
  // UTF-8 as Windows-1252, Windows-1255 or Mac Roman: letters, points and the mark.
  `[×׳◊]${TRAIL}[×Ö׳ײ◊÷]|[×׳◊]${TRAIL}?[×׳◊]${TRAIL}|[א-ת][Öײ][°-¿]|[âג][€\\x80]¡`,
  `(?<!\\p{L})${LATIN}{2,} ‡?${LATIN}{2,}(?!\\p{L})|(?<!\\p{L})${LATIN}{4,}(?!\\p{L})|[‡\\x87]${LATIN}{2,}[‡\\x87]`,
);
const REPLACED_HEADING = new RegExp(`(?:^|[,;\\t|])"?${LOST}{3,}"?(?:$|[,;\\t|])`);

export const showsLostHebrew = (text: string): boolean => REPLACED.test(text) || MISREAD.test(text);

/**
 * The cause and the remedy, if the damage is in the `failedLine` (from 1), in the headings, or in most of the text. Real
 * text has a few such traces, which must not be blamed for another error.
 */
export function describeLostHebrew(lines: Iterable<string>, failedLine: number | null): string | null {
  const opening: string[] = [];
  let [number, failed] = [0, ''];
  for (const line of lines) {
    // JSON may escape all but ASCII.
    const sample = () =>
      line
        .slice(0, CHARACTERS_SAMPLED)
        .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
    if (++number <= LINES_SAMPLED && line.trim()) opening.push(sample());
    if (number === failedLine) failed = sample();
    if (number >= Math.max(LINES_SAMPLED, failedLine ?? 0)) break;
  }
  const [first = ''] = opening;
  if (opening.some((line) => line.includes('\0'))) return null;
  const damaged = opening.filter(showsLostHebrew);
  const intact = opening.filter((line) => /[‡\u0590-\u06FF]/.test(line) && !showsLostHebrew(line));
  const isBlamed = (line: string): boolean =>
    showsLostHebrew(line) && !(line === first && line !== failed && line.includes(TARGET_MARK));
  const evidence =
    [failed, first].find(isBlamed) ?? (damaged.length > intact.length ? damaged[0] : undefined);
  if (evidence !== undefined) return describeDamage(evidence);
  return REPLACED_HEADING.test(first) ? describeDamage(first) : null;
}

export function describeDamage(text: string): string {
  return MISREAD.test(text)
    ? say`the Hebrew was damaged on saving: the file was opened in the wrong encoding, and saved again. Go back to the original, and save it as UTF-8 (in Excel, "CSV UTF-8")`
    : say`the Hebrew was damaged on saving: letters, points or ${TARGET_MARK} marks have become question marks. Go back to the original, and save it as UTF-8 (in Excel, "CSV UTF-8")`;
}
