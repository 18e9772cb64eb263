export const tagging = {
  '{{0}}: a batch hides {{1}} known answers, of the {{2}} that were asked for. To have more, decide the first sentences of the queue yourself.':
    '{{0}}: יש מנה שמוסתרות בה {{1}} תשובות ידועות, מתוך {{2}} שהתבקשו. כדי שיהיו עוד, יש להכריע במשפטים הראשונים בתור.',
  'A batch is of one word, and a text has thousands. Name the word to send.':
    'מנה היא של מילה אחת, ובטקסט יש אלפי מילים. יש לציין איזו מילה לשלוח.',
  'A tagger needs a name.': 'יש לתת למתייג שם.',
  '{{0}} exists already. Choose another folder.': '{{0}} כבר קיים. יש לבחור תיקייה אחרת.',
  '{{0}} has no analyses for the taggers to choose from. Add them first.':
    'ל־{{0}} אין ניתוחים שהמתייגים יבחרו מהם. יש להוסיף אותם תחילה.',
  'Other batches were made meanwhile. Nothing was sent; try again.':
    'בינתיים הוכנו מנות אחרות. דבר לא נשלח; יש לנסות שוב.',
  'The corpus has no batch {{0}}.': 'אין בקורפוס מנה {{0}}.',
  'There is nothing to send: no such sentence is left that these taggers have not had.':
    'אין מה לשלוח: לא נותר משפט כזה שהמתייגים האלה עוד לא קיבלו.',
};
