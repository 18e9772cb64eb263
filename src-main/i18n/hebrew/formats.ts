export const formats = {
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
  'No sheet has a column {{0}}.': 'בשום גיליון אין עמודה בשם {{0}}.',
  'No answer has the label {{0}}.': 'בשום תשובה אין התיוג {{0}}.',
  'The column {{0}} of {{1}} was passed over: most of its cells are no known labels.':
    'העמודה {{0}} בקובץ {{1}} לא יובאה: רוב התאים בה אינם תיוגים מוכרים.',
  "The column {{0}} of {{1}} was passed over, though it seems to hold labels. If it is a tagger's, say that it holds votes.":
    'העמודה {{0}} של {{1}} לא יובאה, אף שנראה שיש בה תיוגים. אם היא של מתייג, יש לציין שהיא עמודת הצבעות.',
  'the column {{0}} seems to tick a reading; write each row\'s reading in a "label" column':
    'נראה שהעמודה {{0}} מסמנת קריאה; יש לכתוב את הקריאה של כל שורה בעמודת "תיוג"',
  '{{0}} was left out: it seems to be a guideline.': '{{0}} לא יובא: נראה שהוא גיליון הנחיות.',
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
  'unpacked, the file is over the limit of {{0}} MB': 'לאחר הפריסה הקובץ גדול מן המותר, {{0}} מגה־בייט',
  'the file unpacks to over {{0}} times its size, which is the limit':
    'בפריסה הקובץ גדל יותר מן המותר, פי {{0}}',
  'the archive is over the limit of {{0}} entries': 'בארכיון יש יותר פריטים מן המותר, {{0}}',
  'the sentence is over the limit of {{0}} characters': 'המשפט ארוך מן המותר, {{0}} תווים',
  'the line is over the limit of {{0}} characters': 'השורה ארוכה מן המותר, {{0}} תווים',
  'the record is over the limit of {{0}} characters': 'הרשומה ארוכה מן המותר, {{0}} תווים',
  'the pointed text is over the limit of {{0}} MB; import it in parts':
    'הטקסט המנוקד גדול מן המותר, {{0}} מגה־בייט; אפשר לייבא אותו בחלקים',
  'one homograph is over the limit of {{0}} lines': 'להומוגרף אחד יש יותר שורות מן המותר, {{0}}',
  'unpacked, the workbook is over the limit of {{0}} MB; save it as CSV':
    'לאחר הפריסה חוברת העבודה גדולה מן המותר, {{0}} מגה־בייט; אפשר לשמור אותה כ־CSV',
  'the workbook spans over {{0}} cells, which is the limit; delete its empty rows and columns, or save it as CSV':
    'חוברת העבודה משתרעת על יותר תאים מן המותר, {{0}}; יש למחוק את השורות והעמודות הריקות, או לשמור אותה כ־CSV',
  'the sheet is over the limit of {{0}} columns': 'בגיליון יש יותר עמודות מן המותר, {{0}}',
  'one homograph is over the limit of {{0}} different labels':
    'להומוגרף אחד יש יותר תיוגים שונים מן המותר, {{0}}',
  'the nesting is over the limit of {{0}} levels': 'הקינון עמוק מן המותר, {{0}} רמות',
  'this is not an ordinary file': 'זה אינו קובץ רגיל',
  'this kind of spreadsheet cannot be read; open it, and save it as an Excel workbook (.xlsx) or as CSV':
    'אי אפשר לקרוא גיליון מסוג זה; יש לפתוח אותו ולשמור כחוברת עבודה של Excel (סיומת xlsx) או כ־CSV',
  'this is a document, not a sheet; copy its table into a spreadsheet, and save that as .xlsx':
    'זה מסמך ולא גיליון; יש להעתיק את הטבלה שבו לגיליון אלקטרוני ולשמור בסיומת xlsx',
  'this is an old Office file (.xls), or one with a password; open it, and save it as an Excel workbook (.xlsx) with no password':
    'זה קובץ Office ישן (סיומת xls) או קובץ מוגן בסיסמה; יש לפתוח אותו ולשמור בלי סיסמה כחוברת עבודה של Excel (סיומת xlsx)',
  'only ZIP archives can be read; unpack this one, and import what it holds':
    'אפשר לקרוא רק ארכיוני ZIP; יש לפרוס את הארכיון ולייבא את תוכנו',
  'this is a database; another copy of a corpus is brought in by merging':
    'זה מסד נתונים; עותק אחר של קורפוס מכניסים במיזוג',
  'this is no export of Magiah, Label Studio, Prodigy or doccano':
    'זה אינו ייצוא של מגיה, Label Studio, Prodigy או doccano',
  'the file is damaged or cut short; get it again': 'הקובץ פגום או קטוע; יש להשיג אותו מחדש',
  'the entry {{0}} leads out of the archive': 'הפריט {{0}} מוביל אל מחוץ לארכיון',
  'the file has a password; save it without one': 'הקובץ מוגן בסיסמה; יש לשמור אותו בלעדיה',
  'the archive is packed by an unusual method; unpack it, and import what it holds':
    'הארכיון נדחס בשיטה לא נפוצה; יש לפרוס אותו ולייבא את תוכנו',
  'the archive has two entries called {{0}}': 'בארכיון יש שני פריטים בשם {{0}}',
  '{{0}}, sheet "{{1}}"': '{{0}}, גיליון "{{1}}"',
  'this is not a list of JSON objects, nor an object on each line':
    'זו אינה רשימה של אובייקטי JSON, וגם לא אובייקט בכל שורה',
  '{{0}} is missing, or not as this tool writes it': 'השדה {{0}} חסר, או שאינו כפי שהכלי כותב אותו',
  'Tasks in {{0}} with no answer and no marked target, which were left out: {{1}}.':
    'משימות בקובץ {{0}} שאין בהן תשובה או מילת יעד מסומנת, ולכן לא יובאו: {{1}}.',
  'no field holds the sentence; call it "text"': 'אין שדה שמכיל את המשפט; יש לקרוא לו "text"',
  'the span at offset {{0}} is not the word between the two {{1}}':
    'הקטע שבמיקום {{0}} אינו המילה שבין שני סימני {{1}}',
  'offset {{0}} is not one whole word': 'במיקום {{0}} אין מילה שלמה אחת',
  'offset {{0}} fits two words, as tools count in different ways; put the target between two {{1}}':
    'המיקום {{0}} מתאים לשתי מילים, כי כלים שונים סופרים בדרכים שונות; יש לשים את מילת היעד בין שני סימני {{1}}',
  '{{0}} was left out: it is hidden.': '{{0}} לא יובא: הוא מוסתר.',
  '{{0}} was left out: no header names a sentence column.': '{{0}} לא יובא: אין בו כותרת לעמודת המשפט.',
};
