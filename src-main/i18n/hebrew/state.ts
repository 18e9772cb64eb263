export const state = {
  'That would merge an analysis into itself.': 'אי אפשר למזג ניתוח לתוך עצמו.',
  'The analysis {{0}} stays for as long as a decision chooses it.':
    'הניתוח {{0}} נשאר כל עוד הכרעה בוחרת בו.',
  'The analysis {{0}} stays for as long as a later edit of it stands.':
    'הניתוח {{0}} נשאר כל עוד עריכה מאוחרת שלו בתוקף.',
  'The analysis {{0}} stays for as long as a parse is mapped to it.':
    'הניתוח {{0}} נשאר כל עוד פלט של מנתח משויך אליו.',
  'The analysis {{0}} stays for as long as a vote chooses it.': 'הניתוח {{0}} נשאר כל עוד יש קול שבוחר בו.',
  'The analysis {{0}} stays for as long as an import lists it.': 'הניתוח {{0}} נשאר כל עוד הוא מופיע בייבוא.',
  'The analysis {{0}} stays for as long as another is merged into it.':
    'הניתוח {{0}} נשאר כל עוד ניתוח אחר ממוזג לתוכו.',
  'Two analyses of {{0}} would have the same pointed form. Merge them instead.':
    'לשני ניתוחים של {{0}} תהיה אותה צורה מנוקדת. במקום זה אפשר למזג אותם.',
};
