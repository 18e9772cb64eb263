export const importing = {
  '{{0}} ({{1}})': '{{0}} ({{1}})',
  'A browser hands over only a copy of a dropped file. When you sync, choose the file itself.':
    'הדפדפן מוסר רק עותק של קובץ שנגרר אליו. בעת הסנכרון, בחרו את הקובץ עצמו.',
  'a diacritizer cannot vote on a treebank': 'נקדן אינו יכול להצביע על בנק עצים',
  'a parser cannot vote on pointed text': 'מנתח אינו יכול להצביע על טקסט מנוקד',
  '{{0}}: {{1}} Answered as in an earlier import: {{2}}.': '{{0}}: {{1}} התשובה, כמו בייבוא קודם: {{2}}.',
  "An earlier output is named {{0}} too, so the two may vote as one source. If they are two models', withdraw this import, and repeat it under another name (--source).":
    'גם פלט קודם נקרא {{0}}, ולכן השניים עלולים להצביע כמקור אחד. אם הם של שני מודלים, יש לבטל את הייבוא הזה ולחזור עליו בשם אחר (‎--source).',
  "Answers in {{0}} that were left out, since the tagger's answer in the corpus stays: {{1}}.":
    'תשובות בקובץ {{0}} שלא יובאו, כי תשובת המתייג שבקורפוס נשארת: {{1}}.',
  'before: {{0}}': 'קודם: {{0}}',
  'Both, since this file is by someone else, {{0}}': 'אלה וגם אלה, כי הקובץ הוא של אדם אחר, {{0}}',
  'Changed answers, by tagger: {{0}}.': 'תשובות שהשתנו, לפי מתייג: {{0}}.',
  "If it is a diacritizer's output, import it as one (--as diacritizer).":
    'אם זהו פלט של נקדן, יש לייבא אותו ככזה (‎--as diacritizer).',
  "If it is a parser's output, import it as one (--as parser).":
    'אם זהו פלט של מנתח, יש לייבא אותו ככזה (‎--as parser).',
  'import it again, now that the corpus has its sentences':
    'יש לייבא אותו שוב, עכשיו שהמשפטים נמצאים בקורפוס',
  'Is {{0}} the tagger {{1}} again?': 'האם {{0}} ו־{{1}} הם אותו אדם?',
  'it holds no text files': 'אין כאן קובצי טקסט',
  '{{0}} is a copy of "{{1}}". A decision holds for the word in both.':
    '{{0}} הוא עותק של "{{1}}". הכרעה חלה על המילה בשניהם.',
  'it has no words to proofread': 'אין בו מילים להגהה',
  'Labels in {{0}} that Magiah itself exported, which are no votes: {{1}}.':
    'תיוגים בקובץ {{0}} שמגיה עצמו ייצא, ולכן אינם קולות: {{1}}.',
  "Labels in the export {{0}} that differ from the corpus's, and were left out: {{1}}. If a tagger changed them, import it under that tagger's name.":
    'תיוגים בקובץ הייצוא {{0}} ששונים מאלה שבקורפוס, ולא יובאו: {{1}}. אם מתייג שינה אותם, יש לייבא את הקובץ בשמו.',
  '{{0}} (likely): {{1}}': '{{0}} (כנראה): {{1}}',
  "A diacritizer votes on the corpus's sentences, and it has none yet. Import those first.":
    'נקדן מצביע על המשפטים שבקורפוס, ועדיין אין בו משפטים. יש לייבא אותם תחילה.',
  "A parser votes on the corpus's sentences, and it has none yet. Import those first.":
    'מנתח מצביע על משפטי הקורפוס, ועדיין אין בו משפטים. יש לייבא אותם תחילה.',
  'Earlier votes of the same source that these supersede: {{0}}.':
    'קולות קודמים של אותו מקור שהוחלפו: {{0}}.',
  'Further rows with a problem: {{0}}. Nothing was changed.':
    'שורות נוספות שיש בהן בעיה: {{0}}. דבר לא שונה.',
  '{{0}} came from a stray copy, and leaves the corpus. Its decisions count for the original.':
    '{{0}} בא מעותק מיותר, ויוצא מהקורפוס. ההכרעות שלו נזקפות למקור.',
  'now: {{0}}': 'עכשיו: {{0}}',
  "Rows of {{0}} whose sentence the text has in several places, and which vote in each: {{1}}. To vote in one place, give the word's id, or its file and line.":
    'שורות בקובץ {{0}} שהמשפט שלהן מופיע בטקסט בכמה מקומות, והן מצביעות בכל אחד מהם: {{1}}. כדי להצביע במקום אחד יש לציין את מזהה המילה, או את הקובץ והשורה.',
  'Sentences that both answer: {{0}}. Of those, answered differently: {{1}}.':
    'משפטים משותפים: {{0}}. מהם בתשובה שונה: {{1}}.',
  'The corpus has no gold yet. The output of {{0}} is kept, and will vote once its gold is imported (--as gold).':
    'בקורפוס אין עדיין זהב. הפלט של {{0}} נשמר, ויצביע לאחר שהזהב שלו ייובא (‎--as gold).',
  'The output of {{0}} was imported earlier, and not all of it could vote. {{1}}':
    'הפלט של {{0}} יובא קודם לכן, ולא כולו יכול היה להצביע. {{1}}',
  "the row fits {{0}} words of the text ({{1}}); give the word's id, or its file, its line and its marked sentence":
    'השורה מתאימה ל־{{0}} מילים בטקסט ({{1}}); יש לציין את מזהה המילה, או את הקובץ, השורה והמשפט המסומן',
  'the text has no such sentence with {{0}} as a whole word, and sentences cannot be added to it':
    'אין בטקסט משפט כזה שבו {{0}} היא מילה שלמה, ואי אפשר להוסיף לו משפטים',
  'the text has no word {{0}} in that place': 'המילה {{0}} אינה נמצאת בטקסט במקום הזה',
  'the text has no word in that place': 'אין בטקסט מילה במקום הזה',
  'this corpus holds a treebank, and gold of another kind needs a corpus of its own':
    'בקורפוס הזה יש בנק עצים, וקובצי זהב מסוג אחר צריכים קורפוס משלהם',
  'this corpus holds homograph sentences, and gold of another kind needs a corpus of its own':
    'בקורפוס הזה יש משפטי הומוגרפים, וקובצי זהב מסוג אחר צריכים קורפוס משלהם',
  'this corpus holds pointed text, and gold of another kind needs a corpus of its own':
    'בקורפוס הזה יש טקסט מנוקד, וקובצי זהב מסוג אחר צריכים קורפוס משלהם',
  'This file changes answers that came from another file. Which should count?':
    'הקובץ הזה משנה תשובות שהגיעו מקובץ אחר. אילו ייספרו?',
  "This file's": 'אלה שבקובץ הזה',
  "this holds taggers' answers, and not a diacritizer's pointed text; import it as a tagger's (--as tagger)":
    'יש כאן תשובות של מתייגים, ולא טקסט מנוקד של נקדן; יש לייבא אותן כשל מתייג (--as tagger)',
  "this is a parser's output; import it as a parser's (--as parser)":
    'זהו פלט של מנתח; יש לייבא אותו כשל מנתח (--as parser)',
  "this is no diacritizer's output: it has little or no pointed text":
    'אין זה פלט של נקדן: כמעט אין בו טקסט מנוקד',
  "this is pointed text, with no table of answers; import it as gold (--as gold), or as a diacritizer's (--as diacritizer)":
    'זהו טקסט מנוקד, בלי טבלת תשובות; יש לייבא אותו כקובץ זהב (--as gold), או כשל נקדן (--as diacritizer)',
  '{{0}} is missing. Its votes stand.': '{{0}} חסר. הקולות שלו נשארים.',
  '{{0}} is no analysis of {{1}}; choose from {{2}}': '{{0}} אינו ניתוח של {{1}}; אפשר לבחור מתוך {{2}}',
  'it holds no gold files, sheets or exports': 'אין כאן קובצי זהב, גיליונות או קובצי ייצוא',
  'line {{0}} decides the same sentence otherwise': 'בשורה {{0}} יש הכרעה אחרת באותו משפט',
  'line {{0}} gives {{1}} another gloss': 'בשורה {{0}} יש לניתוח {{1}} פירוש אחר',
  'line {{0}} gives {{1}} another guideline': 'בשורה {{0}} יש להומוגרף {{1}} הנחיה אחרת',
  'Lines that differ from a known sentence by a typo, and vote on that one: {{0}}. To take their text, unpack the archive and import the folder.':
    'שורות שנבדלות ממשפט מוכר בשגיאת הקלדה, וקולן נספר לו: {{0}}. כדי לקלוט את הנוסח שלהן, יש לחלץ את הארכיון ולייבא את התיקייה.',
  'Lines that Magiah itself wrote, which are no votes: {{0}}.':
    'שורות שמגיה עצמו כתב, ולכן אינן קולות: {{0}}.',
  'Lines that the folder no longer has, whose votes are withdrawn: {{0}}.':
    'שורות שכבר אינן בתיקייה, וקולותיהן בוטלו: {{0}}.',
  '{{0}} names its own sources and their kinds. Import it without either.':
    'המקורות וסוגיהם כתובים בתוך {{0}}. יש לייבא אותו בלי לציין אותם.',
  '{{0}} names no one analysis of {{1}}, which has: {{2}}':
    '{{0}} אינו מציין ניתוח מסוים של {{1}}. הניתוחים הם: {{2}}',
  "none of the corpus's sentences is in this output": 'אף אחד ממשפטי הקורפוס אינו מופיע בפלט הזה',
  "none of the corpus's sentences is in this text": 'אף אחד ממשפטי הקורפוס אינו בטקסט הזה',
  'Nothing was changed.': 'דבר לא שונה.',
  "Parsed sentences that align with none of the corpus's: {{0}}.":
    'משפטים בפלט שאינם תואמים שום משפט בקורפוס: {{0}}.',
  'Sentences of the corpus that the text lacks, or points in two ways: {{0}}.':
    'משפטים מן הקורפוס שחסרים בטקסט, או שמנוקדים בו בשתי דרכים: {{0}}.',
  'Sentences of the treebank that the output lacks: {{0}}.': 'משפטים מבנק העצים שחסרים בפלט: {{0}}.',
  'Sentences of these homographs that the output lacks: {{0}}.':
    'משפטים של ההומוגרפים האלה שחסרים בפלט: {{0}}.',
  'Sentences that stand in two files, and so wait in the queue: {{0}}.':
    'משפטים שמופיעים בשני קבצים, ולכן ממתינים בתור: {{0}}.',
  'Someone else': 'אדם אחר',
  'Targets that the output runs into another word, or parses in two ways: {{0}}.':
    'מילות יעד שהפלט מחבר למילה אחרת או מנתח בשתי דרכים: {{0}}.',
  'Targets with too few points to tell, and so no vote: {{0}}.':
    'מילות יעד שאין בהן די ניקוד, ולכן אין עליהן קול: {{0}}.',
  'the corpus has no homograph {{0}}': 'אין בקורפוס הומוגרף {{0}}',
  'the corpus has no occurrence {{0}}': 'אין בקורפוס מופע {{0}}',
  'the row does not say which homograph it is about': 'לא צוין בשורה באיזה הומוגרף מדובר',
  'the row has a gloss, but no analysis': 'יש בשורה פירוש, אבל אין בה ניתוח',
  'the row has both a new label and a reason to exclude; clear one':
    'יש בשורה גם תיוג חדש וגם סיבה לפסילה; יש למחוק אחד מהם',
  'the row has no id': 'אין בשורה מזהה',
  "this is the output for another text, or repeats another file: {{0}}% of its words have no place in the corpus's text":
    'זהו פלט של טקסט אחר, או חזרה על קובץ אחר: ל־{{0}}% ממילותיו אין מקום בטקסט שבקורפוס',
  'Those from the other file': 'אלה שמן הקובץ האחר',
  'Those from the other file, which were given later': 'אלה שמן הקובץ האחר, שניתנו מאוחר יותר',
  "This file's, though it is the older": 'אלה שבקובץ הזה, אף שהוא הישן יותר',
  'The same person as {{0}}': 'אותו אדם כמו {{0}}',
  'the text under "{{0}}" is over the limit of {{1}} characters':
    'הטקסט בעמודה "{{0}}" חורג מן המגבלה של {{1}} תווים',
  'this is the output for another text: the treebank lacks {{0}} of its sentences, such as "{{1}}"':
    'זהו פלט של טקסט אחר: {{0}} ממשפטיו אינם בבנק העצים, למשל "{{1}}"',
  'this output has no parts of speech': 'בפלט הזה אין חלקי דיבר',
  'Tokens with no vote, since the output cuts or spells them differently: {{0}}.':
    'תמניות בלי קול, משום שהפלט מחלק או מאיית אותן אחרת: {{0}}.',
  'unpack this file, and import it by itself': 'יש לחלץ את הקובץ מן הארכיון ולייבא אותו בנפרד',
  '{{0}} votes as "{{1}}", not "{{2}}".': '{{0}} מצביעה בשם "{{1}}", לא "{{2}}".',
  'Votes that count only once their parses are mapped: {{0}}. Distinct parses to map: {{1}}. Use "parses", or the Parsers screen.':
    'קולות שייספרו רק לאחר שיוך הפלט שלהם לניתוח: {{0}}. פלטים שונים לשיוך: {{1}}. השיוך נעשה במסך המנתחים.',
  '{{0}} was left out. If it holds answers, import it by itself.':
    '{{0}} לא יובא. אם יש בו תשובות, יש לייבא אותו בנפרד.',
  '{{0}} was left out: it is empty.': '{{0}} לא יובא: הוא ריק.',
  '{{0}} was left out: it is no gold file.': '{{0}} לא יובא: הוא אינו קובץ זהב.',
  '{{0}} was left out: its name is not a pointed form.': '{{0}} לא יובא: שמו אינו צורה מנוקדת.',
  'Words of the corpus that the output lacks: {{0}}.': 'מילים של הקורפוס שחסרות בפלט: {{0}}.',
  'Words of the output that the corpus lacks: {{0}}.': 'מילים של הפלט שאינן בקורפוס: {{0}}.',
  'Words that the output leaves bare or half pointed, or spells otherwise, and so no vote: {{0}}.':
    'מילים שהפלט משאיר בלי ניקוד או בניקוד חלקי, או כותב אחרת, ולכן אין להן קול: {{0}}.',
  'Words that the files no longer have, whose votes are withdrawn: {{0}}.':
    'מילים שכבר אינן בקבצים, ושקולותיהן בוטלו: {{0}}.',
};
