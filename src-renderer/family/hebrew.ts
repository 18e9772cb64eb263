export const hebrew = {
  'A line’s letter takes it out of the new analysis, or puts it in. You can edit the pointing next.':
    'האות שלצד שורה מוציאה אותה מן הניתוח החדש או מכניסה אותה אליו. את הניקוד אפשר לערוך בשלב הבא.',
  'Add an analysis for {{0}} sentences': 'הוספת ניתוח ל־{{0}} משפטים',
  'Add an analysis for 1 sentence': 'הוספת ניתוח למשפט אחד',
  '{{0}}, and {{1}} are in doubt': '{{0}}, ועוד {{1}} בספק',
  '{{0}}, and 1 is in doubt': '{{0}}, ואחד בספק',
  'Correct {{0}}, confirm {{1}}': 'תיקון {{0}}, אישור {{1}}',
  '{{0}} corrected and {{1}} confirmed. One undo takes them back.':
    'תיקונים: {{0}}; אישורים: {{1}}. ביטול אחד מחזיר את כולם.',
  Dismiss: 'ויתור',
  'Each line shows the reading that it will get. Its letter spares or changes it, and a digit then gives it any other.':
    'לצד כל שורה הקריאה שתקבל. האות שלה משאירה את התיוג או משנה אותו, וספרה אחריה נותנת לה כל קריאה אחרת.',
  'Leave undecided': 'בלי הכרעה',
  '{{0}} lines were decided elsewhere while the page was open, and keep those decisions.':
    '{{0}} שורות הוכרעו במקום אחר בזמן שהעמוד היה פתוח, וההכרעות ההן נשארות.',
  'Make an analysis of the “other” sentences': 'יצירת ניתוח מן המשפטים שסומנו „קריאה אחרת”',
  '{{0}} more have {{1}} under {{2}}': 'בעוד {{0}} משפטים הצירוף {{1}} מתויג {{2}}',
  '{{0}} more have a number after {{1}} under {{2}}': 'בעוד {{0}} משפטים יש מספר אחרי {{1}}, והתיוג {{2}}',
  '{{0}} more have a number before {{1}} under {{2}}': 'בעוד {{0}} משפטים יש מספר לפני {{1}}, והתיוג {{2}}',
  '{{0}} more have Latin letters after {{1}} under {{2}}':
    'בעוד {{0}} משפטים יש אותיות לטיניות אחרי {{1}}, והתיוג {{2}}',
  '{{0}} more have Latin letters before {{1}} under {{2}}':
    'בעוד {{0}} משפטים יש אותיות לטיניות לפני {{1}}, והתיוג {{2}}',
  '{{0}} more under {{1}} are in doubt, though most look right':
    'עוד {{0}} משפטים בתיוג {{1}} בספק, אף שרובם נראים נכונים',
  '{{0}} more under {{1}} now look like {{2}}': 'עוד {{0}} בתיוג {{1}} נראים כעת {{2}}',
  '{{0}} more under {{1}} now look like an unlisted reading': 'עוד {{0}} בתיוג {{1}} נראים כעת כקריאה אחרת',
  'Next:': 'הבא בתור:',
  'Next line': 'השורה הבאה',
  'One line was decided elsewhere while the page was open, and keeps that decision.':
    'שורה אחת הוכרעה במקום אחר בזמן שהעמוד היה פתוח, וההכרעה ההיא נשארת.',
  '{{0}} “other” sentences look like {{1}}. Make it an analysis?':
    '{{0}} בתיוג „קריאה אחרת” נראים {{1}}. להוסיף ניתוח?',
  'Previous line': 'השורה הקודמת',
  'Review the family': 'הגהת המשפחה',
  '{{0}} sentences are “other”. Make them an analysis?': '{{0}} משפטים סומנו „קריאה אחרת”. להוסיף להם ניתוח?',
  'Settle the page': 'הכרעת העמוד',
  'Spare or change all': 'השארת הכול או שינוי הכול',
  'Spare or change the line': 'השארת השורה או שינויה',
  'The family’s sentences': 'משפטי המשפחה',
  'Undecided|one sentence': 'בלי הכרעה',
  'Your latest decisions implicate no other sentences.': 'ההכרעות האחרונות אינן מעלות חשד במשפטים אחרים.',
  'Your latest decisions implicate no other words.': 'ההכרעות האחרונות אינן מצביעות על מילים נוספות.',
};
