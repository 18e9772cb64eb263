export const durability = {
  'A corpus cannot be restored from itself.': 'אי אפשר לשחזר קורפוס מתוך עצמו.',
  '{{0}} is open in another window or command. Close that first.':
    'הקובץ {{0}} פתוח בחלון אחר או בפקודה אחרת. יש לסגור אותם תחילה.',
  'Its work could not be backed up. Keep Magiah open, mend this, and try again. {{0}}':
    'גיבוי העבודה שבו נכשל. יש להשאיר את מגיה פתוח, לתקן את התקלה ולנסות שוב. {{0}}',
  '{{0}}: labels or marks that do not follow from the votes and the log: {{1}}.':
    '{{0}}: תיוגים או סימונים שאינם תואמים את הקולות ואת היומן: {{1}}.',
  '{{0}}, line {{1}}: a search cannot find this sentence.':
    '{{0}}, שורה {{1}}: החיפוש אינו מוצא את המשפט הזה.',
  '{{0}}, line {{1}}: the stored sentence and its words do not match.':
    '{{0}}, שורה {{1}}: המשפט השמור ומילותיו אינם תואמים.',
  'More problems, which are not listed: {{0}}.': 'בעיות נוספות, שאינן מפורטות: {{0}}.',
  'Open it again, or restore a backup. Magiah then offers whatever work the file lacks.':
    'יש לפתוח אותו מחדש או לשחזר גיבוי. מגיה יציע אז להחזיר כל עבודה שחסרה בקובץ.',
  'Rows of "{{0}}" that refer to a missing row of "{{1}}": {{2}}.':
    'שורות בטבלה "{{0}}" שמפנות לשורה חסרה בטבלה "{{1}}": {{2}}.',
  'See that its disk has room, and that you may write there.': 'יש לוודא שיש מקום בדיסק ושיש הרשאה לכתוב שם.',
  '{{0}}: sentences that a search cannot find: {{1}}.': '{{0}}: משפטים שהחיפוש אינו מוצא: {{1}}.',
  '{{0}}: sentences that are wrongly shown or hidden: {{1}}.':
    '{{0}}: משפטים שמוצגים או מוסתרים בטעות: {{1}}.',
  '{{0}}: sentences that lack an edit of their text: {{1}}.': '{{0}}: משפטים שתיקון הנוסח שלהם חסר: {{1}}.',
  'That file is damaged. Move it away, and a new one is begun.':
    'הקובץ הזה פגום. יש להעביר אותו למקום אחר, וייפתח יומן חדש.',
  '{{0}}: the analyses or the guideline do not follow from the log.':
    '{{0}}: הניתוחים או ההנחיה אינם תואמים את היומן.',
  'The corpus file lacks work that was done in it, and that may be in the gold folder already. Bring it back or leave it out first.':
    'בקובץ הקורפוס חסרה עבודה שנעשתה בו, וייתכן שהיא כבר בתיקיית הזהב. תחילה יש לבחור אם להחזיר אותה או להמשיך בלעדיה.',
  'The file is damaged: {{0}}': 'הקובץ פגום: {{0}}',
  'The missing work was done on {{0}}, and this corpus holds {{1}}. Restore a backup of the earlier corpus, or leave the work out.':
    'העבודה החסרה נעשתה על {{0}}, ואילו בקורפוס הזה יש {{1}}. יש לשחזר גיבוי של הקורפוס הקודם, או להמשיך בלעדיה.',
  '{{0}}: the stored counts are wrong.': '{{0}}: הספירות השמורות שגויות.',
  'The withdrawn imports or renamed taggers are not those that were ruled.':
    'הייבואים המבוטלים או שמות המתייגים אינם תואמים את מה שנקבע.',
  'There is no backup of {{0}}.': 'אין גיבוי של {{0}}.',
  'Words that their own sentence does not have: {{0}}.': 'מילים שאינן נמצאות במשפט שלהן: {{0}}.',
  'Your work is saved in the corpus, but not in its journal, {{0}}. {{1}}':
    'העבודה שמורה בקורפוס, אך לא ביומן שלו, {{0}}. {{1}}',
};
