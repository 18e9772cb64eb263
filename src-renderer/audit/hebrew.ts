export const hebrew = {
  'All errors: the estimate and its 90% range': 'כל הטעויות: האומדן וטווח של 90%',
  Audit: 'ביקורת',
  'Between {{0}} and {{1}} of the labels were wrong, as one expert finds them.':
    'בין {{0}} ל־{{1}} מן התיוגים היו שגויים, כפי שמומחה אחד מוצא אותם.',
  'Blind audit': 'ביקורת עיוורת',
  'Blind reading': 'קריאה עיוורת',
  'Blind reading: {{0}} of {{1}} answered.': 'קריאה עיוורת: נענו {{0}} מתוך {{1}}.',
  Continue: 'המשך',
  '1 error in {{0}} sentences ({{1}}), with an exact 95% interval.':
    'טעות אחת ב־{{0}} משפטים ({{1}}), ברווח סמך מדויק של 95%.',
  '1 error in {{0}} words ({{1}}), with an exact 95% interval.':
    'טעות אחת ב־{{0}} מילים ({{1}}), ברווח סמך מדויק של 95%.',
  'errors found': 'טעויות שנמצאו',
  'Errors found against sentences read': 'טעויות שנמצאו מול משפטים שנקראו',
  'Errors found against words read': 'טעויות שנמצאו מול מילים שנקראו',
  '{{0}} errors in {{1}} sentences ({{2}}), with an exact 95% interval.':
    '{{0}} טעויות ב־{{1}} משפטים ({{2}}), ברווח סמך מדויק של 95%.',
  '{{0}} errors in {{1}} words ({{2}}), with an exact 95% interval.':
    '{{0}} טעויות ב־{{1}} מילים ({{2}}), ברווח סמך מדויק של 95%.',
  'Errors left after the audit’s own corrections: {{0}} to {{1}}.':
    'טעויות שנותרו לאחר תיקוני הביקורת: {{0}} עד {{1}}.',
  'Errors under': 'חסם הטעות',
  'Every mismatch is judged': 'כל אי־ההתאמות הוכרעו',
  'Every word is answered': 'כל המילים נענו',
  'Forecast down the queue': 'תחזית להמשך התור',
  'If one': 'אם אחת',
  'If two': 'אם שתיים',
  'If you find none': 'אם לא תימצא אף אחת',
  'Mismatch {{0}} of {{1}}.': 'אי־התאמה {{0}} מתוך {{1}}.',
  'No labels or votes are shown. The cards’ order means nothing, and a card may be made up. If none is wholly right, choose Other. You can change an answer until all are given.':
    'התיוגים והקולות אינם מוצגים. אין משמעות לסדר הכרטיסים, וכרטיס עשוי להיות בדוי. אם אף כרטיס אינו נכון כולו, יש לבחור „קריאה אחרת”. אפשר לשנות תשובה עד שכולן ניתנו.',
  'No labels, votes or points are shown. You can change an answer until all are given.':
    'התיוגים, הקולות והניקוד מוסתרים. אפשר לשנות כל תשובה עד חשיפת התיוגים.',
  '{{0}} · {{1}} of {{2}} · {{3}} · {{4}} · seed {{5}}':
    '{{0}} · {{1}} מתוך {{2}} · {{3}} · {{4}} · זרע {{5}}',
  '{{0}} of {{1}} answered': 'נענו {{0}} מתוך {{1}}',
  'Once the labels are shown, your answers are final. Where the two differ, you judge again in the open.':
    'עם חשיפת התיוגים התשובות נעשות סופיות. היכן שהן שונות מן התיוג, מכריעים שוב בגלוי.',
  'Other audits': 'ביקורות אחרות',
  Pause: 'הפסקה',
  'read, of {{0}}': 'נקראו, מתוך {{0}}',
  'read, of 1': 'נקראו, מתוך אחד',
  'Read until the curve flattens, then measure what is left.':
    'קוראים עד שהעקומה משתטחת, ואז מודדים מה נותר.',
  'See the result': 'הצגת התוצאה',
  'Seed (optional)': 'זרע ההגרלה (רשות)',
  'Sentences read': 'משפטים שנקראו',
  'Sentences to read': 'מספר המשפטים לקריאה',
  'Show the labels': 'חשיפת התיוגים',
  'Start an audit': 'התחלת ביקורת',
  '{{0}}: the labels and the size are frozen now, and the audit stays on record, finished or not. You can pause it at any time.':
    '{{0}}: התיוגים וגודל המדגם מוקפאים כעת, והביקורת נרשמת גם אם לא תושלם. אפשר להפסיק באמצע ולהמשיך אחר כך.',
  'The last decision makes the result final.': 'ההכרעה האחרונה קובעת את התוצאה סופית.',
  'The mismatches wait to be judged in the open.': 'אי־ההתאמות ממתינות להכרעה בגלוי.',
  'The same seed draws the same sample from any copy of the corpus.':
    'אותו זרע מגריל אותו מדגם בכל עותק של הקורפוס.',
  'There are no labelled sentences to audit yet.': 'עדיין אין משפטים מתויגים לביקורת.',
  'There is 1 labelled sentence to draw from. Choose how many to read.':
    'יש משפט מתויג אחד לדגום ממנו. יש לבחור כמה משפטים לקרוא.',
  'When to stop': 'מתי לעצור',
  'Where the curve flattens, reading on finds little. What is left is the model’s estimate, which only a blind audit can check.':
    'כשהעקומה משתטחת, המשך הקריאה מעלה מעט. מספר הטעויות שנותרו הוא אומדן של המודל, ורק ביקורת עיוורת יכולה לאמת אותו.',
  'Words read': 'מילים שנקראו',
  'Words to read': 'מספר המילים לקריאה',
  'You read {{0}}, and the label was {{1}}.': 'קראת {{0}}, והתיוג היה {{1}}.',
  'You read a random sample of the {{0}} labelled sentences, without their labels. This is how many it takes to show each bound.':
    'קוראים מדגם אקראי מתוך {{0}} המשפטים המתויגים, בלי התיוגים. הטבלה מראה כמה משפטים דרושים לכל חסם.',
  'You read a random sample of the {{0}} words, without their labels. This is how many it takes to show each bound.':
    'קוראים מדגם אקראי מתוך {{0}} המילים, בלי התיוגים. הטבלה מראה כמה מילים דרושות לכל חסם.',
  'Your answer': 'תשובתך',
};
