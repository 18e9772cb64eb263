export const hebrew = {
  'An audit is left out, since the corpus lacks its sentences. Import them, and bring it back from Backups.':
    'ביקורת אחת לא הוחזרה, כי משפטיה חסרים בקורפוס. יש לייבא אותם, ולהחזיר אותה ממסך הגיבויים.',
  '1 answer': 'תשובה אחת',
  '{{0}} answers': '{{0}} תשובות',
  'Bring back the missing work': 'החזרת העבודה החסרה',
  'Bring it back': 'החזרת העבודה',
  'Brought back {{0}}.': 'העבודה הוחזרה: {{0}}.',
  '{{0}}, by {{1}}, up to {{2}}': '{{0}}, בידי {{1}}, עד {{2}}',
  'Go on without the missing work': 'המשך בלי העבודה החסרה',
  'Leave it out': 'המשך בלעדיה',
  'Left out. It can still be brought back, from Backups.':
    'העבודה לא הוחזרה. עדיין אפשר להחזיר אותה, ממסך הגיבויים.',
  'Missing:': 'העבודה החסרה:',
  'Nothing was brought back.': 'דבר לא הוחזר.',
  '1 other act': 'פעולה אחרת אחת',
  '{{0}} other acts': '{{0}} פעולות אחרות',
  'This file lacks work that was done in it:': 'בקובץ חסרה עבודה שנעשתה בו:',
  'Work that was left out of this file': 'עבודה שלא הוחזרה לקובץ הזה',
};
