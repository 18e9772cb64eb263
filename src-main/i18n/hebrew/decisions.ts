export const decisions = {
  'unpack this archive, and name the sheet that it holds': 'יש לחלץ את הארכיון ולבחור את הגיליון שבתוכו',
  'there is no column "{{0}}"': 'אין עמודה בשם "{{0}}"',
  'there is no field "{{0}}"': 'אין שדה בשם "{{0}}"',
  'the field "{{0}}" must be a text': 'השדה "{{0}}" צריך להיות טקסט',
  '{{0}} is no reason to exclude; choose from {{1}}': '{{0}} אינה סיבה לפסילה; הסיבות הן {{1}}',
  'line {{0}} decides the same sentence otherwise': 'בשורה {{0}} יש הכרעה אחרת באותו משפט',
  'the corpus has no occurrence {{0}}': 'אין בקורפוס מופע {{0}}',
  'the row has no id': 'אין בשורה מזהה',
  'the row has both a new label and a reason to exclude; clear one':
    'יש בשורה גם תיוג חדש וגם סיבה לפסילה; יש למחוק אחד מהם',
  '{{0}} is no analysis of {{1}}; choose from {{2}}': '{{0}} אינו ניתוח של {{1}}; אפשר לבחור מתוך {{2}}',
  'Sentences that are left out until their conflicting decisions are settled: {{0}}.':
    'משפטים שלא ייכללו עד שתיושב הסתירה בין ההכרעות בהם: {{0}}.',
  'Some rows have no file and line. {{0}}': 'בחלק מן השורות חסרים הקובץ ומספר השורה. {{0}}',
  'these are errata; carry them out with "Decide from a file", or "magiah decide --from"':
    'זהו לוח תיקונים; כדי להחיל אותו יש לבחור „הכרעה מתוך קובץ”',
};
