export const replication = {
  'a treebank': 'בנק עצים',
  'Give the tagger a new name.': 'יש לתת למתייג שם חדש.',
  '{{0}} holds {{1}}, and this corpus holds {{2}}. Each kind of gold needs a corpus of its own.':
    'ב־{{0}} יש {{1}}, ואילו בקורפוס הזה יש {{2}}. כל סוג של זהב צריך קורפוס משלו.',
  'homograph sentences': 'משפטי הומוגרפים',
  'Import {{0}} is not withdrawn.': 'ייבוא {{0}} לא בוטל.',
  'Import {{0}} is withdrawn already.': 'ייבוא {{0}} כבר בוטל.',
  '{{0}} is an analysis of its own again.': '{{0}} חוזר להיות ניתוח בפני עצמו.',
  '{{0}} If that is one meaning, edit either gloss, and merge again. If it is two, withdraw the imports that brought it here, and import their files with {{1}}, writing the label as they do. Choose {{2}} wherever you had decided for {{3}}, and merge again.':
    '{{0}} אם זו משמעות אחת, יש לערוך את אחד הפירושים ולמזג שוב. אם אלה שתיים, יש לבטל את הייבואים שהביאו אותה לכאן, ולייבא את קובציהם עם {{1}}, כשהתיוג כתוב כמו בהם. אחר כך יש לבחור {{2}} בכל מקום שהוכרע בו {{3}}, ולמזג שוב.',
  '{{0}} is glossed "{{1}}" here and "{{2}}" in the other copy.':
    'הפירוש של {{0}} הוא "{{1}}" כאן, ואילו בעותק האחר הוא "{{2}}".',
  '{{0}} is merged into {{1}}.': '{{0}} מתמזג אל {{1}}.',
  '{{0}} is no copy of this corpus: they share no import, and few sentences or none.':
    '{{0}} אינו עותק של הקורפוס הזה: אין להם ייבוא משותף, ומשפטים משותפים יש מעט או כלל לא.',
  '{{0}} is respelled as {{1}}.': 'הכתיב של {{0}} משתנה ל־{{1}}.',
  'No rename {{0}} is in effect.': 'אין שינוי שם {{0}} בתוקף.',
  'pointed text': 'טקסט מנוקד',
  'The corpus has no import {{0}}.': 'אין בקורפוס ייבוא {{0}}.',
  'The corpus has no tagger "{{0}}".': 'אין בקורפוס מתייג בשם "{{0}}".',
  'The fixed sentence "{{0}}" changes to "{{1}}".': 'המשפט המתוקן "{{0}}" משתנה ל־"{{1}}".',
  'The gloss of {{0}} changes from "{{1}}" to "{{2}}".': 'הפירוש של {{0}} משתנה מ־"{{1}}" ל־"{{2}}".',
  'The guideline of {{0}} changes from "{{1}}" to "{{2}}".': 'ההנחיה של {{0}} משתנה מ־"{{1}}" ל־"{{2}}".',
  'The mapping of the parse "{{0}}" of {{1}} changes.': 'המיפוי של הניתוח "{{0}}" של {{1}} משתנה.',
  'The name "{{0}}" belongs to a source that is not a tagger.': 'השם "{{0}}" שייך למקור שאינו מתייג.',
  'The natural share of {{0}} changes.': 'השכיחות הטבעית של {{0}} משתנה.',
  'The other copy lacks words of {{0}}, line {{1}}. It may have been cut short.':
    'בעותק האחר חסרות מילים של {{0}}, שורה {{1}}. ייתכן שהוא נקטע.',
  'The output of {{0}} came before this gold, and has not voted on it. Import it again.':
    'הפלט של {{0}} הגיע לפני הזהב הזה, ולא הצביע עליו. יש לייבא אותו שוב.',
  'The traits or caps of {{0}} change.': 'המאפיינים או התקרות של {{0}} משתנים.',
  '{{0}} They are taken for one analysis.': '{{0}} הם נחשבים לניתוח אחד.',
};
