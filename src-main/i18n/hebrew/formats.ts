export const formats = {
  'a cell opens with a quotation mark that does not close at its end; inside such a cell, write " as ""':
    'תא נפתח במירכאות שאינן נסגרות בסופו; בתוך תא כזה יש להכפיל כל סימן מירכאות',
  'a quotation mark opens a cell here and closes only on line {{0}}, which would make these rows one; put each of the two cells in quotation marks of its own, and write the " inside it as ""':
    'מירכאות פותחות כאן תא ונסגרות רק בשורה {{0}}, וכך היו השורות האלה נעשות לאחת; יש לשים כל אחד משני התאים בין מירכאות משלו, ולהכפיל את סימן המירכאות שבתוכו',
  'a gold file must be named for one pointed form of its folder\'s name, and "{{0}}" is no form of "{{1}}"; if the file or its folder is a stray copy, move any lines that you need into the original and delete the copy, or else rename it':
    'שמו של קובץ זהב צריך להיות צורה מנוקדת אחת של שם התיקייה שלו, ו־"{{0}}" אינה צורה של "{{1}}"; אם הקובץ או התיקייה הם עותק מיותר, יש להעביר אל המקור את השורות הנחוצות ולמחוק את העותק, ואם לא, יש לשנות את השם',
  "an earlier line has this sentence's number": 'המספר של המשפט הזה כבר מופיע בשורה קודמת',
  "Formulas fill it, perhaps from other people's answers.":
    'היא מלאה בנוסחאות, שאולי נשענות על תשובות של אחרים.',
  'If several people answered, say instead which column names them.':
    'אם ענו כמה אנשים, יש לציין במקום זאת באיזו עמודה שמותיהם.',
  '"{{0}}" is not a pointing of {{1}}. Only a word\'s points can be changed here, and not its letters.':
    '"{{0}}" אינו ניקוד של {{1}}. כאן אפשר לשנות רק את ניקוד המילה, ולא את אותיותיה.',
  'it has no Hebrew words': 'אין בו מילים עבריות',
  "Its heading may be a tagger's name, but so may the file's.":
    'הכותרת שלה עשויה להיות שם של מתייג, וכך גם שם הקובץ.',
  'must give the start and the end of each word in the text':
    'צריך לציין את ההתחלה ואת הסוף של כל מילה בטקסט',
  "no earlier line has this word's sentence": 'המשפט של המילה הזאת אינו מופיע בשום שורה קודמת',
  "Other tabs have taggers' answers to these sentences, and this one may sum them up.":
    'בלשוניות אחרות יש תשובות של מתייגים למשפטים האלה, וייתכן שהלשונית הזאת מסכמת אותן.',
  'The answers come under names of their own. Are they all by {{0}}?':
    'לתשובות יש שמות משלהן. האם כולן של {{0}}?',
  "the first line does not list this sentence's file": 'הקובץ של המשפט הזה אינו רשום בשורה הראשונה',
  'the gold is over the limit of {{0}} MB; import its folders one by one':
    'קובצי הזהב חורגים מהמגבלה של {{0}} MB; ייבאו את התיקיות שלהם אחת־אחת',
  "The sheet looks like Magiah's own export, whose labels are no one's votes.":
    'הגיליון נראה כמו ייצוא של מגיה, שהתיוגים שבו אינם קולות של איש.',
  'the text is mostly unpointed ({{0}}% of its words lack their vowels), and only fully pointed text can be proofread':
    'רוב הטקסט אינו מנוקד (ב־{{0}}% ממילותיו חסרות התנועות), ואפשר להגיה רק טקסט בניקוד מלא',
  'these sentences have a target between two {{0}} marks, so they are not pointed running text; import the gold folder that they belong to':
    'במשפטים האלה יש מילת יעד בין שני סימני {{0}}, ולכן אין זה טקסט רץ מנוקד; יש לייבא את תיקיית הזהב שהם שייכים אליה',
  'this is a sheet of answers, and not pointed running text': 'זהו גיליון תשובות, ולא טקסט רץ מנוקד',
  'this is a stray copy of {{0}}; move any lines that you need into that file, and delete the copy':
    'זהו עותק מיותר של {{0}}; יש להעביר אל הקובץ ההוא את השורות הנחוצות, ולמחוק את העותק',
  'a line of a lexicon needs a lemma, a form and its features, with tabs between them':
    'בשורה של לקסיקון דרושים ערך, צורה ותכונותיה, מופרדים בטאבים',
  'a line of CoNLL-U needs a number and nine more columns, with tabs between them':
    'בשורה של CoNLL-U דרושים מספר ועוד תשע עמודות, מופרדים בטאבים',
  'a number is too large': 'אחד המספרים גדול מדי',
  'A tagger for each folder': 'מתייג לכל תיקייה',
  'All are by {{0}}': 'כולם של {{0}}',
  'An earlier file of this name, from another folder, voted as {{0}}. Whose is this one?':
    'קובץ קודם בשם הזה, מתיקייה אחרת, נקלט בשם {{0}}. של מי הקובץ הזה?',
  'an edge needs two rising node numbers and a token number':
    'לכל קשת דרושים שני מספרי צמתים בסדר עולה ומספר תמנית',
  'An export cannot take the place of a corpus: {{0}}': 'ייצוא אינו יכול לבוא במקומו של קורפוס: {{0}}',
  '{{0}} and {{1}} cannot both be the {{2}} column': 'לא ייתכן שגם {{0}} וגם {{1}} הן העמודה {{2}}',
  'Another column has a heading of the same meaning.': 'לעמודה אחרת יש כותרת באותה משמעות.',
  '{{0}} answers a sentence twice, differently. Which of such answers count?':
    'בשם {{0}} יש שתי תשובות שונות לאותו משפט. אילו מהתשובות הכפולות ייספרו?',
  "Answers in {{0}} that are a formula's error, and so no votes: {{1}}.":
    'תשובות בקובץ {{0}} שהן שגיאה של נוסחה, ולכן אינן קולות: {{1}}.',
  'Are the tabs named for taggers?': 'האם הלשוניות נקראות על שם מתייגים?',
  "Beside taggers' columns, it may be worked out from them, or have been filled in beforehand.":
    'לצד עמודות של מתייגים, ייתכן שהיא חושבה מהן או מולאה מראש.',
  '{{0}} could be {{1}}; say which in a "word" column':
    '{{0}} יכולה להיות {{1}}; יש לציין איזו בעמודת "מילה"',
  'Each row names its tagger, so one column must hold the answers.':
    'בכל שורה מצוין המתייג, ולכן התשובות צריכות להיות בעמודה אחת.',
  '{{0}} exists, and is not an unchanged export of this corpus. Choose another name, or replace it with --overwrite.':
    '{{0}} כבר קיים, ואינו ייצוא של הקורפוס הזה שלא השתנה. יש לבחור שם אחר, או להחליף אותו בעזרת \u2066--overwrite\u2069.',
  'expected {{0}} columns between tabs, found {{1}}': 'נדרשות {{0}} עמודות מופרדות בטאבים, ונמצאו {{1}}',
  'expected a word and {{0}} numbers, found {{1}}': 'דרושים מילה ו־{{0}} מספרים, ונמצאו {{1}}',
  'Further warnings like these: {{0}}.': 'אזהרות נוספות מסוג זה: {{0}}.',
  '{{0}} has a line of {{1}} MB. It was cut into sentences at its punctuation.':
    'בקובץ {{0}} יש שורה באורך {{1}} מגה־בייט. היא חולקה למשפטים לפי סימני הפיסוק.',
  '{{0}} has no analysis {{1}} (it has {{2}})': 'להומוגרף {{0}} אין ניתוח {{1}} (הניתוחים: {{2}})',
  '{{0}} is given twice. Write two values like Gender=Fem,Masc.':
    'התכונה {{0}} מופיעה פעמיים. שני ערכים יש לכתוב בתבנית Gender=Fem,Masc.',
  'is missing': 'השדה חסר',
  '{{0}} is missing, or not as this tool writes it': 'השדה {{0}} חסר, או שאינו כפי שהכלי כותב אותו',
  '"{{0}}" is neither a word\'s number, such as 4, nor a range, such as 4-5':
    '"{{0}}" אינו מספר של מילה, כמו 4, וגם לא טווח, כמו 4-5',
  '"{{0}}" is no parse of {{1}}.': '"{{0}}" אינו ניתוח של {{1}}.',
  '"{{0}}" is no parse. Write each of the token\'s words as FORM/LEMMA/TAG/FEATURES, with + between the words.':
    '"{{0}}" אינו ניתוח. יש לכתוב כל מילה בתמנית בתבנית צורה/ערך/חלק דיבר/תכונות, ובין המילים +.',
  '"{{0}}" is no part of speech': '"{{0}}" אינו חלק דיבר',
  '{{0}} is no reason to exclude; choose from {{1}}': '{{0}} אינה סיבה לפסילה; הסיבות הן {{1}}',
  '"{{0}}" is not a number': '"{{0}}" אינו מספר',
  'is not a value that this field can have': 'הערך אינו מתאים לשדה הזה',
  'is too small or too large': 'הערך קטן מדי או גדול מדי',
  'It differs between rows that have the same sentence.': 'היא שונה בשורות שיש בהן אותו משפט.',
  'It has labels, but no heading.': 'יש בה תיוגים, אבל אין לה כותרת.',
  "It may be a list of the choices, or a model's answers.": 'ייתכן שזו רשימת האפשרויות, או תשובות של מודל.',
  "It may not hold a person's own answers.": 'ייתכן שאין בה תשובות של אדם מסוים.',
  'Its cells are no known labels.': 'התאים שלה אינם תיוגים מוכרים.',
  'Its numbers may be readings, but also a confidence, a round or a yes and no.':
    'המספרים שבה יכולים להיות קריאות, אבל גם רמת ביטחון, סבב או כן ולא.',
  'line {{0}}': 'שורה {{0}}',
  '{{0}}, line {{1}}': '{{0}}, שורה {{1}}',
  '{{0}}, line {{1}} was skipped: it is over {{2}} MB long.':
    '{{0}}, שורה {{1}} לא נקראה: אורכה יותר מ־{{2}} מגה־בייט.',
  'must be a pointed word': 'נדרשת מילה מנוקדת',
  'must be an unpointed word': 'נדרשת מילה לא מנוקדת',
  'must be of the type {{0}}': 'הערך צריך להיות מסוג {{0}}',
  'must be one of: {{0}}': 'הערך צריך להיות אחד מאלה: {{0}}',
  'must have its target between two {{0}} marks': 'מילת היעד צריכה לעמוד בין שני סימני {{0}}',
  'No answer has the label {{0}}.': 'בשום תשובה אין התיוג {{0}}.',
  'No, each name is a tagger': 'לא, כל שם הוא מתייג',
  'no field holds the sentence; call it "text"': 'אין שדה שמכיל את המשפט; יש לקרוא לו "text"',
  'no header names a sentence column; call it "sentence" or "משפט", or say which it is in the preview, or with --column "HEADING=sentence"':
    'אין כותרת לעמודת המשפט; יש לקרוא לה "משפט" או "sentence", או לבחור אותה בתצוגה המקדימה',
  'No heading names the sentences.': 'אין כותרת שמציינת את המשפטים.',
  'no path leads through this token. A line may be missing':
    'אין מסלול שעובר דרך התמנית הזאת. ייתכן שחסרה שורה',
  'No sheet has a column {{0}}.': 'בשום גיליון אין עמודה בשם {{0}}.',
  "No, they are parts of one tagger's work": 'לא, הן חלקים מעבודתו של מתייג אחד',
  'none yet': 'עדיין אין',
  'offset {{0}} fits two places of {{1}}; put the target between two {{2}}':
    'המיקום {{0}} מתאים לשני מופעים של {{1}}; יש לשים את מילת היעד בין שני סימני {{2}}',
  'offset {{0}} fits two words, as tools count in different ways; put the target between two {{1}}':
    'המיקום {{0}} מתאים לשתי מילים, כי כלים שונים סופרים בדרכים שונות; יש לשים את מילת היעד בין שני סימני {{1}}',
  'offset {{0}} is not one whole word': 'במיקום {{0}} אין מילה שלמה אחת',
  'one homograph is over the limit of {{0}} different labels':
    'להומוגרף אחד יש יותר תיוגים שונים מן המותר, {{0}}',
  'one homograph is over the limit of {{0}} lines': 'להומוגרף אחד יש יותר שורות מן המותר, {{0}}',
  'Only some of its cells are labels.': 'רק חלק מהתאים שלה הם תיוגים.',
  'only ZIP archives can be read; unpack this one, and import what it holds':
    'אפשר לקרוא רק ארכיוני ZIP; יש לפרוס את הארכיון ולייבא את תוכנו',
  ' or ': ' או ',
  '{{0}}, sentence {{1}}': '{{0}}, משפט {{1}}',
  "sentence {{0}} lacks DictaBERT's field {{1}}": 'במשפט {{0}} חסר השדה {{1}} של DictaBERT',
  'Several folders have a file of this name. Whose are they?': 'בכמה תיקיות יש קובץ בשם הזה. של מי הקבצים?',
  '{{0}}, sheet "{{1}}"': '{{0}}, גיליון "{{1}}"',
  'Something else, which is passed over': 'משהו אחר, ואפשר לדלג עליה',
  'Answers in {{0}} that no tagger submitted (drafts, suggestions or copies), which were left out: {{1}}.':
    'תשובות בקובץ {{0}} שאף מתייג לא הגיש (טיוטות, הצעות או העתקים), ולכן לא יובאו: {{1}}.',
  'The field {{0}} of {{1}} was passed over, though it may hold answers. If it does, say that it is a label column.':
    'השדה {{0}} בקובץ {{1}} לא נקרא, אף שייתכן שיש בו תשובות. אם כך, יש לסמן אותו כעמודת תיוג.',
  'this is a treebank, and not pointed running text; its name should end in .conllu':
    'זהו בנק עצים, ולא טקסט רץ מנוקד; שמו צריך להסתיים בסיומת conllu',
  'Those higher in the file': 'המוקדמות בקובץ',
  'Those lower in the file': 'המאוחרות בקובץ',
  "Which field holds the taggers' answers?": 'באיזה שדה נמצאות תשובות המתייגים?',
  "Which field holds the taggers' answers? A number there is read as the digit of an analysis in this corpus, unless you say what it means.":
    'באיזה שדה נמצאות תשובות המתייגים? מספר בשדה הזה ייקרא כספרה של ניתוח בקורפוס, אלא אם כן תציינו מה פירושו.',
  'The answers are in {{0}}': 'התשובות בשדה {{0}}',
  'The answers are in each of {{0}}': 'התשובות בכל אחד מהשדות {{0}}',
  'None of these holds answers': 'אין תשובות באף אחד מהם',
  'Does the field {{0}} name who answered?': 'האם השדה {{0}} מציין מי ענה?',
  'No, it came with the sentences': 'לא, הוא הגיע עם המשפטים',
  'Yes, it names the tagger': 'כן, הוא מציין את המתייג',
  'Some answers come from a session that names nobody. Whose are they?':
    'חלק מהתשובות ניתנו בהפעלה ללא שם של מתייג. של מי הן?',
  'Are {{0}} and {{1}} one person, in two datasets?': 'האם {{0}} ו־{{1}} הם אדם אחד, בשני מערכי נתונים?',
  'Tasks in {{0}} with no answer and no marked target, which were left out: {{1}}.':
    'משימות בקובץ {{0}} שאין בהן תשובה או מילת יעד מסומנת, ולכן לא יובאו: {{1}}.',
  'The answers of the tagger that it is named for': 'תשובות המתייג ששמו בכותרת',
  "The answers of this sheet's tagger": 'תשובות המתייג של הגיליון הזה',
  'the archive has two entries called {{0}}': 'בארכיון יש שני פריטים בשם {{0}}',
  'the archive is over the limit of {{0}} entries': 'בארכיון יש יותר פריטים מן המותר, {{0}}',
  'the archive is packed by an unusual method; unpack it, and import what it holds':
    'הארכיון נדחס בשיטה לא נפוצה; יש לפרוס אותו ולייבא את תוכנו',
  'the column {{0}} is empty; write _ for no value': 'העמודה {{0}} ריקה; כשאין ערך יש לכתוב _',
  'The column {{0}} of {{1}} was passed over: most of its cells are no known labels.':
    'העמודה {{0}} בקובץ {{1}} לא יובאה: רוב התאים בה אינם תיוגים מוכרים.',
  "The column {{0}} of {{1}} was passed over, though it seems to hold labels. If it is a tagger's, say that it holds votes.":
    'העמודה {{0}} של {{1}} לא יובאה, אף שנראה שיש בה תיוגים. אם היא של מתייג, יש לציין שהיא עמודת הצבעות.',
  'the column {{0}} seems to tick a reading; write each row\'s reading in a "label" column':
    'נראה שהעמודה {{0}} מסמנת קריאה; יש לכתוב את הקריאה של כל שורה בעמודת "תיוג"',
  'the entry {{0}} leads out of the archive': 'הפריט {{0}} מוביל אל מחוץ לארכיון',
  'the features "{{0}}" are not written like Gender=Fem|Number=Sing':
    'התכונות "{{0}}" אינן כתובות בתבנית Gender=Fem|Number=Sing',
  'the field "{{0}}" must be a text': 'השדה "{{0}}" צריך להיות טקסט',
  'the file ends after {{0}} of the {{1}} words that its first line announces':
    'הקובץ נגמר אחרי {{0}} מילים, אף שלפי שורתו הראשונה יש בו {{1}}',
  'the file goes on after the {{0}} words that its first line announces':
    'הקובץ נמשך אחרי {{0}} המילים שיש בו לפי שורתו הראשונה',
  'the file has a password; save it without one': 'הקובץ מוגן בסיסמה; יש לשמור אותו בלעדיה',
  'the file is damaged at its word number {{0}}': 'הקובץ פגום במילה מספר {{0}} שלו',
  'the file is damaged or cut short; get it again': 'הקובץ פגום או קטוע; יש להשיג אותו מחדש',
  'the file is over the limit of {{0}} MB': 'הקובץ גדול מן המותר, {{0}} מגה־בייט',
  'the file unpacks to over {{0}} times its size, which is the limit':
    'בפריסה הקובץ גדל יותר מן המותר, פי {{0}}',
  'the gzip file is damaged or cut short': 'קובץ ה־gzip פגום או קטוע',
  '{{0}}; say what it means in the preview, or with {{1}}':
    '{{0}}; יש לציין את משמעותו בתצוגה המקדימה, או באמצעות {{1}}',
  'What does the label {{0}} mean?': 'מה משמעות התיוג {{0}}?',
  'The label {{0}} is the digit of {{1}}, but in an earlier file it meant {{2}}. What does it mean here?':
    'התיוג {{0}} הוא הספרה של {{1}}, אבל בקובץ קודם משמעותו הייתה {{2}}. מה משמעותו כאן?',
  'Is the label {{0}} a spelling of {{1}}, or another word?':
    'האם התיוג {{0}} הוא כתיב של {{1}}, או מילה אחרת?',
  '{{0}} is glossed both {{1}} and {{2}}. Are these one meaning or two?':
    'למילה {{0}} ניתנו שני פירושים, {{1}} וגם {{2}}. האם זו משמעות אחת או שתיים?',
  '{{0}} has two meanings in this file. Which is the label {{1}}?':
    'למילה {{0}} יש שתי משמעויות בקובץ הזה. איזו מהן היא התיוג {{1}}?',
  'The label {{0}} is read as {{1}}, whose gloss is "{{2}}".':
    'התיוג {{0}} נקרא כניתוח {{1}}, שפירושו "{{2}}".',
  '{{0}} and {{1}} are kept as two analyses. If they are one word, merge them on the Analyses screen.':
    '{{0}} ו־{{1}} נשמרים כשני ניתוחים. אם הם מילה אחת, יש למזג אותם במסך הניתוחים.',
  'It is {{0}}': 'זהו {{0}}',
  'It is an analysis of its own, {{0}}': 'זהו ניתוח בפני עצמו, {{0}}',
  'It is a reading that is not listed': 'זו קריאה שאינה ברשימה',
  'It is no vote': 'אין זה קול',
  'the head "{{0}}" is no word of this sentence': 'הראש "{{0}}" אינו מילה במשפט הזה',
  'The tagger is unsure': 'המתייג אינו בטוח',
  'the label {{0}} has no points, so it could be any reading':
    'התיוג {{0}} אינו מנוקד, ולכן הוא מתאים לכל קריאה',
  'the label {{0}} has two meanings for {{1}}': 'לתיוג {{0}} יש שני פירושים בהומוגרף {{1}}',
  'the label {{0}} is not a pointed form of {{1}}, "other", "unsure", or the digit or gloss of an analysis (it has {{2}})':
    'התיוג {{0}} אינו צורה מנוקדת של {{1}}, "אחר", "לא בטוח", או ספרה או פירוש של ניתוח (הניתוחים: {{2}})',
  'the line': 'השורה',
  'the line has no field named "text"': 'אין בשורה שדה בשם "text"',
  'the line is not a whole JSON value': 'השורה אינה ערך JSON שלם',
  'the line is over the limit of {{0}} characters': 'השורה ארוכה מן המותר, {{0}} תווים',
  'the marked word {{0}} is not {{1}}': 'המילה המסומנת {{0}} אינה {{1}}',
  'the marked word "{{0}}" is not {{1}}': 'המילה המסומנת "{{0}}" אינה {{1}}',
  'the marked word is not the homograph': 'המילה המסומנת אינה ההומוגרף',
  'The names of the taggers': 'שמות המתייגים',
  'the nesting is over the limit of {{0}} levels': 'הקינון עמוק מן המותר, {{0}} רמות',
  'the numbering is out of order. A line may be missing': 'המספור אינו רציף. ייתכן שחסרה שורה',
  'the numbering starts again. A blank line may be missing before this sentence':
    'המספור מתחיל מחדש. ייתכן שחסרה שורה ריקה לפני המשפט הזה',
  'the offset {{0}} is not a whole number': 'המיקום {{0}} אינו מספר שלם',
  'The offsets at which the targets end': 'המקומות שבהם מילות היעד מסתיימות',
  'The offsets at which the targets start': 'המקומות שבהם מילות היעד מתחילות',
  'the pointed text is over the limit of {{0}} MB; import it in parts':
    'הטקסט המנוקד גדול מן המותר, {{0}} מגה־בייט; אפשר לייבא אותו בחלקים',
  'the record is over the limit of {{0}} characters': 'הרשומה ארוכה מן המותר, {{0}} תווים',
  'the row has a label but no sentence': 'בשורה יש תיוג, אבל אין משפט',
  'the row has a label but no tagger': 'בשורה יש תיוג, אבל אין מתייג',
  'the Hebrew was damaged on saving: the file was opened in the wrong encoding, and saved again. Go back to the original, and save it as UTF-8 (in Excel, "CSV UTF-8")':
    'העברית נפגמה בשמירה: הקובץ נפתח בקידוד שגוי, ונשמר שוב. יש לחזור אל המקור, ולשמור אותו ב־UTF-8 (ב־Excel: "CSV UTF-8")',
  'the Hebrew was damaged on saving: letters, points or {{0}} marks have become question marks. Go back to the original, and save it as UTF-8 (in Excel, "CSV UTF-8")':
    'העברית נפגמה בשמירה: אותיות, ניקוד או סימני {{0}} הפכו לסימני שאלה. יש לחזור אל המקור, ולשמור אותו ב־UTF-8 (ב־Excel: "CSV UTF-8")',
  'the row has more cells than the header; a cell that holds the separator needs quotation marks around it':
    'בשורה יש יותר תאים מאשר בכותרת; תא שמכיל את התו המפריד צריך לעמוד בין מירכאות',
  'the row has more cells than the header; put quotation marks around a text that holds a comma':
    'בשורה יש יותר תאים מאשר בכותרת; טקסט שיש בו פסיק צריך לעמוד בין מירכאות',
  'the sentence ends inside a multi-word token': 'המשפט נקטע באמצע תמנית מרובת מילים',
  'the sentence has {{0}} {{1}}; it needs one on each side of the target':
    'מספר סימני {{1}} במשפט הוא {{0}}; דרוש סימן אחד מכל צד של מילת היעד',
  'the sentence is over the limit of {{0}} characters': 'המשפט ארוך מן המותר, {{0}} תווים',
  'The sentences': 'המשפטים',
  'the sheet is over the limit of {{0}} columns': 'בגיליון יש יותר עמודות מן המותר, {{0}}',
  'several words are marked, and an answer does not say which of them it is about':
    'כמה מילים מסומנות, ואחת התשובות אינה מציינת על איזו מהן היא ניתנה',
  'the span at offset {{0}} is not the word between the two {{1}}':
    'הקטע שבמיקום {{0}} אינו המילה שבין שני סימני {{1}}',
  'the target {{0}} is not one word': 'היעד {{0}} אינו מילה אחת',
  'the target is empty': 'היעד ריק',
  'the target is not marked; put it between two {{0}}, or name it in a "word" column':
    'מילת היעד אינה מסומנת; יש לשים אותה בין שני סימני {{0}}, או לכתוב אותה בעמודת "מילה"',
  'the target must stand between two {{0}} marks, and this line has {{1}}':
    'מילת היעד צריכה לעמוד בין שני סימני {{0}}; מספר הסימנים בשורה זו: {{1}}',
  'The target words': 'מילות היעד',
  'The times of the answers': 'זמני התשובות',
  'the word {{0}} is not at offset {{1}}; offsets count from 0, and the end is just after the word':
    'המילה {{0}} אינה במיקום {{1}}; סופרים מ־0, והסוף הוא מיד אחרי המילה',
  'the word {{0}} is not in the sentence': 'המילה {{0}} אינה במשפט',
  'the word {{0}} stands more than once in the sentence; put the target between two {{1}}, or give its offsets':
    'המילה {{0}} מופיעה במשפט יותר מפעם אחת; יש לשים את מילת היעד בין שני סימני {{1}}, או לציין את מיקומה',
  'the words {{0}} of this token are missing': 'המילים {{0}} של התמנית הזאת חסרות',
  'the workbook spans over {{0}} cells, which is the limit; delete its empty rows and columns, or save it as CSV':
    'חוברת העבודה משתרעת על יותר תאים מן המותר, {{0}}; יש למחוק את השורות והעמודות הריקות, או לשמור אותה כ־CSV',
  'there are no sentences under the header': 'אין משפטים מתחת לכותרת',
  'there is a tagger column and also several label columns; call the one to read "label"':
    'יש עמודת מתייג וגם כמה עמודות תיוג; לעמודה הרצויה יש לקרוא "תיוג"',
  'there is no column "{{0}}"': 'אין עמודה בשם "{{0}}"',
  'there is no field "{{0}}"': 'אין שדה בשם "{{0}}"',
  'there is no label column; call it "label" or "תיוג", or say which it is in the preview, or with --column "HEADING=label"':
    'אין עמודת תיוג; יש לקרוא לה "תיוג" או "label", או לבחור אותה בתצוגה המקדימה',
  'There is no text in {{0}}.': 'אין טקסט ב־{{0}}.',
  'these are errata; carry them out with "Decide from a file", or "magiah decide --from"':
    'זהו לוח תיקונים; כדי להחיל אותו יש לבחור „הכרעה מתוך קובץ”',
  "these are not word vectors. Give word2vec's text or binary file (in gensim, save_word2vec_format writes it), or fastText's .vec or .bin":
    'אלה אינם וקטורי מילים. דרוש קובץ טקסט או קובץ בינרי של word2vec (ב־gensim כותבים אותו ב־save_word2vec_format), או קובץ vec או bin של fastText',
  'They are by {{0}}': 'של {{0}}',
  'this fastText model is damaged or cut short': 'מודל ה־fastText הזה פגום או קטוע',
  'this fastText model is quantized. Give the full .bin, or its .vec':
    'מודל ה־fastText הזה דחוס (quantized). דרוש קובץ ה־bin המלא, או קובץ ה־vec שלו',
  'this is a database; another copy of a corpus is brought in by merging':
    'זה מסד נתונים; עותק אחר של קורפוס מכניסים במיזוג',
  'this is a document, not a sheet; copy its table into a spreadsheet, and save that as .xlsx':
    'זה מסמך ולא גיליון; יש להעתיק את הטבלה שבו לגיליון אלקטרוני ולשמור בסיומת xlsx',
  'this is an old Office file (.xls), or one with a password; open it, and save it as an Excel workbook (.xlsx) with no password':
    'זה קובץ Office ישן (סיומת xls) או קובץ מוגן בסיסמה; יש לפתוח אותו ולשמור בלי סיסמה כחוברת עבודה של Excel (סיומת xlsx)',
  'this is no export of Magiah, Label Studio, Prodigy or doccano':
    'זה אינו ייצוא של מגיה, Label Studio, Prodigy או doccano',
  'this is no sheet of glosses; it needs the columns "analysis" and "gloss", or "homograph" and "guideline"':
    'זה אינו גיליון פירושים; דרושות בו העמודות "ניתוח" ו"פירוש", או "הומוגרף" ו"הנחיה"',
  'this is not a list of JSON objects, nor an object on each line':
    'זו אינה רשימה של אובייקטי JSON, וגם לא אובייקט בכל שורה',
  'this is not an ordinary file': 'זה אינו קובץ רגיל',
  'this is not valid JSON': 'זה אינו JSON תקין',
  'this is not whole JSON ({{0}})': 'זה אינו JSON שלם ({{0}})',
  'this kind of spreadsheet cannot be read; open it, and save it as an Excel workbook (.xlsx) or as CSV':
    'אי אפשר לקרוא גיליון מסוג זה; יש לפתוח אותו ולשמור כחוברת עבודה של Excel (סיומת xlsx) או כ־CSV',
  "this lattice is still ambiguous. Import the parser's choice: YAP's .mapping or .conll output":
    'הסריג הזה עדיין רב־משמעי. יש לייבא את הכרעת המנתח: פלט mapping או conll של YAP',
  'this line has spaces between columns, where CoNLL-U needs tabs':
    'בשורה הזאת יש רווחים בין עמודות, ובתבנית CoNLL-U דרושים טאבים',
  'this line marks a conflict in git; resolve the conflict first':
    'השורה הזאת מסמנת התנגשות ב־git; יש ליישב את ההתנגשות תחילה',
  'this sheet has glosses and no sentences; use "Import glosses and guidelines", or "magiah glosses --from"':
    'בגיליון הזה יש פירושים ואין משפטים; יש לבחור "ייבוא פירושים והנחיות", או להריץ "magiah glosses --from"',
  ' to ': ' עד ',
  'two columns are called {{0}}': 'שתי עמודות נקראות {{0}}',
  'two columns could be "{{0}}"; rename one': 'שתי עמודות יכולות להיות "{{0}}"; יש לשנות את שמה של אחת מהן',
  'unpack this archive, and name the sheet that it holds': 'יש לחלץ את הארכיון ולבחור את הגיליון שבתוכו',
  'unpacked, the file is over the limit of {{0}} MB': 'לאחר הפריסה הקובץ גדול מן המותר, {{0}} מגה־בייט',
  'unpacked, the workbook is over the limit of {{0}} MB; save it as CSV':
    'לאחר הפריסה חוברת העבודה גדולה מן המותר, {{0}} מגה־בייט; אפשר לשמור אותה כ־CSV',
  '{{0}}: formulas whose 0 may come from an empty cell, and so is no vote: {{1}}, first in {{2}}. Where it means "other", type the 0 itself.':
    '{{0}}: נוסחאות שה־0 שלהן אולי בא מתא ריק, ולכן אינו הצבעה: {{1}}, הראשונה ב־{{2}}. אם הכוונה ל"אחר", יש להקליד את ה־0 עצמו.',
  '{{0}} was left out: it is hidden.': '{{0}} לא יובא: הוא מוסתר.',
  '{{0}} was left out: it seems to be a guideline.': '{{0}} לא יובא: נראה שהוא גיליון הנחיות.',
  '{{0}} was left out: no header names a sentence column.': '{{0}} לא יובא: אין בו כותרת לעמודת המשפט.',
  '{{0}} was skipped: it is a binary file, not text. Unpack an archive first, and save a document as plain text.':
    'הקובץ {{0}} לא נקרא: הוא בינרי ואינו טקסט. ארכיון יש לפרוס תחילה, ומסמך יש לשמור כטקסט פשוט.',
  '{{0}} was skipped: it is a gzipped sheet. Unpack it first.':
    'הקובץ {{0}} לא נקרא: זהו גיליון דחוס. יש לפרוס אותו תחילה.',
  '{{0}} was skipped: it is a sheet with no column headed "text" or "משפט". Add that heading, or save its text as a .txt file.':
    'הקובץ {{0}} לא נקרא: זהו גיליון שאין בו עמודה שכותרתה "משפט" או "text". יש להוסיף את הכותרת, או לשמור את הטקסט כקובץ txt.',
  '{{0}} was skipped: it is a table of tokens, not running text. Of such tables only CoNLL-U is read, from a file named .conllu.':
    'הקובץ {{0}} לא נקרא: זו טבלת תמניות ולא טקסט רץ. מטבלאות כאלה נקרא רק CoNLL-U, מקובץ שהסיומת שלו conllu.',
  '{{0}} was skipped: it is XML. Save its text as plain text first.':
    'הקובץ {{0}} לא נקרא: זהו קובץ XML. יש לשמור תחילה את הטקסט שבו כטקסט פשוט.',
  '{{0}} was skipped: JSON is read only where each line is one document, with a field named "text".':
    'הקובץ {{0}} לא נקרא: קובץ JSON נקרא רק אם כל שורה בו היא מסמך אחד, עם שדה בשם "text".',
  'What does the column {{0}} hold?': 'מה יש בעמודה {{0}}?',
  'Whose are the answers under {{0}}?': 'של מי התשובות שבשם {{0}}?',
  "Yes, all are one person's": 'כן, כולן של אדם אחד',
  "Yes, each tab is a tagger's": 'כן, לכל מתייג לשונית משלו',
};
