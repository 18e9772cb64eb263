import { isPointed } from '../../hebrew/points.ts';
import { TARGET_MARK, parseMarked } from '../../hebrew/sentence.ts';
import type { Role } from '../annotations/interpretation.ts';
import { parseName, splitName } from '../annotations/name-words.ts';
import { normalizeCell } from '../cells.ts';
import { LIMITS } from '../limits.ts';
import type { Row } from './table.ts';

/** How far down a header may stand, under titles and instructions. */
export const HEADER_SEARCH_ROWS = 50;
const LONGEST_HEADING = 200;

/** Each role's names, the plain one first. */
const NAMES: Record<Role, string> = {
  sentence:
    'sentence, sentences, text, context, example, sentence text, משפט, המשפט, משפטים, טקסט, הקשר, דוגמה',
  label:
    'label, labels, tag, analysis, reading, answer, annotation, choice, vote, pointed, pointed form, vocalization, ' +
    'wordid, word id, nikud, niqqud, תיוג, התיוג, תווית, תוית, תג, ניתוח, קריאה, תשובה, בחירה, ניקוד, צורה מנוקדת',
  tagger:
    'tagger, annotator, rater, coder, labeler, labeller, worker, user, username, student, name, tagged by, ' +
    'tagger name, tagger id, annotator name, annotator id, worker id, user name, user id, labeled by, labelled by, ' +
    'annotated by, student name, student id, full name, your name, what is your name, student number, respondent, email, e mail, email address, ' +
    'מתייג, מתיג, מתייגת, מתייג ת, המתייג, המתייגת, שם המתייג, שם המתייגת, שם מתייג, שם, משתמש, סטודנט, ' +
    'שמך, מה שמך, מספר סטודנט, ת ז, תעודת זהות, שם משתמש, שם מלא, שם הסטודנט, אימייל, מייל, כתובת אימייל, כתובת מייל, דוא ל, כתובת דוא ל, דואר אלקטרוני',
  word: 'word, homograph, target, target word, token, מילה, מלה, המילה, הומוגרף, מילת היעד, מילת יעד, מילת המטרה',
  start: 'start, begin, offset, start offset, start index, start char, char start, התחלה, תחילה, היסט',
  end: 'end, end offset, end index, end char, char end, סוף, סיום',
  time: 'time, timestamp, date, updated, updated at, created at, completion time, submitted at, חותמת זמן, זמן, תאריך, שעת השלמה',
};

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(', ').map((name) => [name, role as Role] as const),
  ),
);

export function roleOf(heading: string): Role | undefined {
  return ROLES.get(splitName(heading).join(' '));
}

/** Whether the sheet is Magiah's errata, which hold decisions and no one's votes. */
export function isErrata({ cells }: Row): boolean {
  return ['id', 'was', 'label'].every((name) =>
    cells.some((cell) => normalizeCell(cell).toLowerCase() === name),
  );
}

/** The headings that tell Magiah's export from a tagger's sheet. */
export const EXPORT_HEADINGS = ['reviewed', 'id', 'homograph', 'excluded', 'expert', 'risk', 'flagged'];

/** Whether the sheet is Magiah's export, perhaps less a few columns. */
export function isExport({ cells }: Row): boolean {
  const has = (name: string) => cells.some((cell) => normalizeCell(cell).toLowerCase() === name);
  return has('reviewed') && EXPORT_HEADINGS.filter(has).length >= 3;
}

export function glossColumnOf(heading: string): 'homograph' | 'analysis' | 'gloss' | 'guideline' | undefined {
  if (/^(gloss(es)?|meaning|definition|ה?פי?רוש|ה?משמעות):?$/i.test(normalizeCell(heading))) return 'gloss';
  if (/^(guidelines?|ה?הנחי(י?ה|ות)):?$/i.test(normalizeCell(heading))) return 'guideline';
  const role = roleOf(heading);
  if (role === 'word') return 'homograph';
  return role === 'label' ? 'analysis' : undefined;
}

export function isGlossesHeader({ cells }: Row): boolean {
  const columns = new Set(cells.map(glossColumnOf));
  return (
    (columns.has('analysis') && columns.has('gloss')) ||
    (columns.has('homograph') && columns.has('guideline'))
  );
}

/** False for a heading that certainly is over something else, such as "id" or "notes". */
export function mayHoldAnswers(heading: string): boolean {
  const role = roleOf(heading);
  const { own, kinds } = parseName(heading);
  return role ? role === 'label' : own.length > 0 || kinds.has('answer');
}

export function isPlainName(heading: string): boolean {
  return Object.hasOwn(NAMES, splitName(heading).join(' '));
}

/** The tagger of a heading such as `label_dana` or `Dana (תיוג)`. `label 2` names nobody, so it stays whole. */
export function extractTagger(heading: string): string | null {
  const whole = normalizeCell(heading);
  const parts = whole.split(/[\s_:()]+|\s*[-–.]\s*/).filter(Boolean);
  const rest = parts.filter((part) => roleOf(part) !== 'label');
  if (rest.length === parts.length) return null;
  return rest.some((part) => /\p{L}/u.test(part)) ? rest.join(' ') : whole;
}

export const hasTargetMark = ({ cells }: Row): boolean => cells.some((cell) => cell.includes(TARGET_MARK));

/**
 * Among the rows that name a sentence column, the first with the most known headings. Failing that, the row most
 * like a header, so that the user can assign its columns.
 */
export function findHeader<R extends Row>(rows: readonly R[]): R | undefined {
  const countFilled = ({ cells }: Row) => cells.filter(normalizeCell).length;
  const scored = rows
    .filter(({ cells }) => cells.length <= LIMITS.columns && cells.some(normalizeCell))
    .map((row) => {
      const roles = row.cells.map((cell) => (cell.length > LONGEST_HEADING ? undefined : roleOf(cell)));
      // Distinct roles are counted, since a data row may repeat הקשר, which is both a heading and a homograph.
      return { row, hasSentence: roles.includes('sentence'), named: new Set(roles.filter(Boolean)).size };
    });
  // Prose is full of separators, so a row of data may have more cells than its header.
  const firstData = rows.find(hasTargetMark)?.line ?? Infinity;
  // Under a header of words and their analyses, a row for הקשר is data, though it names a sentence column.
  const wordList = scored.find(({ hasSentence, named }) => !hasSentence && named >= 2)?.row;
  const wordColumn = wordList?.cells.findIndex((cell) => roleOf(cell) === 'word') ?? -1;
  const isListed = ({ line, cells }: Row, named: number): boolean =>
    wordList !== undefined &&
    line > wordList.line &&
    named === 1 &&
    roleOf(cells[wordColumn] ?? '') === 'sentence' &&
    firstData === Infinity;
  const withSentence = scored.filter(({ row, hasSentence, named }) => hasSentence && !isListed(row, named));
  const above = scored.filter(({ row }) => row.line < firstData);
  const unmarked = withSentence.filter(({ row }) => !row.cells.some(parseMarked));
  const candidates = [unmarked, withSentence, above, scored].find(({ length }) => length > 0) ?? [];
  return candidates.sort((a, b) => b.named - a.named || countFilled(b.row) - countFilled(a.row))[0]?.row;
}

/** Several cells, one of which heads the sentences. A pointed cell is a word of running text. */
export function isSheetHeader(headings: readonly string[]): boolean {
  return headings.length > 1 && headings.some((cell) => !isPointed(cell) && roleOf(cell) === 'sentence');
}
