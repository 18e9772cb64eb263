export const durability = {
  '{{0}} was moved, deleted or replaced while it was open.':
    'הקובץ {{0}} הועבר, נמחק או הוחלף בזמן שהיה פתוח.',
  'Open it again, or restore a backup. Magiah then offers whatever work the file lacks.':
    'יש לפתוח אותו מחדש או לשחזר גיבוי. מגיה יציע אז להחזיר כל עבודה שחסרה בקובץ.',
  'Your work is saved in the corpus, but not in its journal, {{0}}. {{1}}':
    'העבודה שמורה בקורפוס, אך לא ביומן שלו, {{0}}. {{1}}',
  'The corpus file lacks work that was done in it, and that may be in the gold folder already. Bring it back or leave it out first.':
    'בקובץ הקורפוס חסרה עבודה שנעשתה בו, וייתכן שהיא כבר בתיקיית הזהב. תחילה יש לבחור אם להחזיר אותה או להמשיך בלעדיה.',
  'It was written by a newer Magiah.': 'הוא נכתב בגרסה חדשה יותר של מגיה.',
  'That file is damaged. Move it away, and a new one is begun.':
    'הקובץ הזה פגום. יש להעביר אותו למקום אחר, וייפתח יומן חדש.',
  'See that its disk has room, and that you may write there.': 'יש לוודא שיש מקום בדיסק ושיש הרשאה לכתוב שם.',
  '{{0}} is empty.': 'הקובץ {{0}} ריק.',
  'Its work could not be backed up. Keep Magiah open, mend this, and try again. {{0}}':
    'גיבוי העבודה שבו נכשל. יש להשאיר את מגיה פתוח, לתקן את התקלה ולנסות שוב. {{0}}',
  'The sync with {{0}} was interrupted. Nothing is lost, but a sentence may be in two files until you sync again.':
    'הסנכרון עם {{0}} נקטע. דבר לא אבד, אך עד לסנכרון הבא ייתכן שמשפט יופיע בשני קבצים.',
  'The sync stopped before its end, and lost nothing. Mend this, and sync again. {{0}}':
    'הסנכרון נעצר לפני סופו, ודבר לא אבד. יש לתקן את התקלה ולסנכרן שוב. {{0}}',
  'The corpus could not be backed up. {{0}}': 'גיבוי הקורפוס נכשל. {{0}}',
  'The path {{0}} is too long for a corpus: {{1}} bytes, where {{2}} is the most. Use a shorter name, or a folder nearer the top.':
    'הנתיב {{0}} ארוך מדי לקורפוס: {{1}} בתים, והמרב הוא {{2}}. יש לבחור שם קצר יותר או תיקייה פחות עמוקה.',
};
