import { InputError } from '../../errors.ts';
import { unpoint } from '../../hebrew/points.ts';
import { say } from '../../wording/say.ts';
import { type Row, tidy } from './table.ts';

/** How far down a header may stand, under titles and instructions. */
export const HEADER_SEARCH_ROWS = 50;

/** Each role's names, the plain one first. */
const NAMES = {
  sentence:
    'sentence, sentences, text, context, example, sentence text, משפט, המשפט, משפטים, טקסט, הקשר, דוגמה',
  label:
    'label, labels, tag, analysis, reading, answer, annotation, choice, vote, pointed, pointed form, vocalization, ' +
    'nikud, niqqud, תיוג, התיוג, תווית, תוית, תג, ניתוח, קריאה, תשובה, בחירה, ניקוד, צורה מנוקדת',
  tagger:
    'tagger, annotator, rater, coder, labeler, labeller, worker, user, username, student, name, tagged by, ' +
    'tagger name, tagger id, annotator name, annotator id, worker id, user name, user id, ' +
    'מתייג, מתיג, מתייגת, מתייג ת, המתייג, המתייגת, שם המתייג, שם המתייגת, שם מתייג, שם, משתמש, סטודנט',
  word: 'word, homograph, target, target word, token, מילה, מלה, המילה, הומוגרף, מילת היעד, מילת יעד, מילת המטרה',
  start: 'start, begin, offset, start offset, start index, start char, char start, התחלה, תחילה, היסט',
  end: 'end, end offset, end index, end char, char end, סוף, סיום',
  reviewed: 'reviewed',
};
export type Role = keyof typeof NAMES;

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(', ').map((name) => [name, role as Role] as const),
  ),
);

/** A heading with one of these words in it is about the row, and names no tagger. */
const BOOKKEEPING = new Set(
  (
    'id no num number index idx row line item serial note notes comment comments remark remarks date time timestamp ' +
    'created updated source file url page batch genre status confidence difficulty score risk count length ' +
    'position flag flagged excluded suggestion agreement majority consensus unnamed ' +
    'מזהה מס מספר סידורי שורה הערה הערות תאריך שעה זמן מקור קובץ עמוד מנה סוגה סטטוס ביטחון קושי הסכמה רוב'
  ).split(' '),
);

/** `Sentence_ID:` and `sentenceId` are both "sentence id". */
function wordsOfHeading(heading: string): string[] {
  const spaced = unpoint(tidy(heading)).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return spaced.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
}

export function roleOf(heading: string): Role | undefined {
  return ROLES.get(wordsOfHeading(heading).join(' '));
}

export function isPlainName(heading: string): boolean {
  return wordsOfHeading(heading).join(' ') in NAMES;
}

export function isBookkeeping(heading: string): boolean {
  const words = wordsOfHeading(heading);
  const isNumberedTagger = ROLES.get(words[0] ?? '') === 'tagger' && /\d/.test(words.at(-1) ?? '');
  return tidy(heading) === '#' || (!isNumberedTagger && words.some((word) => BOOKKEEPING.has(word)));
}

/** The tagger of a heading such as `label_dana` or `Dana (תיוג)`. `label 2` names nobody, so it stays whole. */
export function taggerOfLabelHeading(heading: string): string | null {
  const whole = tidy(heading);
  const parts = whole.split(/[\s_:()]+|\s*[-–.]\s*/).filter(Boolean);
  const rest = parts.filter((part) => roleOf(part) !== 'label');
  if (rest.length === parts.length) return null;
  return rest.some((part) => /\p{L}/u.test(part)) ? rest.join(' ') : whole;
}

/** Of the rows that name a sentence column, the first that names the most columns. */
export function findHeader<R extends Row>(file: string, rows: readonly R[]): R {
  const named = ({ cells }: Row) => cells.filter(roleOf).length;
  const filled = ({ cells }: Row) => cells.filter(tidy).length;
  const [header] = rows
    .filter(({ cells }) => cells.some((cell) => roleOf(cell) === 'sentence'))
    .sort((a, b) => named(b) - named(a) || filled(b) - filled(a));
  if (header) return header;
  const line = rows.find(filled)?.line ?? null;
  throw new InputError(file, line, say`no header names a sentence column; call it "sentence" or "משפט"`);
}
