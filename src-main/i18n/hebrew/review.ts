export const review = {
  'A digit means another analysis for each homograph. Select from one.':
    'אותה ספרה מציינת ניתוח אחר בכל הומוגרף. יש לבחור משפטים של הומוגרף אחד.',
  "A document's text cannot be edited here. Edit the file itself, and then sync.":
    'אי אפשר לערוך כאן טקסט של מסמך. יש לערוך את הקובץ עצמו, ואחר כך לסנכרן.',
  'A job is changing the corpus. Add the analysis when it has finished.':
    'משימה משנה כעת את הקורפוס. אפשר להוסיף את הניתוח כשתסתיים.',
  'A job is changing the corpus. Imports and taggers can be changed when it has finished.':
    'משימה משנה כעת את הקורפוס. אפשר לשנות ייבואים ומתייגים כשתסתיים.',
  'A later act has replaced it, and still stands.': 'פעולה מאוחרת יותר החליפה אותה, והיא עדיין בתוקף.',
  'A sentence with no label cannot be a hard case. Decide it first.':
    'משפט בלי תיוג אינו יכול להיות מקרה קשה. יש להכריע בו תחילה.',
  '{{0}} has no analysis {{1}}.': 'להומוגרף {{0}} אין ניתוח {{1}}.',
  '"{{0}}" is no analysis of {{1}}. Choose from {{2}}.':
    '"{{0}}" אינו ניתוח של {{1}}. אפשר לבחור מבין {{2}}.',
  '{{0}} is no occurrence of {{1}}.': '{{0}} אינו מופע של {{1}}.',
  '{{0}} is not fully pointed. A sync will write it so.':
    'הניקוד של {{0}} אינו מלא. הסנכרון יכתוב את המילה כך.',
  '{{0}} is, or once was, the pointed form of analysis {{1}}.':
    '{{0}} היא, או הייתה, הצורה המנוקדת של ניתוח {{1}}.',
  'It was part of an audit that is finished, whose result stays as it is.':
    'ההכרעה נכללה בביקורת שהסתיימה, ותוצאת הביקורת לא תשתנה.',
  'Its line was deleted from the gold folder': 'השורה נמחקה מתיקיית הזהב',
  'Nothing was reverted.': 'דבר לא בוטל.',
  "Only pointed text and treebanks can be read in the text's order.":
    'רק טקסט מנוקד ובנק עצים אפשר לקרוא לפי סדר הטקסט.',
  '“other”': '„אחר”',
  'Redone: {{0}}': 'בוצע מחדש: {{0}}',
  'Renamed the tagger {{0}} to {{1}}': 'שינוי שם המתייג {{0}} אל {{1}}',
  'Restored the import {{0}}': 'שחזור הייבוא {{0}}',
  'The corpus has no occurrence {{0}}.': 'אין בקורפוס מופע {{0}}.',
  'The corpus has no parse {{0}}.': 'אין בקורפוס פלט מנתח שמספרו {{0}}.',
  'The text has {{0}}, which differs from {{1}} only by convention, such as qamats qatan or meteg. A sync leaves it as it is. To change it, edit the file itself.':
    'בטקסט כתוב {{0}}, וההבדל בינו ובין {{1}} הוא רק במוסכמה, כגון קמץ קטן או מתג. הסנכרון ישאיר את המילה כפי שהיא. כדי לשנותה יש לערוך את הקובץ עצמו.',
  'The corpus has that sentence already ({{0}}). Exclude this one as a duplicate instead.':
    'המשפט הזה כבר נמצא בקורפוס ({{0}}). במקום לתקן, אפשר להוציא את המשפט ככפול.',
  'The lexicon has no pointed forms, so it cannot tell analyses apart.':
    'אין בלקסיקון צורות מנוקדות, ולכן אי אפשר להבחין לפיו בין הניתוחים.',
  'The marked word "{{0}}" is not {{1}}.': 'המילה המסומנת "{{0}}" אינה {{1}}.',
  'The other analyses have {{0}}% of natural text, which leaves {{1}}% for this one. Lower their shares first.':
    'לשאר הניתוחים יש {{0}}% מהטקסט הטבעי, ולכן לניתוח הזה נותרו {{1}}%. יש להקטין תחילה את שכיחויותיהם.',
  'The target must stand between two {{0}} marks.': 'מילת היעד צריכה לעמוד בין שני סימני {{0}}.',
  'There is nothing in that act to restore.': 'אין בפעולה הזאת מה לשחזר.',
  'There is nothing in that act to revert.': 'אין בפעולה הזאת מה לבטל.',
  'To change {{0}} in all of its places, add the right analysis and merge this one into it.':
    'כדי לשנות את {{0}} בכל מקומותיו, יש להוסיף את הניתוח הנכון ולמזג את זה אליו.',
  'Took back the renaming of {{0}} to {{1}}': 'ביטול שינוי השם {{0}} אל {{1}}',
  'Undone: {{0}}': 'בוטל: {{0}}',
  'Withdrew the import {{0}}': 'ביטול הייבוא {{0}}',
};
