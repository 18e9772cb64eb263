export const hebrew = {
  'a gold folder: withdrawing leaves its files alone': 'תיקיית זהב: הביטול אינו נוגע בקבציה',
  Audits: 'ביקורות',
  'Choose a tagger to rename, or to merge with another.':
    'בחירה במתייג מאפשרת לשנות את שמו או לאחד אותו עם מתייג אחר.',
  'Choose the other copy': 'בחירת העותק האחר',
  'conflict waits for a decision': 'סתירה ממתינה להכרעה',
  'conflicts wait for a decision': 'סתירות ממתינות להכרעה',
  'Decisions and edits': 'הכרעות ועריכות',
  'Give a colleague a copy of this corpus file. When theirs comes back, merge it: their votes, decisions and inventory come in, and their file is only read. Merge as often as you like, in either direction. A backup is made first.':
    'מוסרים לעמיתים עותק של קובץ הקורפוס, וכשהוא חוזר ממזגים אותו: הקולות, ההכרעות והניתוחים שבו נכנסים לכאן, והקובץ שלהם אינו משתנה. אפשר למזג שוב ושוב, בשני הכיוונים. לפני כל מיזוג נשמר גיבוי.',
  'gold: withdrawing leaves its files alone': 'זהב: הביטול אינו נוגע בקבציו',
  'Imports and tagger names': 'ייבואים ושמות מתייגים',
  '{{0}} is now {{1}}.': 'השם {{0}} הוחלף בשם {{1}}.',
  '{{0}} is now {{1}}. Sentences that both had voted on: {{2}}.':
    'השם {{0}} הוחלף בשם {{1}}. משפטים ששניהם תייגו: {{2}}.',
  'Merge another copy': 'מיזוג עותק אחר',
  'Merge anyway': 'מיזוג בכל זאת',
  'Merged. Conflicts at the top of the queue: {{0}}.': 'המיזוג הושלם. סתירות בראש התור: {{0}}.',
  'Merged so far': 'מיזוגים קודמים',
  'Merge|taggers': 'איחוד',
  'Merging will add': 'המיזוג יוסיף',
  '{{0}} new analyses': '{{0}} ניתוחים חדשים',
  '1 new analysis': 'ניתוח חדש אחד',
  'New name': 'השם החדש',
  '1 new sentence': 'משפט חדש אחד',
  '{{0}} new sentences': '{{0}} משפטים חדשים',
  '1 new word': 'מילה חדשה אחת',
  'Nothing has been imported': 'עדיין לא יובא דבר',
  'Nothing new: this corpus has all of it': 'אין חדש: הכול כבר בקורפוס הזה',
  'Other copies': 'עותקים אחרים',
  'Rename {{0}}': 'שינוי השם {{0}}',
  Rename: 'שינוי השם',
  '1 repeated vote': 'קול חוזר אחד',
  '{{0}} repeated votes': '{{0}} קולות חוזרים',
  'Restore|an import': 'החזרה',
  'Restored. Sentences more: {{0}}. Votes more: {{1}}.':
    'הייבוא הוחזר. משפטים שנוספו: {{0}}. קולות שנוספו: {{1}}.',
  'Resolve the conflicts': 'הכרעה בסתירות',
  'Restored. Words more: {{0}}. Votes more: {{1}}.':
    'הייבוא הוחזר. מילים שנוספו: {{0}}. קולות שנוספו: {{1}}.',
  'Sheets may go on using the old name. Give another tagger’s name to merge the two.':
    'גיליונות יכולים להמשיך להשתמש בשם הישן. שם של מתייג אחר יאחד את השניים.',
  'Tagger names': 'שמות המתייגים',
  'Take back': 'ביטול',
  'The merge added': 'נוספו במיזוג',
  'The two become one tagger, {{0}}. Where both voted, the later vote counts.':
    'השניים יהיו למתייג אחד, {{0}}. במשפט ששניהם תייגו, הקול המאוחר קובע.',
  '1 vote': 'קול אחד',
  '{{0}} votes': '{{0}} קולות',
  Votes: 'קולות',
  'What each import brought. Any of them can be withdrawn.': 'מה הביא כל ייבוא. אפשר לבטל כל אחד מהם.',
  'Withdrawals and renames': 'ביטולים ושינויי שם',
  'Withdraw|an import': 'ביטול הייבוא',
  'Withdrawing brings back the votes that an import superseded. A sentence stays if an expert has touched it, or if another import has it too.':
    'ביטול ייבוא מחזיר את הקולות שהוא החליף. משפט נשאר אם כבר טופל בהגהה, או אם הוא כלול גם בייבוא אחר.',
  'Withdrawing brings back the votes that an import superseded. A word stays if an expert has touched it, or if another import has it too.':
    'ביטול ייבוא מחזיר את הקולות שהוא החליף. מילה נשארת אם כבר טופלה בהגהה, או אם היא כלולה גם בייבוא אחר.',
  'Withdrawn by {{0}}, {{1}}': 'בוטל בידי {{0}}, {{1}}',
  'Withdrawn. Sentences fewer: {{0}}. Votes fewer: {{1}}.':
    'הייבוא בוטל. משפטים שירדו: {{0}}. קולות שירדו: {{1}}.',
  'Withdrawn. Words fewer: {{0}}. Votes fewer: {{1}}.':
    'הייבוא בוטל. מילים שירדו: {{0}}. קולות שירדו: {{1}}.',
  'Work apart, and bring the work together.': 'עובדים בנפרד, ומאחדים את העבודה.',
};
