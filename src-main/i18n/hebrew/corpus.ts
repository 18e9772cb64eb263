export const corpus = {
  'Another program is holding {{0}} locked.': 'תוכנה אחרת נועלת את {{0}}.',
  '{{0}} is damaged. Check it, or restore it from a backup.':
    'הקובץ {{0}} פגום. יש לבדוק אותו או לשחזר אותו מגיבוי.',
  '{{0}} is empty.': 'הקובץ {{0}} ריק.',
  "{{0}} is read-only, and must be upgraded to this Magiah's format. Open a copy that you can write to.":
    '{{0}} הוא לקריאה בלבד, ויש לשדרג אותו לפורמט של גרסה זו. יש לפתוח עותק שאפשר לכתוב אליו.',
  'It was written by a newer Magiah.': 'הוא נכתב בגרסה חדשה יותר של מגיה.',
  'The corpus could not be backed up. {{0}}': 'גיבוי הקורפוס נכשל. {{0}}',
  'The corpus has no homograph {{0}}.': 'אין בקורפוס הומוגרף {{0}}.',
  'The name "{{0}}" belongs to a {{1}} source. Give this {{2}} another.':
    'השם "{{0}}" שייך למקור מסוג {{1}}. יש לתת שם אחר למקור הזה ({{2}}).',
  'The path {{0}} is too long for a corpus: {{1}} bytes, where {{2}} is the most. Use a shorter name, or a folder nearer the top.':
    'הנתיב {{0}} ארוך מדי לקורפוס: {{1}} בתים, והמרב הוא {{2}}. יש לבחור שם קצר יותר או תיקייה פחות עמוקה.',
  'There is no folder {{0}}.': 'התיקייה {{0}} אינה קיימת.',
  'There is no room for a backup in {{0}}. Free some space on that disk.':
    'אין מקום לגיבוי בתיקייה {{0}}. יש לפנות מקום בכונן הזה.',
  'This corpus holds pointed text or a treebank, so separate sentences cannot be added to it. Put them in a corpus of their own.':
    'הקורפוס הזה מכיל טקסט מנוקד או בנק עצים, ולכן אי אפשר להוסיף לו משפטים בודדים. יש לשים אותם בקורפוס נפרד.',
  'This is done only in a corpus of homograph sentences. This corpus holds a treebank.':
    'הפעולה הזאת אפשרית רק בקורפוס של משפטי הומוגרפים. הקורפוס הזה מכיל בנק עצים.',
  'This is done only in a corpus of homograph sentences. This corpus holds pointed text.':
    'הפעולה הזאת אפשרית רק בקורפוס של משפטי הומוגרפים. הקורפוס הזה מכיל טקסט מנוקד.',
  'Two of these files vote differently under the name "{{0}}". Import them one at a time, each with its source\'s name.':
    'שניים מן הקבצים מצביעים אחרת תחת השם "{{0}}". יש לייבא אותם בנפרד, כל אחד בשם המקור שלו.',
  '{{0}} was saved by a newer Magiah (format {{1}}; this one reads up to {{2}}). Update Magiah to open it.':
    '{{0}} נשמר בגרסה חדשה יותר של מגיה (פורמט {{1}}; גרסה זו קוראת עד {{2}}). כדי לפתוח אותו יש לעדכן את מגיה.',
};
