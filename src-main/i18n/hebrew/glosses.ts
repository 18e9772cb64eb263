export const glosses = {
  'this is no sheet of glosses; it needs the columns "analysis" and "gloss", or "homograph" and "guideline"':
    'זה אינו גיליון פירושים; דרושות בו העמודות "ניתוח" ו"פירוש", או "הומוגרף" ו"הנחיה"',
  'this sheet has glosses and no sentences; use "Import glosses and guidelines", or "magiah glosses --from"':
    'בגיליון הזה יש פירושים ואין משפטים; יש לבחור "ייבוא פירושים והנחיות", או להריץ "magiah glosses --from"',
  'two columns could be "{{0}}"; rename one': 'שתי עמודות יכולות להיות "{{0}}"; יש לשנות את שמה של אחת מהן',
  'the row has more cells than the header; put quotation marks around a text that holds a comma':
    'בשורה יש יותר תאים מאשר בכותרת; טקסט שיש בו פסיק צריך לעמוד בין מירכאות',
  'A sheet of glosses is saved as .csv or .xlsx: {{0}}': 'גיליון פירושים נשמר בסיומת csv או xlsx: {{0}}',
  'line {{0}} gives {{1}} another gloss': 'בשורה {{0}} יש לניתוח {{1}} פירוש אחר',
  'line {{0}} gives {{1}} another guideline': 'בשורה {{0}} יש להומוגרף {{1}} הנחיה אחרת',
  'the text under "{{0}}" is over the limit of {{1}} characters':
    'הטקסט בעמודה "{{0}}" חורג מן המגבלה של {{1}} תווים',
  'Further rows with a problem: {{0}}. Nothing was changed.':
    'שורות נוספות שיש בהן בעיה: {{0}}. דבר לא שונה.',
  'Nothing was changed.': 'דבר לא שונה.',
  'the corpus has no homograph {{0}}': 'אין בקורפוס הומוגרף {{0}}',
  'the row does not say which homograph it is about': 'לא צוין בשורה באיזה הומוגרף מדובר',
  'the row has a gloss, but no analysis': 'יש בשורה פירוש, אבל אין בה ניתוח',
  '{{0}} names no one analysis of {{1}}, which has: {{2}}':
    '{{0}} אינו מציין ניתוח מסוים של {{1}}. הניתוחים הם: {{2}}',
};
