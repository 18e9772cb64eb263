// What the words of a heading, a tab's name or a file's name say. Any word that is not listed may be a person's name.
import { unpoint } from '../../hebrew/points.ts';
import { memoize } from '../../util/memoize.ts';
import { normalizeCell } from '../cells.ts';

const MEMOIZED = 10_000;

const VOCABULARY = {
  /** An answer, without saying whose. */
  answer:
    'label labels tag tags analysis analyses reading readings answer answers annotation annotations choice vote votes ' +
    'response responses pointed pointing vocalization vocalisation vocalized pronunciation nikud niqqud sense ' +
    'correct right manual human pick choose select chosen selected labelled labeled tagged tagging annotated ' +
    'תיוג תיוגים תווית תוית תוויות תג ניתוח קריאה תשובה תשובות תגובות בחירה ניקוד מנוקד מנוקדת הגייה הגיה נכון נכונה ' +
    'תשובת בחרו ידני',
  /** A person, without saying which. */
  tagger:
    'tagger annotator rater coder labeler labeller worker user student judge ' +
    'מתייג מתיג מתייגת משתמש סטודנט סטודנטית תלמיד תלמידה שופט',
  /** What the tagger was shown to choose from, or to correct. */
  offer:
    'option options choices list candidate candidates alternative alternatives possible possibility possibilities ' +
    'dropdown legend pre prelabel prelabels prelabelled prelabeled suggestion suggested proposed default initial ' +
    'אפשרות אפשרויות אופציה אופציות אפשריים אפשריות רשימה רשימת חלופה חלופות מקרא הצעה מוצע מוצעת ראשוני',
  /** A model's answer. */
  model:
    'model predicted prediction predictions pred auto automatic machine system classifier diacritizer parser ' +
    'ai llm gpt chatgpt gemini bert dicta dictabert nakdan nakdimon yap ' +
    'מודל חיזוי ניבוי תחזית אוטומטי אוטומטית מכונה מערכת מסווג נקדן דיקטה',
  /** Something about the row, or worked out from its answers. */
  aside:
    'id index idx row line item serial doc document note notes comment comments remark remarks reason ' +
    'date time timestamp created updated duration seconds source file url page genre topic status count length position ' +
    'hw homework exercise ex assignment quiz draft total sum batch round pass stage phase session week part sheet tab table version v set group fold split level priority ' +
    'confidence confident conf certainty certain sure unsure difficulty difficult hard score rating risk probability prob ' +
    'agree agrees agreed agreement disagree disagreement match matches same equal diff conflict dispute disputed ' +
    'final gold golden truth true expected majority consensus adjudicated adjudication resolved decision result merged summary combined ' +
    'original old previous prev current flag flagged excluded check checked verified reviewed done valid ok error ' +
    'lemma lemmas gloss meaning translation pos frequency freq weight unnamed ' +
    'מזהה סידורי שורה מסמך הערה הערות נימוק תאריך שעה זמן מקור קובץ עמוד סוגה נושא סטטוס ' +
    'תרגיל בוחן טיוטה הסכמות מנה סבב סיבוב שלב שבוע חלק גיליון גליון טבלה גרסה גירסה קבוצה רמה רמת מידת ' +
    'ביטחון בטחון בטוח בטוחה ודאות וודאות קושי ציון דירוג הסתברות הסכמה הסכימו מסכימים מוסכם מוסכמת התאמה זהה מחלוקת ' +
    'סופי סופית זהב רוב הכרעה החלטה תוצאה סיכום ריכוז מקורי מקורית ישן קודם נוכחי נבדק בדיקה תקין שגיאה ' +
    'למה לקסמה פירוש משמעות תרגום שכיחות',
  /** Says nothing of whose the answers are. */
  filler:
    'the of is in for and what which how your my no num number word words homograph homographs sentence sentences ' +
    'one text form all class team taggers annotators students data dataset results returns export project task tasks work ' +
    'sheets template book workbook untitled spreadsheet copy backup new fixed corrected output out submission submissions ' +
    'downloads desktop documents ' +
    'של מה מהו מהי איך כיצד שלך מס מספר מילה מלה מילים הומוגרף הומוגרפים משפט משפטים צורה מהרשימה להגשה כיתה כולם צוות מתייגים ' +
    'נתונים תוצאות משימה מטלה עבודה תבנית חוברת עותק גיבוי חדש מתוקן הגשה הגשות הורדות מסמכים',
};

