export const sync = {
  '{{0}} is a file, not a gold folder.': '{{0}} הוא קובץ, לא תיקיית זהב.',
  '{{0}} holds no gold files. A gold folder is laid out as HOMOGRAPH/POINTED-FORM.txt.':
    'אין קובצי זהב ב־{{0}}. בתיקיית זהב יש תיקייה לכל הומוגרף, ובה קובץ txt לכל צורה מנוקדת.',
  'The gold folder {{0}} has gone. Put it back, sync with its new place, or export a new one there.':
    'תיקיית הזהב {{0}} איננה. אפשר להחזיר אותה, לסנכרן עם מקומה החדש, או לייצא לשם תיקייה חדשה.',
  '{{0}} lies inside or around the gold folder {{1}}. Name that one, or a place apart.':
    '{{0}} נמצאת בתוך תיקיית הזהב {{1}} או מכילה אותה. יש לבחור את התיקייה ההיא, או מקום נפרד.',
  '{{0}} holds gold files already. Sync with it, or export to a new folder.':
    'ב־{{0}} כבר יש קובצי זהב. אפשר לסנכרן איתה, או לייצא לתיקייה חדשה.',
  '{{0}} changed during the sync, and was left as it is. Sync again.':
    '{{0}} השתנה בזמן הסנכרון, והושאר כמות שהוא. יש לסנכרן שוב.',
  '{{0}} cannot hold a line that belongs in it. Save it as UTF-8, and sync again.':
    'הקידוד של {{0}} אינו יכול להכיל שורה ששייכת אליו. יש לשמור אותו ב־UTF-8 ולסנכרן שוב.',
  '{{0}} is named for the same analysis; join the two':
    'גם {{0}} קרוי על שם אותו ניתוח; יש לאחד את שני הקבצים',
  'The folder or the corpus has changed since the preview. Nothing was written; preview again.':
    'התיקייה או הקורפוס השתנו מאז התצוגה המקדימה. דבר לא נכתב; יש להציג אותה שוב.',
  '{{0}} was edited since it was exported. Sync with it, or export to a new folder.':
    '{{0}} נערכה מאז שיוצאה. אפשר לסנכרן איתה, או לייצא לתיקייה חדשה.',
  '{{0}} changed while it was being read. Nothing was imported; import it again.':
    '{{0}} השתנתה בזמן שנקראה. דבר לא יובא; יש לייבא אותה שוב.',
  'Its line was deleted from the gold folder': 'השורה נמחקה מתיקיית הזהב',
  'Lines that differ from a known sentence by a typo, and vote on that one: {{0}}. To take their text, unpack the archive and import the folder.':
    'שורות שנבדלות ממשפט מוכר בשגיאת הקלדה, וקולן נספר לו: {{0}}. כדי לקלוט את הנוסח שלהן, יש לחלץ את הארכיון ולייבא את התיקייה.',
  "{{0}} is not one of this corpus's gold folders.": '{{0}} אינה אחת מתיקיות הזהב של הקורפוס הזה.',
};
