export const hebrew = {
  'A spelling or a file opens its words for review.': 'לחיצה על כתיב או על קובץ פותחת את המילים שלו להגהה.',
  'Analyses, against the goal of {{0}}': 'ניתוחים, מול יעד של {{0}}',
  decided: 'הוכרעו',
  corrected: 'תוקנו',
  'disputes left': 'מחלוקות שנותרו',
  'Each figure opens its sentences, and each heading sorts.':
    'כל מספר פותח את המשפטים שלו, וכל כותרת ממיינת.',
  'Errors expected': 'טעויות צפויות',
  'F1 of {{0}}': '\u200FF1 של {{0}}',
  Files: 'קבצים',
  'No source has voted yet. Import a gold folder or sheets.':
    'שום מקור עדיין לא הצביע. אפשר לייבא תיקיית זהב או גיליונות.',
  'on all': 'על כולם',
  Overview: 'סקירה',
  Places: 'מקומות',
  'Reliability over all words': 'מהימנות בכל המילים',
  'The spellings with the most errors expected': 'הכתיבים שצפויות בהם הכי הרבה טעויות',
  '{{0}} unchecked': 'לא נבדקו: {{0}}',
  'Votes by source': 'קולות לפי מקור',
};
