export const api = {
  'Another tab has taken over, so nothing was done in this one.':
    'העבודה עברה ללשונית אחרת, ולכן בלשונית הזאת לא נעשה דבר.',
  '{{0}} exists already. Open it, or choose another name.':
    '{{0}} כבר קיים. אפשר לפתוח אותו או לבחור שם אחר.',
  'Exported classifiers are trained already, so no model can be chosen.':
    'מסווגים שיוצאו כבר מאומנים, ולכן אי אפשר לבחור להם מודל.',
  'It has a backup, which the app or "magiah restore" can put back.':
    'יש לו גיבוי, ואפשר לשחזר אותו ביישום או בפקודה magiah restore.',
  'No corpus is open.': 'אין קורפוס פתוח.',
  'No path was pruned for {{0}}. Lemmas or parts of speech on the analyses tell the paths apart.':
    'לא נגזם אף מסלול של {{0}}. ערכים מילוניים או חלקי דיבר בניתוחים יבחינו בין המסלולים.',
  'standard input': 'הקלט הסטנדרטי',
  '{{0}} was passed over: it needs labelled sentences of two analyses.':
    'המילה {{0}} לא טופלה: דרושים לה משפטים מתויגים של שני ניתוחים.',
};
