export const mining = {
  'The diacritizer chose {{0}} of the {{1}} examples of {{2}}, so it will score too well on them. Add some from telltale spellings or a larger sample.':
    'הנקדן בחר {{0}} מתוך {{1}} הדוגמאות של {{2}}, ולכן ציונו עליהן יהיה גבוה מדי. כדאי להוסיף דוגמאות מכתיב מסגיר או ממדגם גדול יותר.',
  'The classifier chose {{0}} of the {{1}} examples of {{2}}, so it will score too well on them. Add some from telltale spellings or a larger sample.':
    'המסווג בחר {{0}} מתוך {{1}} הדוגמאות של {{2}}, ולכן ציונו עליהן יהיה גבוה מדי. כדאי להוסיף דוגמאות מכתיב מסגיר או ממדגם גדול יותר.',
  'a line of a lexicon needs a lemma, a form and its features, with tabs between them':
    'בשורה של לקסיקון דרושים ערך, צורה ותכונותיה, מופרדים בטאבים',
  'a line of CoNLL-U needs a number and nine more columns, with tabs between them':
    'בשורה של CoNLL-U דרושים מספר ועוד תשע עמודות, מופרדים בטאבים',
  'the words {{0}} of this token are missing': 'המילים {{0}} של התמנית הזאת חסרות',
  'the gzip file is damaged or cut short': 'קובץ ה־gzip פגום או קטוע',
  'the line is not a whole JSON value': 'השורה אינה ערך JSON שלם',
  'the line has no field named "text"': 'אין בשורה שדה בשם "text"',
  '{{0}} was skipped: JSON is read only where each line is one document, with a field named "text".':
    'הקובץ {{0}} לא נקרא: קובץ JSON נקרא רק אם כל שורה בו היא מסמך אחד, עם שדה בשם "text".',
  '{{0}} was skipped: it is a binary file, not text. Unpack an archive first, and save a document as plain text.':
    'הקובץ {{0}} לא נקרא: הוא בינרי ואינו טקסט. ארכיון יש לפרוס תחילה, ומסמך יש לשמור כטקסט פשוט.',
  'Further warnings like these: {{0}}.': 'אזהרות נוספות מסוג זה: {{0}}.',
  'There is no text in {{0}}.': 'אין טקסט ב־{{0}}.',
  '{{0}} has a line of {{1}} MB. It was cut into sentences at its punctuation.':
    'בקובץ {{0}} יש שורה באורך {{1}} מגה־בייט. היא חולקה למשפטים לפי סימני הפיסוק.',
  '{{0}} was skipped: it is a gzipped sheet. Unpack it first.':
    'הקובץ {{0}} לא נקרא: זהו גיליון דחוס. יש לפרוס אותו תחילה.',
  '{{0}} was skipped: it is a sheet with no column headed "text" or "משפט". Add that heading, or save its text as a .txt file.':
    'הקובץ {{0}} לא נקרא: זהו גיליון שאין בו עמודה שכותרתה "משפט" או "text". יש להוסיף את הכותרת, או לשמור את הטקסט כקובץ txt.',
  '{{0}} was skipped: it is XML. Save its text as plain text first.':
    'הקובץ {{0}} לא נקרא: זהו קובץ XML. יש לשמור תחילה את הטקסט שבו כטקסט פשוט.',
  '{{0}} was skipped: it is a table of tokens, not running text. Of such tables only CoNLL-U is read, from a file named .conllu.':
    'הקובץ {{0}} לא נקרא: זו טבלת תמניות ולא טקסט רץ. מטבלאות כאלה נקרא רק CoNLL-U, מקובץ שהסיומת שלו conllu.',
  '{{0}}, line {{1}} was skipped: it is over {{2}} MB long.':
    '{{0}}, שורה {{1}} לא נקראה: אורכה יותר מ־{{2}} מגה־בייט.',
  'Matches passed over because their sentence runs past {{0}} characters: {{1}}.':
    'מופעים שהושמטו כי המשפט שלהם ארוך מ־{{0}} תווים: {{1}}.',
  'Matches passed over because their sentence has damaged characters: {{0}}.':
    'מופעים שהושמטו כי יש במשפט שלהם תווים פגומים: {{0}}.',
  'The text has no usable sentence with the word {{0}}.': 'אין בטקסט משפט מתאים עם המילה {{0}}.',
  'The text has no Hebrew word that is known to have two readings.':
    'אין בטקסט מילה עברית שידועות לה שתי קריאות.',
  '"{{0}}" is not one Hebrew word.': '"{{0}}" אינה מילה עברית אחת.',
  'The corpus has no homographs yet. Name the word to sample.':
    'עדיין אין הומוגרפים בקורפוס. יש לציין איזו מילה לדגום.',
  'Give analyses for one homograph at a time.': 'אפשר לציין ניתוחים רק להומוגרף אחד בכל פעם.',
  '{{0}} has fewer than two analyses so far. Give the pointed forms of the others.':
    'למילה {{0}} יש בינתיים פחות משני ניתוחים. יש להוסיף את הצורות המנוקדות של האחרים.',
  'Name the one analysis that these spellings stand for.': 'יש לציין את הניתוח האחד שהכתיבים האלה מסגירים.',
  'The classifier needs two analyses with five labels each.':
    'המסווג זקוק לשני ניתוחים שלכל אחד מהם חמישה תיוגים.',
  "The models read {{0}} of the word's sentences, chosen at random. Another seed chooses anew.":
    'המודלים קראו {{0}} ממשפטי המילה, שנבחרו באקראי. זרע אחר יבחר משפטים אחרים.',
  'No second reading of {{0}} is known. Give the pointed form of the analysis to look for.':
    'לא ידועה קריאה שנייה של {{0}}. יש לציין את הצורה המנוקדת של הניתוח המבוקש.',
  '"{{0}}" is not one analysis of {{1}}. Choose from: {{2}}.':
    '"{{0}}" אינו מזהה ניתוח אחד של {{1}}. האפשרויות: {{2}}.',
};
