import { PREFIXES } from './words.ts';

const PRONOUN_ENDINGS = 'י ך ו ה נו כם כן ם ן הם הן יך יו יה ינו יכם יהם יהן'.split(' ');

/** Prepositions and particles that take a pronoun's ending, with a final letter in its ordinary form. */
const INFLECTING =
  'ב ל של את אות אית על אל עמ אצל נגד עבור בינ מול בשביל בגלל למענ לפנ אחר תחת ליד ממנ עצמ אינ כמו';

const UNINFLECTED = `
  עם בין למען אין מן עד בלי ללא לפני אחרי לאחר בתוך תוך לפי לגבי בידי ידי באמצעות בעקבות לעומת מבחינת דרך כלפי בפני מאז
  אני אתה הוא היא אנחנו אנו אתם הם הן זה זו זאת אלה אלו מי מה איזה איזו אשר
  כי אם או אבל אך אלא גם רק אף אז כאשר כדי לכן כך ככה האם למה איך כאן שם פה
  לא כן יש היה הייתה היתה היו יהיה תהיה יהיו להיות כבר עוד עדיין מאוד יותר פחות ביותר אפילו בכלל אולי פעם
  כל כמה הרבה מעט שום רוב שאר מספר אחד אחת שני שתי שלוש שלושה ארבע ארבעה חמש חמישה שש שישה שבע שבעה שמונה תשע תשעה עשר עשרה`;

const STEMS = [
  ...INFLECTING.split(' ').flatMap((stem) => ['', ...PRONOUN_ENDINGS].map((ending) => stem + ending)),
  ...UNINFLECTED.trim().split(/\s+/),
];
const FUNCTION_WORDS = new Set([
  ...PREFIXES,
  ...['', 'ו', 'ש', 'וש', 'כש', 'ב', 'ל'].flatMap((prefix) => STEMS.map((stem) => prefix + stem)),
]);

/** Whether an unpointed word is a function word, which can stand beside any reading of a homograph. */
export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(word);
}
