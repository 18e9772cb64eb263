export const hebrew = {
  'A format': 'תבנית',
  'A natural ratio beyond 1:3': 'יחס טבעי חריף מ־1:3',
  'A natural ratio within 1:3': 'יחס טבעי של 1:3 לכל היותר',
  'A p is from a paired randomization test, and is not corrected for several comparisons.':
    'ערכי p הם ממבחן תמורות מזווג, בלי תיקון להשוואות מרובות.',
  Balanced: 'מאוזנות',
  'A word with no vote is a miss. Intervals are 95%.': 'מילה בלי קול נחשבת להחטאה. רווחי הסמך הם של 95%.',
  'Run the models or import a parser’s output, or choose a source above.':
    'אפשר להריץ את המודלים, לייבא פלט של מנתח או לבחור מקור למעלה.',
  'CSV, for a spreadsheet': 'CSV, לגיליון',
  Evaluation: 'הערכה',
  'Give the analyses their natural shares, or label a sample of running text':
    'אפשר להזין את שכיחויות הניתוחים, או לתייג מדגם מטקסט רץ',
  '{{0}} has no vote on {{1}} of the {{2}} sentences, and each is a miss.':
    'למקור {{0}} אין קול ב־{{1}} מתוך {{2}} המשפטים, וכל אחד מהם נחשב להחטאה.',
  'Intervals are 95%, from {{0}} bootstrap resamples.': 'רווחי הסמך הם של 95%, לפי {{0}} דגימות חוזרות.',
  LaTeX: 'LaTeX',
  Markdown: 'Markdown',
  'On the {{0}} where it voted, its macro F1 is {{1}}.':
    'ב־{{0}} המשפטים שבהם הצביע, ממוצע ה־F1 שלו הוא {{1}}.',
  'Plain text': 'טקסט פשוט',
  'Save the tables': 'שמירת הטבלאות',
  'Sources side by side, against the labels as they now stand.': 'מקורות זה לצד זה, מול התיוגים כפי שהם כעת.',
  'Spellings that the text reads in several ways': 'כתיבים שהטקסט קורא בכמה דרכים',
  'Test against': 'בסיס ההשוואה',
  'The classifier votes only where a spelling has several analyses, so judge it by the second table.':
    'המסווג מצביע רק בכתיבים שיש להם כמה ניתוחים, ולכן יש לשפוט אותו לפי הטבלה השנייה.',
  'The labels rest in part on the votes of {{0}}, which flatters it.':
    'התיוגים נשענים בין השאר על הקולות של {{0}}, ולכן הציון מחמיא לו.',
  'The spellings with the most wrong votes': 'הכתיבים שבהם הכי הרבה קולות שגויים',
  'The tables are saved in {{0}}': 'הטבלאות נשמרו בקובץ {{0}}',
  'This is not yet the score of {{0}}: on {{1}} of the {{2}} sentences its parse is mapped to no analysis, and counts as a miss.':
    'זה עדיין אינו הציון של {{0}}: ב־{{1}} מתוך {{2}} המשפטים הפלט שלו לא שויך לניתוח, והוא נחשב להחטאה.',
  Unbalanced: 'לא מאוזנות',
  'Unknown ratio': 'יחס לא ידוע',
  'Where it voted': 'במילים שבהן הצביע',
  'Word accuracy': 'דיוק במילים',
  'Words with no vote': 'מילים בלי קול',
};
