export const hebrew = {
  Agreed: 'הסכימו',
  'All the answers are alike, so chance alone would give full agreement.':
    'כל התשובות זהות, ולכן גם ניחוש היה מביא להסכמה מלאה.',
  'Alpha needs sentences that two taggers answered.': 'לחישוב דרושים משפטים ששני מתייגים ענו עליהם.',
  Answers: 'תשובות',
  'Both answered': 'שניהם ענו',
  'Cohen’s kappa': 'קאפה של כהן',
  'Each pair': 'כל זוג',
  'Each tagger': 'כל מתייג',
  'Estimated accuracy': 'אומדן הדיוק',
  'Expected by chance': 'צפוי באקראי',
  'How far the taggers agree, and how often each is right.':
    'עד כמה המתייגים מסכימים, ועד כמה כל אחד מהם מדייק.',
  'Import your taggers’ sheets to see their agreement and accuracy.':
    'לאחר ייבוא הגיליונות של המתייגים יוצגו כאן ההסכמה ביניהם ומידת הדיוק שלהם.',
  'Kappa is undefined where chance alone would have a pair agree on everything.':
    'קאפה אינה מוגדרת כשגם ניחוש היה מביא את הזוג להסכמה מלאה.',
  'Krippendorff’s alpha': 'אלפא של קריפנדורף',
  '1 more pair has fewer sentences in common.': 'לעוד זוג אחד יש פחות משפטים משותפים.',
  '{{0}} more pairs have fewer sentences in common.': 'לעוד {{0}} זוגות יש פחות משפטים משותפים.',
  'No tagger has voted here': 'אין כאן קולות של מתייגים',
  'nothing to check by': 'אין מול מה לבדוק',
  Overruled: 'נדחו',
  'Overruled votes of {{0}}, on all words': 'הקולות של {{0}} שנדחו, בכל המילים',
  Pair: 'זוג',
  'Save a report': 'שמירת דוח',
  'Sentences with two answers or more: {{0}}. Left out for having only one: {{1}}.':
    'משפטים שיש להם שתי תשובות לפחות: {{0}}. משפטים שהושמטו כי יש להם רק אחת: {{1}}.',
  'To send back': 'משוב למתייג',
  undefined: 'לא מוגדר',
  'Words with two answers or more: {{0}}. Left out for having only one: {{1}}.':
    'מילים שיש להן שתי תשובות או יותר: {{0}}. מילים שלא נכללו, כי יש להן רק אחת: {{1}}.',
};