export type WordKind = keyof typeof VOCABULARY;

const KINDS = new Map(
  Object.entries(VOCABULARY).flatMap(([kind, words]) =>
    words.split(' ').map((word) => [word, kind as WordKind] as const),
  ),
);

/** How Explorer, Finder, browsers, Drive and Excel name a copy. */
const COPY_MARKS = /^(copy of|עותק של) |([ -]+(copy|עותק)( \d+)?| ?\(\d{1,2}\))+$/giu;
const DATE = /\d{1,4}([-._/])\d{1,2}\1\d{2,4}([ _T]\d\d([-.:]\d\d){1,2})?/g;

export const dropCopyMarks = (name: string): string => normalizeCell(name).replace(COPY_MARKS, '') || name;

/** The same for all the ways in which one name is typed. */
export const foldName: (name: string) => string = memoize(
  (name) => unpoint(normalizeCell(name)).toLowerCase(),
  MEMOIZED,
);

/** `Sentence_ID:` and `sentenceId` are both "sentence id". */
export function splitName(name: string): string[] {
  return foldName(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** A number or a single letter, as in "round 2" and "tagger B". */
export const isOrdinal = (word: string): boolean => /^(\p{N}+|\p{L})$/u.test(word);

export interface ParsedName {
  kinds: Set<WordKind>;
  /** The words that may tell one person from another. Empty if the name is nobody's. */
  own: string[];
}

export const parseName: (name: string) => ParsedName = memoize((name) => {
  const words = splitName(dropCopyMarks(name).replace(DATE, ' '));
  const kinds = words.map((word, index) =>
    // Without a number, a V is an initial and no version.
    word === 'v' && !/\d/.test(words[index + 1] ?? '')
      ? undefined
      : (KINDS.get(word) ?? KINDS.get(word.replace(/^ה(?=...)/, ''))),
  );
  const numbersThing = (index: number) => ['aside', 'offer', 'model'].includes(kinds[index - 1] ?? '');
  const own = words.filter((word, index) => !kinds[index] && !(isOrdinal(word) && numbersThing(index)));
  return { kinds: new Set(kinds.filter((kind) => kind !== undefined)), own };
}, MEMOIZED);

/** Whether a name only numbers its tagger: "B", "t2", "annotator 3". */
export function isNumberedTagger(name: string): boolean {
  const { own, kinds } = parseName(name);
  return (
    /^(\p{Lu}|[א-ת]|\p{L}\d+)$/u.test(name) ||
    (kinds.has('tagger') && kinds.size === 1 && own.length > 0 && own.every(isOrdinal))
  );
}

export const namesNobody = (name: string): boolean => parseName(name).own.length === 0;

/** Whether one name only adds words to the other: `dana` and `dana_final`, `set-dana` or `Dana Cohen`. */
export function areRelatedNames(a: string, b: string): boolean {
  const [fewer = [], more = []] = [parseName(a).own, parseName(b).own].sort((x, y) => x.length - y.length);
  // "tagger 1" has nothing to do with "dana 1".
  if (fewer.length === 0 || (fewer.length < more.length && fewer.every(isOrdinal))) return false;
  // A surname may come first, but the order of the numbers and letters in an id counts.
  return fewer.some(isOrdinal)
    ? ` ${more.join(' ')} `.includes(` ${fewer.join(' ')} `)
    : fewer.every((word) => more.includes(word));
}

export const isAddress = (text: string): boolean => /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text);
