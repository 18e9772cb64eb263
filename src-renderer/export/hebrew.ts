export const hebrew = {
  'A file per analysis, with the sentences that may enter gold.':
    'קובץ לכל ניתוח, ובו המשפטים שראויים להיכנס לזהב.',
  'CoNLL-U': 'CoNLL-U',
  CSV: 'CSV',
  Errata: 'לוח תיקונים',
  'Everything, with votes and decisions. Imports again without loss.':
    'הכול, עם הקולות וההכרעות. אפשר לייבא בחזרה בלי לאבד דבר.',
  Excel: 'Excel',
  Excluded: 'נפסלו',
  Export: 'ייצוא',
  'Export the errata': 'ייצוא לוח התיקונים',
  'Export these sentences': 'ייצוא המשפטים האלה',
  'A sentence a line, unpointed and unmarked.': 'משפט בכל שורה, בלי ניקוד ובלי סימון.',
  'A token a line.': 'מילה בכל שורה.',
  'Export these words': 'ייצוא המילים האלה',
  'More words, which are not shown: {{0}}.': 'מילים נוספות, שאינן מוצגות: {{0}}.',
  'Tokens, with each sentence’s id.': 'המילים, עם המזהה של כל משפט.',
  'For a spreadsheet. Says which rows an expert read.': 'לגיליון אלקטרוני. מציין אילו שורות עברו הגהה.',
  Format: 'תבנית',
  'Import its output afterwards, to get its votes.': 'לאחר מכן אפשר לייבא את הפלט שלו ולקבל את קולותיו.',
  'Input for a parser': 'קלט למנתח',
  'The parser’s format': 'התבנית של המנתח',
  YAP: 'YAP',
  JSONL: 'JSONL',
  'No label has been corrected or excluded yet.': 'עדיין לא תוקן ולא נפסל שום משפט.',
  'No label|table heading': 'אין תיוג',
  'Old label by row, new label by column': 'שורה: התיוג הישן. עמודה: התיוג החדש',
  'Plain sentences': 'משפטים בלבד',
  'Save as CSV': 'שמירה כ־CSV',
  'Save for Excel': 'שמירה ל־Excel',
  '1 sentence was corrected or excluded. The sheet gives its file and line as imported.':
    'משפט אחד תוקן או נפסל. בגיליון מצוינים הקובץ והשורה שלו כפי שיובאו.',
  '{{0}} sentences were corrected or excluded. The sheet gives each one’s file and line as imported.':
    '{{0}} משפטים תוקנו או נפסלו. בגיליון מצוינים הקובץ והשורה של כל אחד כפי שיובאו.',
  'Tasks with every vote, and your decisions as ground truth.':
    'משימות עם כל הקולות, וההכרעות שלך כתשובה הנכונה.',
  'The corrections and exclusions, by file and line.': 'התיקונים והפסילות, לפי קובץ ושורה.',
  'The same rows, as a workbook.': 'אותן שורות, כחוברת עבודה.',
  'The sheet also has {{0}} sentences that got their first label.':
    'בגיליון יש גם {{0}} משפטים שקיבלו תיוג ראשון.',
  'The sheet also has 1 sentence that got its first label.': 'בגיליון יש גם משפט אחד שקיבל תיוג ראשון.',
  'Words exported to {{0}}: {{1}}': 'מילים שיוצאו אל {{0}}: {{1}}',
  'Words that were corrected or excluded: {{0}}. The sheet gives each one’s place in its file.':
    'מילים שתוקנו או נפסלו: {{0}}. הגיליון מציין את מקומה של כל אחת בקובץ.',
};
