export const mining = {
  'Give analyses for one homograph at a time.': 'אפשר לציין ניתוחים רק להומוגרף אחד בכל פעם.',
  '{{0}} has fewer than two analyses so far. Give the pointed forms of the others.':
    'למילה {{0}} יש בינתיים פחות משני ניתוחים. יש להוסיף את הצורות המנוקדות של האחרים.',
  '"{{0}}" is not one analysis of {{1}}. Choose from: {{2}}.':
    '"{{0}}" אינו מזהה ניתוח אחד של {{1}}. האפשרויות: {{2}}.',
  '"{{0}}" is not one Hebrew word.': '"{{0}}" אינה מילה עברית אחת.',
  'Matches passed over because their sentence has damaged characters: {{0}}.':
    'מופעים שהושמטו כי יש במשפט שלהם תווים פגומים: {{0}}.',
  'Matches passed over because their sentence runs past {{0}} characters: {{1}}.':
    'מופעים שהושמטו כי המשפט שלהם ארוך מ־{{0}} תווים: {{1}}.',
  'Name the one analysis that these spellings stand for.': 'יש לציין את הניתוח האחד שהכתיבים האלה מסגירים.',
  'No second reading of {{0}} is known. Give the pointed form of the analysis to look for.':
    'לא ידועה קריאה שנייה של {{0}}. יש לציין את הצורה המנוקדת של הניתוח המבוקש.',
  'The classifier chose {{0}} of the {{1}} examples of {{2}}, so it will score too well on them. Add some from telltale spellings or a larger sample.':
    'המסווג בחר {{0}} מתוך {{1}} הדוגמאות של {{2}}, ולכן ציונו עליהן יהיה גבוה מדי. כדאי להוסיף דוגמאות מכתיב מסגיר או ממדגם גדול יותר.',
  'The classifier needs two analyses with five labels each.':
    'המסווג זקוק לשני ניתוחים שלכל אחד מהם חמישה תיוגים.',
  'The corpus has no homographs yet. Name the word to sample.':
    'עדיין אין הומוגרפים בקורפוס. יש לציין איזו מילה לדגום.',
  'The diacritizer chose {{0}} of the {{1}} examples of {{2}}, so it will score too well on them. Add some from telltale spellings or a larger sample.':
    'הנקדן בחר {{0}} מתוך {{1}} הדוגמאות של {{2}}, ולכן ציונו עליהן יהיה גבוה מדי. כדאי להוסיף דוגמאות מכתיב מסגיר או ממדגם גדול יותר.',
  "The models read {{0}} of the word's sentences, chosen at random. Another seed chooses anew.":
    'המודלים קראו {{0}} ממשפטי המילה, שנבחרו באקראי. זרע אחר יבחר משפטים אחרים.',
  'The text has no Hebrew word that is known to have two readings.':
    'אין בטקסט מילה עברית שידועות לה שתי קריאות.',
  'The text has no usable sentence with the word {{0}}.': 'אין בטקסט משפט מתאים עם המילה {{0}}.',
};
