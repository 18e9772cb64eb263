export const parsers = {
  'expected {{0}} columns between tabs, found {{1}}': 'נדרשות {{0}} עמודות מופרדות בטאבים, ונמצאו {{1}}',
  'an edge needs two rising node numbers and a token number':
    'לכל קשת דרושים שני מספרי צמתים בסדר עולה ומספר תמנית',
  'the numbering is out of order. A line may be missing': 'המספור אינו רציף. ייתכן שחסרה שורה',
  'no path leads through this token. A line may be missing':
    'אין מסלול שעובר דרך התמנית הזאת. ייתכן שחסרה שורה',
  "this lattice is still ambiguous. Import the parser's choice: YAP's .mapping or .conll output":
    'הסריג הזה עדיין רב־משמעי. יש לייבא את הכרעת המנתח: פלט mapping או conll של YAP',
  'the sentence ends inside a multi-word token': 'המשפט נקטע באמצע תמנית מרובת מילים',
  '{{0}}, sentence {{1}}': '{{0}}, משפט {{1}}',
  "sentence {{0}} lacks DictaBERT's field {{1}}": 'במשפט {{0}} חסר השדה {{1}} של DictaBERT',
  'this is not whole JSON ({{0}})': 'זה אינו JSON שלם ({{0}})',
  'Votes that count only once their parses are mapped: {{0}}. Distinct parses to map: {{1}}. Use "parses", or the Parsers screen.':
    'קולות שייספרו רק לאחר שיוך הפלט שלהם לניתוח: {{0}}. פלטים שונים לשיוך: {{1}}. השיוך נעשה במסך המנתחים.',
  'Sentences of these homographs that the output lacks: {{0}}.':
    'משפטים של ההומוגרפים האלה שחסרים בפלט: {{0}}.',
  'Targets that the output runs into another word, or parses in two ways: {{0}}.':
    'מילות יעד שהפלט מחבר למילה אחרת או מנתח בשתי דרכים: {{0}}.',
  "Parsed sentences that align with none of the corpus's: {{0}}.":
    'משפטים בפלט שאינם תואמים שום משפט בקורפוס: {{0}}.',
  "A parser votes on the corpus's sentences, and it has none yet. Import those first.":
    'מנתח מצביע על משפטי הקורפוס, ועדיין אין בו משפטים. יש לייבא אותם תחילה.',
  "none of the corpus's sentences is in this output": 'אף אחד ממשפטי הקורפוס אינו מופיע בפלט הזה',
  '"{{0}}" is no part of speech. Choose from {{1}}.': '"{{0}}" אינו חלק דיבר. אפשר לבחור מבין {{1}}.',
  '"{{0}}" is no feature. Write it like Gender=Fem.': '"{{0}}" אינה תכונה. יש לכתוב בתבנית Gender=Fem.',
  'The lexicon has no pointed forms, so it cannot tell analyses apart.':
    'אין בלקסיקון צורות מנוקדות, ולכן אי אפשר להבחין לפיו בין הניתוחים.',
  'The corpus has no parse {{0}}.': 'אין בקורפוס פלט מנתח שמספרו {{0}}.',
};
