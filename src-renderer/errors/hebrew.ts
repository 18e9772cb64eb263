export const hebrew = {
  'A sentence corrected to “other” counts as a miss. The queue leads with the labels that the classifier doubts, so the corrected labels lean its way until the rest are read too.':
    'משפט שתוקן ל„קריאה אחרת” נחשב להחטאה. התור מקדים את התיוגים שהוא מפקפק בהם, ולכן התיוגים המתוקנים נוטים לטובתו כל עוד לא נקראו גם השאר.',
  'A source’s votes against the labels as they now stand.': 'הקולות של מקור מול התיוגים כפי שהם כעת.',
  'Against {{0}}': 'נגד {{0}}',
  'At the natural ratio': 'ביחס הטבעי',
  'In the text': 'בטקסט',
  '“Other” and no vote count as misses. A label that you confirm against the classifier joins the hard set. Shift+Enter adds any other, or takes one out.':
    '„קריאה אחרת” והיעדר קול נחשבים להחטאה. תיוג שאושר בניגוד למסווג מצטרף למקרים הקשים. הקשת Shift+Enter מצרפת כל תיוג אחר, או מסירה תיוג.',
  'Right on {{0}} of the {{1}} words where it voted': 'צדק ב־{{0}} מתוך {{1}} המילים שבהן הצביע',
  'Run the models, and the classifier’s errors will show here.': 'לאחר הרצת המודלים יוצגו כאן טעויות המסווג.',
  'Classifier errors': 'טעויות המסווג',
  'Compare with': 'השוואה אל',
  'Each word is blanked in turn. Its figure is how much of the classifier’s margin goes with it. Model: {{0}}.':
    'כל מילה נמחקת בתורה, והמספר שלצידה מראה בכמה השתנה הפער של המסווג. המודל: {{0}}.',
  'Export the hard set': 'ייצוא המקרים הקשים',
  F1: 'F1',
  'First run': 'ההרצה הראשונה',
  'First run against latest': 'ההרצה הראשונה מול האחרונה',
  'First run, as imported': 'הראשונה, לפני התיקון',
  'For {{0}}': 'בעד {{0}}',
  'From the labels': 'מן התיוגים',
  'from the labels alone: the first run’s votes, scored again after your decisions.':
    'מן התיוגים בלבד: קולות ההרצה הראשונה, במדידה חוזרת אחרי ההכרעות.',
  'From the model': 'מן המודל',
  'from the model: the latest run against the first, both on the corrected labels.':
    'מן המודל: ההרצה האחרונה מול הראשונה, שתיהן על התיוגים המתוקנים.',
  'Give the shares': 'הזנת השכיחויות',
  'Hard set': 'מקרים קשים',
  'How much of the classifier’s gain is a better model, and how much is corrected labels.':
    'כמה מן השיפור בציון המסווג בא מן המודל, וכמה מתיקון התיוגים.',
  'In this set': 'במאגר הזה',
  'Label: {{0}}. Vote: {{1}}': 'תיוג: {{0}}. קול: {{1}}',
  'Label by row, vote by column': 'שורה: תיוג. עמודה: קול',
  'Labels as corrected': 'התיוגים המתוקנים',
  'Labels as imported': 'התיוגים כפי שיובאו',
  'Latest, as corrected': 'האחרונה, אחרי התיקון',
  'Latest run': 'ההרצה האחרונה',
  'Macro F1 {{0}}': 'ממוצע F1: \u200F{{0}}',
  'missed by {{0}} alone': 'טעות של {{0}} בלבד',
  'missed by both': 'טעות של שניהם',
  'misses {{0}} of {{1}}': 'החטאות: {{0}} מתוך {{1}}',
  'No second source': 'בלי מקור שני',
  'No vote': 'אין קול',
  'No word stands out.': 'אין מילה בולטת.',
  Precision: 'דיוק',
  Recall: 'כיסוי',
  'Score another source': 'מדידת מקור אחר',
  'Scores at the natural ratio need each analysis’s share in running text.':
    'לציונים ביחס הטבעי דרושה השכיחות של כל ניתוח בטקסט רץ.',
  'The classifier has voted on no labelled sentence here.': 'המסווג לא הצביע כאן על שום משפט מתויג.',
  'The scores are of its votes on {{0}} of the {{1}} labels.':
    'הציונים הם של קולותיו על {{0}} מתוך {{1}} התיוגים.',
  'There is no score: it has no votes on labelled sentences, or those votes are themselves the labels.':
    'אין ציון: אין לו קולות במשפטים מתויגים, או שהקולות האלה הם עצמם התיוגים.',
  'This source has no vote where this word is labelled.': 'למקור הזה אין קול במקומות שבהם המילה מתויגת.',
  'This word has fewer than two analyses, so there is nothing to confuse.':
    'למילה הזאת אין שני ניתוחים, ולכן אין במה להתבלבל.',
  'This word has no labels to score against.': 'למילה הזאת אין תיוגים שאפשר למדוד מולם.',
  'Votes that no one has checked are themselves the label, and count as right: {{0}}.':
    'קולות שאיש לא בדק הם עצמם התיוג, ונחשבים לנכונים: {{0}}.',
  'Which words drove the vote': 'אילו מילים הכריעו את הקול',
  'Wrong votes': 'קולות שגויים',
};
