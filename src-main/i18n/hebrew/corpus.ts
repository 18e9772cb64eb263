export const corpus = {
  'Another program is holding {{0}} locked.': 'תוכנה אחרת נועלת את {{0}}.',
  'The name "{{0}}" belongs to a {{1}} source. Give this {{2}} another.':
    'השם "{{0}}" שייך למקור מסוג {{1}}. יש לתת שם אחר למקור הזה ({{2}}).',
  'Two of these files vote differently under the name "{{0}}". Import them one at a time, each with its source\'s name.':
    'שניים מן הקבצים מצביעים אחרת תחת השם "{{0}}". יש לייבא אותם בנפרד, כל אחד בשם המקור שלו.',
  'The corpus has no homograph {{0}}.': 'אין בקורפוס הומוגרף {{0}}.',
  "{{0}} is read-only, and must be upgraded to this Magiah's format. Open a copy that you can write to.":
    '{{0}} הוא לקריאה בלבד, ויש לשדרג אותו לפורמט של גרסה זו. יש לפתוח עותק שאפשר לכתוב אליו.',
  'There is no folder {{0}}.': 'התיקייה {{0}} אינה קיימת.',
  'There is no corpus at {{0}}.': 'אין קורפוס בנתיב {{0}}.',
  '{{0}} is a folder, not a Magiah corpus.': '{{0}} היא תיקייה, לא קורפוס של מגיה.',
  '{{0}} is not a Magiah corpus.': '{{0}} אינו קורפוס של מגיה.',
  '{{0}} was saved by a newer Magiah (format {{1}}; this one reads up to {{2}}). Update Magiah to open it.':
    '{{0}} נשמר בגרסה חדשה יותר של מגיה (פורמט {{1}}; גרסה זו קוראת עד {{2}}). כדי לפתוח אותו יש לעדכן את מגיה.',
};
