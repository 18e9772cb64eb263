export const exporting = {
  'A sheet of glosses is saved as .csv or .xlsx: {{0}}': 'גיליון פירושים נשמר בסיומת csv או xlsx: {{0}}',
  'A workbook holds at most {{0}} rows. Export as .csv instead.':
    'חוברת עבודה מכילה לכל היותר {{0}} שורות. יש לייצא לקובץ ‎.csv.',
  '{{0}} names no format. Use .csv, .xlsx, .jsonl, .json for Label Studio, .conllu, or no extension for a gold folder.':
    'הסיומת {{0}} אינה מוכרת. אפשר לבחור csv, xlsx, jsonl או conllu, את json בשביל Label Studio, או שם בלי סיומת לתיקיית זהב.',
  'Part of a corpus is exported as a file, such as .csv or .jsonl.':
    'חלק מקורפוס אפשר לייצא רק כקובץ, למשל CSV או JSONL.',
  'Pointed text and treebanks are corrected in their own files, by a sync. For a corrected copy, copy the files and sync with the copy.':
    'טקסט מנוקד ובנק עצים מתוקנים בקבצים שלהם, על ידי סנכרון. כדי לקבל עותק מתוקן יש להעתיק את הקבצים ולסנכרן עם העותק.',
  'Sentences that are left out until their conflicting decisions are resolved: {{0}}.':
    'משפטים שלא ייכללו עד שתיושב הסתירה בין ההכרעות בהם: {{0}}.',
  'Some rows have no file and line. {{0}}': 'בחלק מן השורות חסרים הקובץ ומספר השורה. {{0}}',
  'Words that a sync leaves as they are, to be corrected by hand: {{0}}. The column "heldBack" says why.':
    'מילים שהסנכרון משאיר כמות שהן, ויש לתקן ביד: {{0}}. העמודה "heldBack" מציינת את הסיבה.',
};
