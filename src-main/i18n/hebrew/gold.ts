export const gold = {
  '{{0}} cannot hold a line that belongs in it. Save it as UTF-8, and sync again.':
    'הקידוד של {{0}} אינו יכול להכיל שורה ששייכת אליו. יש לשמור אותו ב־UTF-8 ולסנכרן שוב.',
  '{{0}} changed during the sync, and was left as it is. Sync again.':
    '{{0}} השתנה בזמן הסנכרון, והושאר כמות שהוא. יש לסנכרן שוב.',
  '{{0}} changed while it was being read. Nothing was imported; import it again.':
    '{{0}} השתנתה בזמן שנקראה. דבר לא יובא; יש לייבא אותה שוב.',
  '{{0}} has gone. Put it back, or sync with its new place.':
    '{{0}} איננו. החזירו אותו למקומו, או סנכרנו עם מקומו החדש.',
  '{{0}} holds {{1}}, which was imported by itself. Name each part by its own path.':
    'בתוך {{0}} נמצא {{1}}, שיובא בנפרד. ציינו כל חלק בנתיב שלו.',
  '{{0}} holds gold files already. Sync with it, or export to a new folder.':
    'ב־{{0}} כבר יש קובצי זהב. אפשר לסנכרן איתה, או לייצא לתיקייה חדשה.',
  '{{0}} holds no gold files. A gold folder is laid out as HOMOGRAPH/POINTED-FORM.txt.':
    'אין קובצי זהב ב־{{0}}. בתיקיית זהב יש תיקייה לכל הומוגרף, ובה קובץ txt לכל צורה מנוקדת.',
  '{{0}} holds pointed text or a treebank. Import it as gold first, into a corpus of its own.':
    'ב־{{0}} יש טקסט מנוקד או בנק עצים. ייבאו אותו תחילה כקובצי זהב, לקורפוס משלו.',
  '{{0}} is a file, not a gold folder.': '{{0}} הוא קובץ, לא תיקיית זהב.',
  '{{0}} is a spelling of {{1}}, so their gold files are one analysis, and a sync puts its lines in one file. If they are two words, revert that merge in the history.':
    '{{0}} הוא כתיב אחר של {{1}}, ולכן קובצי הזהב שלהם הם ניתוח אחד, וסנכרון ירכז את שורותיו בקובץ אחד. אם אלה שתי מילים, יש לבטל את המיזוג הזה בהיסטוריה.',
  '{{0}} is named for the same analysis; join the two, or if they are two words, rename one as in {{1}}':
    'גם {{0}} קרוי על שם אותו ניתוח; יש לאחד את שני הקבצים, ואם אלה שתי מילים, לתת לאחד מהם שם כמו {{1}}',
  "{{0}} is none of this corpus's gold, nor a copy of it. Import it first.":
    '{{0}} אינו מקובצי הזהב של הקורפוס הזה, וגם לא עותק שלהם. ייבאו אותו תחילה.',
  "{{0}} is not one of this corpus's gold folders.": '{{0}} אינה אחת מתיקיות הזהב של הקורפוס הזה.',
  '{{0}} lies inside or around the gold folder {{1}}. Name that one, or a place apart.':
    '{{0}} נמצאת בתוך תיקיית הזהב {{1}} או מכילה אותה. יש לבחור את התיקייה ההיא, או מקום נפרד.',
  '{{0}}. The file was left out.': '{{0}}. הקובץ הושמט.',
  'The folder or the corpus has changed since the preview. Nothing was written; preview again.':
    'התיקייה או הקורפוס השתנו מאז התצוגה המקדימה. דבר לא נכתב; יש להציג אותה שוב.',
  'The gold folder {{0}} has gone. Put it back, sync with its new place, or export a new one there.':
    'תיקיית הזהב {{0}} איננה. אפשר להחזיר אותה, לסנכרן עם מקומה החדש, או לייצא לשם תיקייה חדשה.',
  'The sync stopped before its end, and lost nothing. Mend this, and sync again. {{0}}':
    'הסנכרון נעצר לפני סופו, ודבר לא אבד. יש לתקן את התקלה ולסנכרן שוב. {{0}}',
  'The sync with {{0}} was interrupted. Nothing is lost, but a sentence may be in two files until you sync again.':
    'הסנכרון עם {{0}} נקטע. דבר לא אבד, אך עד לסנכרון הבא ייתכן שמשפט יופיע בשני קבצים.',
  'The sync with {{0}} was interrupted. Nothing is lost; sync again to finish it.':
    'הסנכרון עם {{0}} נקטע. דבר לא אבד; סנכרנו שוב כדי להשלים אותו.',
  'There is nothing at {{0}}. To correct a copy of the gold, copy it there first.':
    'אין דבר ב־{{0}}. כדי לתקן עותק של קובצי הזהב, העתיקו אותם לשם תחילה.',
  '{{0}} was edited since it was exported. Sync with it, or export to a new folder.':
    '{{0}} נערכה מאז שיוצאה. אפשר לסנכרן איתה, או לייצא לתיקייה חדשה.',
};
