export const team = {
  'The corpus has no import {{0}}.': 'אין בקורפוס ייבוא {{0}}.',
  'Import {{0}} is not withdrawn.': 'ייבוא {{0}} לא בוטל.',
  'Import {{0}} is withdrawn already.': 'ייבוא {{0}} כבר בוטל.',
  'The corpus has no tagger "{{0}}".': 'אין בקורפוס מתייג בשם "{{0}}".',
  'Give the tagger a new name.': 'יש לתת למתייג שם חדש.',
  'The name "{{0}}" belongs to a source that is not a tagger.': 'השם "{{0}}" שייך למקור שאינו מתייג.',
  'No rename {{0}} is in effect.': 'אין שינוי שם {{0}} בתוקף.',
  'There is no room for a backup in {{0}}. Free some space on that disk.':
    'אין מקום לגיבוי בתיקייה {{0}}. יש לפנות מקום בכונן הזה.',
  '{{0}} is damaged. Check it, or restore it from a backup.':
    'הקובץ {{0}} פגום. יש לבדוק אותו או לשחזר אותו מגיבוי.',
  'It has a backup, which the app or "magiah restore" can put back.':
    'יש לו גיבוי, ואפשר לשחזר אותו ביישום או בפקודה magiah restore.',
  'There is no backup of {{0}}.': 'אין גיבוי של {{0}}.',
  'A corpus cannot be restored from itself.': 'אי אפשר לשחזר קורפוס מתוך עצמו.',
  '{{0}} is open in another window or command. Close that first.':
    'הקובץ {{0}} פתוח בחלון אחר או בפקודה אחרת. יש לסגור אותם תחילה.',

  // What a check finds.
  'The file is damaged: {{0}}': 'הקובץ פגום: {{0}}',
  'Rows of "{{0}}" that refer to a missing row of "{{1}}": {{2}}.':
    'שורות בטבלה "{{0}}" שמפנות לשורה חסרה בטבלה "{{1}}": {{2}}.',
  'The withdrawn imports or renamed taggers are not those that were ruled.':
    'הייבואים המבוטלים או שמות המתייגים אינם תואמים את מה שנקבע.',
  '{{0}}: the analyses or the guideline do not follow from the log.':
    '{{0}}: הניתוחים או ההנחיה אינם תואמים את היומן.',
  '{{0}}: labels or marks that do not follow from the votes and the log: {{1}}.':
    '{{0}}: תיוגים או סימונים שאינם תואמים את הקולות ואת היומן: {{1}}.',
  '{{0}}: the stored counts are wrong.': '{{0}}: הספירות השמורות שגויות.',
  '{{0}}: sentences that are wrongly shown or hidden: {{1}}.':
    '{{0}}: משפטים שמוצגים או מוסתרים בטעות: {{1}}.',
  '{{0}}: sentences that lack an edit of their text: {{1}}.': '{{0}}: משפטים שתיקון הנוסח שלהם חסר: {{1}}.',
  '{{0}}: sentences that a search cannot find: {{1}}.': '{{0}}: משפטים שהחיפוש אינו מוצא: {{1}}.',

  // The fields of a JSONL line.
  'the line': 'השורה',
  'is missing': 'השדה חסר',
  'must be of the type {{0}}': 'הערך צריך להיות מסוג {{0}}',
  'must be one of: {{0}}': 'הערך צריך להיות אחד מאלה: {{0}}',
  'is too small or too large': 'הערך קטן מדי או גדול מדי',
  'is not a value that this field can have': 'הערך אינו מתאים לשדה הזה',
  'must be a pointed word': 'נדרשת מילה מנוקדת',
  'must be an unpointed word': 'נדרשת מילה לא מנוקדת',
  'must have its target between two {{0}} marks': 'מילת היעד צריכה לעמוד בין שני סימני {{0}}',
  'the marked word is not the homograph': 'המילה המסומנת אינה ההומוגרף',
  '{{0}} is no copy of this corpus: they share no import, and few sentences or none.':
    '{{0}} אינו עותק של הקורפוס הזה: אין להם ייבוא משותף, ומשפטים משותפים יש מעט או כלל לא.',
  'The guideline of {{0}} changes from "{{1}}" to "{{2}}".': 'ההנחיה של {{0}} משתנה מ־"{{1}}" ל־"{{2}}".',
  'The mapping of the parse "{{0}}" of {{1}} changes.': 'המיפוי של הניתוח "{{0}}" של {{1}} משתנה.',
  'The fixed sentence "{{0}}" changes to "{{1}}".': 'המשפט המתוקן "{{0}}" משתנה ל־"{{1}}".',
  '{{0}} is respelled as {{1}}.': 'הכתיב של {{0}} משתנה ל־{{1}}.',
  '{{0}} is an analysis of its own again.': '{{0}} חוזר להיות ניתוח בפני עצמו.',
  '{{0}} is merged into {{1}}.': '{{0}} מתמזג אל {{1}}.',
  'The gloss of {{0}} changes from "{{1}}" to "{{2}}".': 'הפירוש של {{0}} משתנה מ־"{{1}}" ל־"{{2}}".',
  'The natural share of {{0}} changes.': 'השכיחות הטבעית של {{0}} משתנה.',
  'The traits or caps of {{0}} change.': 'המאפיינים או התקרות של {{0}} משתנים.',
};
