export const review = {
  'A digit means another analysis for each homograph. Select from one.':
    'אותה ספרה מציינת ניתוח אחר בכל הומוגרף. יש לבחור משפטים של הומוגרף אחד.',
  '{{0}} has no analysis {{1}}.': 'להומוגרף {{0}} אין ניתוח {{1}}.',
  'A sentence with no label cannot be a hard case. Decide it first.':
    'משפט בלי תיוג אינו יכול להיות מקרה קשה. יש להכריע בו תחילה.',
  'The target must stand between two {{0}} marks.': 'מילת היעד צריכה לעמוד בין שני סימני {{0}}.',
  'The marked word "{{0}}" is not {{1}}.': 'המילה המסומנת "{{0}}" אינה {{1}}.',
  'The corpus has that sentence already ({{0}}). Exclude this one as a duplicate instead.':
    'המשפט הזה כבר נמצא בקורפוס ({{0}}). במקום לתקן, אפשר להוציא את המשפט ככפול.',
  'Two analyses of {{0}} would have the same pointed form. Merge them instead.':
    'לשני ניתוחים של {{0}} תהיה אותה צורה מנוקדת. במקום זה אפשר למזג אותם.',
  'That would merge an analysis into itself.': 'אי אפשר למזג ניתוח לתוך עצמו.',
  'The corpus has no occurrence {{0}}.': 'אין בקורפוס מופע {{0}}.',
  'There are only {{0}} labelled sentences to draw {{1}} from.':
    'יש רק {{0}} משפטים מתויגים, ואי אפשר לדגום מהם {{1}}.',
  'The labels have been shown, so the blind answers are final.':
    'התיוגים כבר הוצגו, ולכן התשובות העיוורות סופיות.',
  'The audit has no sentence {{0}}.': 'אין בביקורת משפט {{0}}.',
  "The audit's size is fixed. Sentences still to read: {{0}}.":
    'גודל הביקורת קבוע. משפטים שנותר לקרוא: {{0}}.',
  'The corpus has no audit {{0}}.': 'אין בקורפוס ביקורת {{0}}.',
  'A job is changing the corpus. Add the analysis when it has finished.':
    'משימה משנה כעת את הקורפוס. אפשר להוסיף את הניתוח כשתסתיים.',
  '{{0}} is no occurrence of {{1}}.': '{{0}} אינו מופע של {{1}}.',
  '"{{0}}" is not a pointed form of {{1}}.': '"{{0}}" אינה צורה מנוקדת של {{1}}.',
  'The other analyses have {{0}}% of natural text, which leaves {{1}}% for this one. Lower their shares first.':
    'לשאר הניתוחים יש {{0}}% מהטקסט הטבעי, ולכן לניתוח הזה נותרו {{1}}%. יש להקטין תחילה את שכיחויותיהם.',
  '{{0}} is, or once was, the pointed form of analysis {{1}}.':
    '{{0}} היא, או הייתה, הצורה המנוקדת של ניתוח {{1}}.',
  'The corpus has no source "{{0}}". Its sources: {{1}}.': 'אין בקורפוס מקור בשם "{{0}}". המקורות: {{1}}.',
  'The corpus has no labels to score against.': 'אין בקורפוס תיוגים להשוות אליהם.',
  "A tagger's report is a .csv file.": 'דוח למתייג הוא קובץ CSV.',
  'The corpus has no source "{{0}}".': 'אין בקורפוס מקור בשם "{{0}}".',
};
