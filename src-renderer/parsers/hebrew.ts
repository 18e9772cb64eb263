export const hebrew = {
  'A digit maps the parse, and with Shift also those that differ from it only in gender, number or person. Backspace forgets a mapping. Go by what the parse says, even where the labels show that the parser is wrong.':
    'ספרה משייכת את הפלט, ועם Shift גם את אלה ששונים ממנו רק במין, במספר או בגוף. Backspace מבטל שיוך. יש לשייך לפי מה שהפלט אומר, גם כשהתיוגים מראים שהמנתח טעה.',
  'Every parse has its analysis.': 'לכל פלט יש ניתוח.',
  'Export the sentences as a parser’s input, run the parser, and import its output: CoNLL-U, YAP’s or DictaBERT’s.':
    'מייצאים את המשפטים כקלט למנתח, מריצים אותו ומייבאים את הפלט: CoNLL-U, פלט של YAP או של DictaBERT.',
  'Fits none': 'לא מתאים לשום ניתוח',
  'Fits several': 'מתאים לכמה ניתוחים',
  Forget: 'ביטול השיוך',
  'From the analyses’ traits': 'לפי מאפייני הניתוחים',
  'From the pointing': 'לפי הניקוד',
  'In the output of {{0}}, and not in the corpus': 'בפלט של {{0}}, ולא בקורפוס',
  'Labelled:': 'התיוגים:',
  lemma: 'ערך',
  'Mapped by hand': 'שויך ידנית',
  'Next word to map': 'המילה הבאה לשיוך',
  'No parser has voted yet': 'שום מנתח עדיין לא הצביע',
  'Not in the output of {{0}}, or with other letters there':
    'חסרים בפלט של {{0}}, או כתובים בו באותיות אחרות',
  'Not of this corpus: {{0}}': 'לא מהקורפוס הזה: {{0}}',
  'Nothing waits': 'הכול משויך',
  'Only one may fit': 'רק ניתוח אחד עשוי להתאים',
  '{{0}} parsed the target in two ways': 'בפלט של {{0}} מילת היעד מנותחת בשתי דרכים',
  Parsers: 'מנתחים',
  '{{0}} ran the target into another word': 'בפלט של {{0}} מילת היעד מחוברת למילה אחרת',
  'Say once which analysis each parse means. It holds for every parser and every later import.':
    'משייכים פעם אחת כל פלט לניתוח שלו, והשיוך תקף לכל מנתח ולכל ייבוא בעתיד.',
  'Sentences with no parse': 'משפטים בלי פלט',
  'Showing {{0}} of {{1}}': 'מוצגים {{0}} מתוך {{1}}',
  'Votes: {{0}} · Sentences waiting for a mapping: {{1}} · Unaligned: {{2}}':
    'קולות: {{0}} · משפטים שממתינים לשיוך: {{1}} · בלי התאמה: {{2}}',
  'with a suffix': 'עם כינוי חבור',
  'Words, with the parses that wait': 'המילים, ומספר הפלטים שממתינים',
};
