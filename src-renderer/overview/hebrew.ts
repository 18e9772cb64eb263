export const hebrew = {
  'Analyses, against the goal of {{0}}': 'ניתוחים, מול יעד של {{0}}',
  decided: 'הוכרעו',
  'disputes left': 'מחלוקות שנותרו',
  'Each figure opens its sentences, and each heading sorts.':
    'כל מספר פותח את המשפטים שלו, וכל כותרת ממיינת.',
  'Errors expected': 'טעויות צפויות',
  'F1 of {{0}}': '\u200FF1 של {{0}}',
  'No source has voted yet. Import a gold folder or sheets.':
    'שום מקור עדיין לא הצביע. אפשר לייבא תיקיית זהב או גיליונות.',
  'on all': 'על כולם',
  Overview: 'סקירה',
  '{{0}} unchecked': 'לא נבדקו: {{0}}',
  'Votes by source': 'קולות לפי מקור',
};
