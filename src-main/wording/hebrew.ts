export const HEBREW: Record<string, string> = {
  'No corpus is open.': 'אין קורפוס פתוח.',
  '{{0}} exists already. Open it, or choose another name.':
    '{{0}} כבר קיים. אפשר לפתוח אותו או לבחור שם אחר.',
  'Another program is holding {{0}} locked.': 'תוכנה אחרת נועלת את {{0}}.',
  'The name "{{0}}" belongs to a {{1}} source. Give this {{2}} another.':
    'השם "{{0}}" שייך למקור מסוג {{1}}. יש לתת שם אחר למקור הזה ({{2}}).',
  'Two of these files vote differently under the name "{{0}}". Import them one at a time, each with its source\'s name.':
    'שניים מן הקבצים מצביעים אחרת תחת השם "{{0}}". יש לייבא אותם בנפרד, כל אחד בשם המקור שלו.',
  'The corpus has no homograph {{0}}.': 'אין בקורפוס הומוגרף {{0}}.',
  'There is no folder {{0}}.': 'התיקייה {{0}} אינה קיימת.',
  'There is no corpus at {{0}}.': 'אין קורפוס בנתיב {{0}}.',
  '{{0}} is a folder, not a Magiah corpus.': '{{0}} היא תיקייה, לא קורפוס של מגיה.',
  '{{0}} is not a Magiah corpus.': '{{0}} אינו קורפוס של מגיה.',
  '{{0}} was saved by a newer Magiah (format {{1}}; this one reads up to {{2}}). Update Magiah to open it.':
    '{{0}} נשמר בגרסה חדשה יותר של מגיה (פורמט {{1}}; גרסה זו קוראת עד {{2}}). כדי לפתוח אותו יש לעדכן את מגיה.',
  '{{0}}: {{1}}': '{{0}}: {{1}}',
  '{{0}}, line {{1}}: {{2}}': '{{0}}, שורה {{1}}: {{2}}',
  'There is no such file or folder': 'אין קובץ או תיקייה בשם הזה',
  'This is not a folder': 'זו אינה תיקייה',
  'This is a folder, not a file': 'זו תיקייה, לא קובץ',
  'Permission is denied': 'אין הרשאה',
  'Permission is denied, or another program has the file open': 'אין הרשאה, או שהקובץ פתוח בתוכנה אחרת',
  'Another program has the file open': 'הקובץ פתוח בתוכנה אחרת',
  'The disk is read-only': 'הכונן מיועד לקריאה בלבד',
  'The disk is full': 'הכונן מלא',
  'The name is too long': 'השם ארוך מדי',
  'Another program is holding the corpus locked': 'תוכנה אחרת נועלת את הקורפוס',
  'The corpus cannot be opened. Check its permissions and those of its folder':
    'אי אפשר לפתוח את הקורפוס. יש לבדוק את ההרשאות שלו ושל התיקייה שלו',
  'The corpus or its folder is read-only': 'הקורפוס או התיקייה שלו מיועדים לקריאה בלבד',
  'The corpus file is damaged': 'קובץ הקורפוס פגום',
  'The disk could not be read or written': 'הקריאה מן הכונן או הכתיבה אליו נכשלה',
  'a folder of gold files must be named for its homograph':
    'שמה של תיקייה של קובצי זהב צריך להיות ההומוגרף שלה',
  'a gold file must be named for one pointed form and nothing else':
    'שמו של קובץ זהב צריך להיות צורה מנוקדת אחת בלבד',
  'the target must stand between two {{0}} marks, and this line has {{1}}':
    'מילת היעד צריכה לעמוד בין שני סימני {{0}}; מספר הסימנים בשורה זו: {{1}}',
  none: 'אין',
  'the marked word "{{0}}" is not {{1}}': 'המילה המסומנת "{{0}}" אינה {{1}}',
  'this is not valid JSON': 'זה אינו JSON תקין',
  'the file is empty': 'הקובץ ריק',
  '{{0}} and {{1}} could each be the {{2}} column; rename one':
    'גם {{0}} וגם {{1}} יכולות להיות עמודת {{2}}; יש לשנות את שמה של אחת מהן',
  'there is no label column; call it "label" or "תיוג", or give each tagger a column':
    'אין עמודת תיוג; יש לקרוא לה "תיוג" או "label", או לתת לכל מתייג עמודה משלו',
  'there is a tagger column and also several label columns; call the one to read "label"':
    'יש עמודת מתייג וגם כמה עמודות תיוג; לעמודה הרצויה יש לקרוא "תיוג"',
  'two columns are called {{0}}': 'שתי עמודות נקראות {{0}}',
  'column {{0}} holds labels but has no heading': 'בעמודה {{0}} יש תיוגים, אבל אין לה כותרת',
  'a cell opens with a quotation mark that does not close at its end; inside such a cell, write " as ""':
    'תא נפתח במירכאות שאינן נסגרות בסופו; בתוך תא כזה יש להכפיל כל סימן מירכאות',
  'no header names a sentence column; call it "sentence" or "משפט"':
    'אין כותרת לעמודת המשפט; יש לקרוא לה "משפט" או "sentence"',
  'none yet': 'עדיין אין',
  '{{0}} has no analysis {{1}} (it has {{2}}); write the pointed form':
    'להומוגרף {{0}} אין ניתוח {{1}} (הניתוחים: {{2}}); יש לכתוב את הצורה המנוקדת',
  'the label {{0}} has no points, so it could be any reading':
    'התיוג {{0}} אינו מנוקד, ולכן הוא מתאים לכל קריאה',
  'the label {{0}} has two meanings for {{1}}; write the pointed form, or 0 for a reading that is not listed':
    'לתיוג {{0}} יש שני פירושים בהומוגרף {{1}}; יש לכתוב את הצורה המנוקדת, או 0 לקריאה שאינה ברשימה',
  'the label {{0}} is not a pointed form of {{1}}, "other", "unsure", or the digit or gloss of an analysis (it has {{2}})':
    'התיוג {{0}} אינו צורה מנוקדת של {{1}}, "אחר", "לא בטוח", או ספרה או פירוש של ניתוח (הניתוחים: {{2}})',
  'the label {{0}} could be {{1}}; point it fully': 'התיוג {{0}} יכול להיות {{1}}; יש לנקד אותו ניקוד מלא',
  ' or ': ' או ',
  'the row has more cells than the header; a cell that holds the separator needs quotation marks around it':
    'בשורה יש יותר תאים מאשר בכותרת; תא שמכיל את התו המפריד צריך לעמוד בין מירכאות',
  'the row has a label but no sentence': 'בשורה יש תיוג, אבל אין משפט',
  'the row has a label but no tagger': 'בשורה יש תיוג, אבל אין מתייג',
  'there are no sentences under the header': 'אין משפטים מתחת לכותרת',
  '{{0}} answers {{1}} here, but {{2}} for the same sentence on line {{3}}':
    'התשובה של {{0}} כאן היא {{1}}, אבל היא {{2}} על אותו משפט בשורה {{3}}',
  'the sentence has {{0}} {{1}}; it needs one on each side of the target':
    'מספר סימני {{1}} במשפט הוא {{0}}; דרוש סימן אחד מכל צד של מילת היעד',
  'the marked word {{0}} is not {{1}}': 'המילה המסומנת {{0}} אינה {{1}}',
  'the target is not marked; put it between two {{0}}, or name it in a "word" column':
    'מילת היעד אינה מסומנת; יש לשים אותה בין שני סימני {{0}}, או לכתוב אותה בעמודת "מילה"',
  'the target {{0}} is not one word': 'היעד {{0}} אינו מילה אחת',
  'the target is empty': 'היעד ריק',
  '{{0}} could be {{1}}; say which in a "word" column':
    '{{0}} יכולה להיות {{1}}; יש לציין איזו בעמודת "מילה"',
  'the word {{0}} is not in the sentence': 'המילה {{0}} אינה במשפט',
  'the word {{0}} stands more than once in the sentence; put the target between two {{1}}, or give its offsets':
    'המילה {{0}} מופיעה במשפט יותר מפעם אחת; יש לשים את מילת היעד בין שני סימני {{1}}, או לציין את מיקומה',
  'the offset {{0}} is not a whole number': 'המיקום {{0}} אינו מספר שלם',
  ' to ': ' עד ',
  'the word {{0}} is not at offset {{1}}; offsets count from 0, and the end is just after the word':
    'המילה {{0}} אינה במיקום {{1}}; סופרים מ־0, והסוף הוא מיד אחרי המילה',
  'offset {{0}} fits two places of {{1}}; put the target between two {{2}}':
    'המיקום {{0}} מתאים לשני מופעים של {{1}}; יש לשים את מילת היעד בין שני סימני {{2}}',
  'this is a corpus, not a text file': 'זה קורפוס, לא קובץ טקסט',
  'the file is over the limit of {{0}} MB': 'הקובץ גדול מן המותר, {{0}} מגה־בייט',
  'this is not text in UTF-8, UTF-16 or Windows-1255, or it is damaged':
    'זה אינו טקסט בקידוד UTF-8, UTF-16 או Windows-1255, או שהקובץ פגום',
  'The corpus has no sentences yet. Import some first.': 'עדיין אין משפטים בקורפוס. יש לייבא משפטים תחילה.',
  'The classifier has not voted on this sentence.': 'המסווג לא הצביע על המשפט הזה.',
  'it answered {{0}}': 'השרת השיב {{0}}',
  'it sent a web page': 'השרת שלח דף אינטרנט',
  'it sent a larger file': 'השרת שלח קובץ גדול יותר',
  'it sent only a part': 'השרת שלח רק חלק מן הקובץ',
  'HF_ENDPOINT must be an address that starts with https:// or http://, not "{{0}}".':
    'המשתנה HF_ENDPOINT צריך להיות כתובת https או http, ולא "{{0}}".',
  '{{0}} could not be downloaded from {{1}} ({{2}}). Try again to go on from where it stopped, or install from a folder.':
    'ההורדה של {{0}} מ־{{1}} נכשלה ({{2}}). ניסיון נוסף ימשיך מן המקום שבו נעצרה; אפשר גם להתקין מתיקייה.',
  '{{0}} is a diacritizer, not an encoder.': '{{0}} הוא נקדן, לא מקודד.',
  '{{0}} is an encoder, not a diacritizer.': '{{0}} הוא מקודד, לא נקדן.',
  'There is no model "{{0}}". The models are: {{1}}.': 'אין מודל בשם "{{0}}". המודלים: {{1}}.',
  '{{0}} is damaged, or is not the version of {{1}} that Magiah knows.':
    '{{0}} פגום, או שאינו הגרסה של {{1}} שמגיה מכיר.',
  '{{0}} arrived damaged, and was deleted. Try again.': '{{0}} הגיע פגום ונמחק. אפשר לנסות שוב.',
  '{{0}} is not a folder of {{1}}: it lacks {{2}}.': '{{0}} אינה תיקייה של {{1}}. חסר בה: {{2}}.',
  ' and ': ' וגם ',
  '{{0}} is damaged. Install it again from the list of models, or with: magiah models install {{1}}':
    '{{0}} פגום. אפשר להתקין אותו מחדש מרשימת המודלים, או בפקודה: magiah models install {{1}}',
  '{{0}} is not installed. Install it from the list of models, or with: magiah models install {{1}}':
    '{{0}} אינו מותקן. אפשר להתקין אותו מרשימת המודלים, או בפקודה: magiah models install {{1}}',
  'There is no model "{{0}}" for this. Choose from: {{1}}.': 'אין לשם כך מודל בשם "{{0}}". האפשרויות: {{1}}.',
  'A digit means another analysis for each homograph. Select from one.':
    'אותה ספרה מציינת ניתוח אחר בכל הומוגרף. יש לבחור משפטים של הומוגרף אחד.',
  '{{0}} has no analysis {{1}}.': 'להומוגרף {{0}} אין ניתוח {{1}}.',
  'A sentence with no label cannot be a hard case. Decide it first.':
    'משפט בלי תיוג אינו יכול להיות מקרה קשה. יש להכריע בו תחילה.',
  'The target must stand between two {{0}} marks.': 'מילת היעד צריכה לעמוד בין שני סימני {{0}}.',
  'The marked word "{{0}}" is not {{1}}.': 'המילה המסומנת "{{0}}" אינה {{1}}.',
  'The corpus has that sentence already ({{0}}). Exclude this one as a duplicate instead.':
    'המשפט הזה כבר נמצא בקורפוס ({{0}}). במקום לתקן, אפשר להוציא את המשפט ככפול.',
  'Two analyses of {{0}} would have the same pointed form. Merge them instead.':
    'לשני ניתוחים של {{0}} תהיה אותה צורה מנוקדת. במקום זה אפשר למזג אותם.',
  'That would merge an analysis into itself.': 'אי אפשר למזג ניתוח לתוך עצמו.',
  'The corpus has no occurrence {{0}}.': 'אין בקורפוס מופע {{0}}.',
  'There is nothing in that act to restore.': 'אין בפעולה הזאת מה לשחזר.',
  'There is nothing in that act to revert.': 'אין בפעולה הזאת מה לבטל.',
  '{{0}} is a file, not a gold folder.': '{{0}} הוא קובץ, לא תיקיית זהב.',
  '{{0}} holds no gold files. A gold folder is laid out as HOMOGRAPH/POINTED-FORM.txt.':
    'אין קובצי זהב ב־{{0}}. בתיקיית זהב יש תיקייה לכל הומוגרף, ובה קובץ txt לכל צורה מנוקדת.',
  'The gold folder {{0}} has gone. Put it back, sync with its new place, or export a new one there.':
    'תיקיית הזהב {{0}} איננה. אפשר להחזיר אותה, לסנכרן עם מקומה החדש, או לייצא לשם תיקייה חדשה.',
  '{{0}} lies inside or around the gold folder {{1}}. Name that one, or a place apart.':
    '{{0}} נמצאת בתוך תיקיית הזהב {{1}} או מכילה אותה. יש לבחור את התיקייה ההיא, או מקום נפרד.',
  '{{0}} holds gold files already. Sync with it, or export to a new folder.':
    'ב־{{0}} כבר יש קובצי זהב. אפשר לסנכרן איתה, או לייצא לתיקייה חדשה.',
  '{{0}} is named for the same analysis; join the two':
    'גם {{0}} קרוי על שם אותו ניתוח; יש לאחד את שני הקבצים',
  'The folder or the corpus has changed since the preview. Nothing was written; preview again.':
    'התיקייה או הקורפוס השתנו מאז התצוגה המקדימה. דבר לא נכתב; יש להציג אותה שוב.',
  '{{0}} was edited since it was exported. Sync with it, or export to a new folder.':
    '{{0}} נערכה מאז שיוצאה. אפשר לסנכרן איתה, או לייצא לתיקייה חדשה.',
  "{{0}} is not one of this corpus's gold folders.": '{{0}} אינה אחת מתיקיות הזהב של הקורפוס הזה.',
  '{{0}} changed during the sync, and was left as it is. Sync again.':
    '{{0}} השתנה בזמן הסנכרון, והושאר כמות שהוא. יש לסנכרן שוב.',
  '{{0}} cannot hold a line that belongs in it. Save it as UTF-8, and sync again.':
    'הקידוד של {{0}} אינו יכול להכיל שורה ששייכת אליו. יש לשמור אותו ב־UTF-8 ולסנכרן שוב.',
  'An export cannot take the place of a corpus: {{0}}': 'ייצוא אינו יכול לבוא במקומו של קורפוס: {{0}}',
  '{{0}} names no format. Use .csv, .jsonl, or no extension for a gold folder.':
    'הסיומת {{0}} אינה מוכרת. אפשר לבחור csv או jsonl, או שם בלי סיומת לתיקיית זהב.',
  'Part of a corpus is exported as .csv or .jsonl.': 'חלק מקורפוס אפשר לייצא רק כ־CSV או כ־JSONL.',
  '{{0}} names its own sources and their kinds. Import it without either.':
    'המקורות וסוגיהם כתובים בתוך {{0}}. יש לייבא אותו בלי לציין אותם.',
  '{{0}} is missing. Its votes stand.': '{{0}} חסר. הקולות שלו נשארים.',
  '{{0}} votes as "{{1}}", not "{{2}}".': '{{0}} מצביעה בשם "{{1}}", לא "{{2}}".',
  'Lines that the folder no longer has, whose votes are withdrawn: {{0}}.':
    'שורות שכבר אינן בתיקייה, וקולותיהן בוטלו: {{0}}.',
  'Sentences that stand in two files, and so wait in the queue: {{0}}.':
    'משפטים שמופיעים בשני קבצים, ולכן ממתינים בתור: {{0}}.',
  '{{0}} was left out: its name is not a pointed form.': '{{0}} לא יובא: שמו אינו צורה מנוקדת.',
  '{{0}} names its own sources, so "{{1}}" was not used.':
    'שמות המקורות כתובים בתוך {{0}}, ולכן לא נעשה שימוש בשם "{{1}}".',
  '{{0}} is a folder. Name the sheets in it instead.': '{{0}} היא תיקייה. יש לבחור את הגיליונות שבתוכה.',
  "A diacritizer votes on the corpus's sentences, and it has none yet. Import those first.":
    'נקדן מצביע על המשפטים שבקורפוס, ועדיין אין בו משפטים. יש לייבא אותם תחילה.',
  "none of the corpus's sentences is in this text": 'אף אחד ממשפטי הקורפוס אינו בטקסט הזה',
  'Targets with too few points to tell, and so no vote: {{0}}.':
    'מילות יעד שאין בהן די ניקוד, ולכן אין עליהן קול: {{0}}.',
  'Sentences of the corpus that the text lacks, or points in two ways: {{0}}.':
    'משפטים מן הקורפוס שחסרים בטקסט, או שמנוקדים בו בשתי דרכים: {{0}}.',
  'Earlier votes of the same source that these supersede: {{0}}.':
    'קולות קודמים של אותו מקור שהוחלפו: {{0}}.',
  'There are only {{0}} labelled sentences to draw {{1}} from.':
    'יש רק {{0}} משפטים מתויגים, ואי אפשר לדגום מהם {{1}}.',
  'The labels have been shown, so the blind answers are final.':
    'התיוגים כבר הוצגו, ולכן התשובות העיוורות סופיות.',
  'The audit has no sentence {{0}}.': 'אין בביקורת משפט {{0}}.',
  "The audit's size is fixed. Sentences still to read: {{0}}.":
    'גודל הביקורת קבוע. משפטים שנותר לקרוא: {{0}}.',
  'The corpus has no audit {{0}}.': 'אין בקורפוס ביקורת {{0}}.',
  'A job is changing the corpus. Add the analysis when it has finished.':
    'משימה משנה כעת את הקורפוס. אפשר להוסיף את הניתוח כשתסתיים.',
  '{{0}} is no occurrence of {{1}}.': '{{0}} אינו מופע של {{1}}.',
  '"{{0}}" is not a pointed form of {{1}}.': '"{{0}}" אינה צורה מנוקדת של {{1}}.',
  '{{0}} is, or once was, the pointed form of analysis {{1}}.':
    '{{0}} היא, או הייתה, הצורה המנוקדת של ניתוח {{1}}.',
  'The corpus has no source "{{0}}". Its sources: {{1}}.': 'אין בקורפוס מקור בשם "{{0}}". המקורות: {{1}}.',
  'The corpus has no labels to score against.': 'אין בקורפוס תיוגים להשוות אליהם.',
  "A tagger's report is a .csv file.": 'דוח למתייג הוא קובץ CSV.',
  'The corpus has no source "{{0}}".': 'אין בקורפוס מקור בשם "{{0}}".',
};
