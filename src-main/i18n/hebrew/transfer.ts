export const transfer = {
  'An export cannot take the place of a corpus: {{0}}': 'ייצוא אינו יכול לבוא במקומו של קורפוס: {{0}}',
  '{{0}} names its own sources and their kinds. Import it without either.':
    'המקורות וסוגיהם כתובים בתוך {{0}}. יש לייבא אותו בלי לציין אותם.',
  '{{0}} is missing. Its votes stand.': '{{0}} חסר. הקולות שלו נשארים.',
  '{{0}} votes as "{{1}}", not "{{2}}".': '{{0}} מצביעה בשם "{{1}}", לא "{{2}}".',
  'Lines that the folder no longer has, whose votes are withdrawn: {{0}}.':
    'שורות שכבר אינן בתיקייה, וקולותיהן בוטלו: {{0}}.',
  'Sentences that stand in two files, and so wait in the queue: {{0}}.':
    'משפטים שמופיעים בשני קבצים, ולכן ממתינים בתור: {{0}}.',
  '{{0}} was left out: its name is not a pointed form.': '{{0}} לא יובא: שמו אינו צורה מנוקדת.',
  '{{0}} names its own sources, so "{{1}}" was not used.':
    'שמות המקורות כתובים בתוך {{0}}, ולכן לא נעשה שימוש בשם "{{1}}".',
  "A diacritizer votes on the corpus's sentences, and it has none yet. Import those first.":
    'נקדן מצביע על המשפטים שבקורפוס, ועדיין אין בו משפטים. יש לייבא אותם תחילה.',
  "none of the corpus's sentences is in this text": 'אף אחד ממשפטי הקורפוס אינו בטקסט הזה',
  'Targets with too few points to tell, and so no vote: {{0}}.':
    'מילות יעד שאין בהן די ניקוד, ולכן אין עליהן קול: {{0}}.',
  'Sentences of the corpus that the text lacks, or points in two ways: {{0}}.':
    'משפטים מן הקורפוס שחסרים בטקסט, או שמנוקדים בו בשתי דרכים: {{0}}.',
  'Earlier votes of the same source that these supersede: {{0}}.':
    'קולות קודמים של אותו מקור שהוחלפו: {{0}}.',
  '{{0}} names no format. Use .csv, .xlsx, .jsonl, .json for Label Studio, .conllu, or no extension for a gold folder.':
    'הסיומת {{0}} אינה מוכרת. אפשר לבחור csv, xlsx, jsonl או conllu, את json בשביל Label Studio, או שם בלי סיומת לתיקיית זהב.',
  'Part of a corpus is exported as a file, such as .csv or .jsonl.':
    'חלק מקורפוס אפשר לייצא רק כקובץ, למשל CSV או JSONL.',
  'Lines that Magiah itself wrote, which are no votes: {{0}}.':
    'שורות שמגיה עצמו כתב, ולכן אינן קולות: {{0}}.',
  'it holds no gold files, sheets or exports': 'אין כאן קובצי זהב, גיליונות או קובצי ייצוא',
  '{{0}} was left out. If it holds answers, import it by itself.':
    '{{0}} לא יובא. אם יש בו תשובות, יש לייבא אותו בנפרד.',
  '{{0}} was left out: it is no gold file.': '{{0}} לא יובא: הוא אינו קובץ זהב.',
  'unpack this file, and import it by itself': 'יש לחלץ את הקובץ מן הארכיון ולייבא אותו בנפרד',
  'That file is too large to drop. Choose it from its folder instead.':
    'הקובץ גדול מכדי לגרור אותו. יש לבחור אותו מתוך התיקייה שלו.',
  '{{0}} exists, and is not an unchanged export of this corpus. Choose another name, or replace it with --overwrite.':
    '{{0}} כבר קיים, ואינו ייצוא של הקורפוס הזה שלא השתנה. יש לבחור שם אחר, או להחליף אותו בעזרת ⁦--overwrite⁩.',
};
