export const publishing = {
  'An analysis can have at most {{0}} caps.': 'לניתוח יכולות להיות {{0}} תקרות לכל היותר.',
  '{{0}} has too few sentences to be in every split.': 'ל־{{0}} אין די משפטים כדי להופיע בכל החלקים.',
  '{{0}} holds other files. Publish into a new or empty folder.':
    'ב־{{0}} יש קבצים אחרים. יש לפרסם לתיקייה חדשה או ריקה.',
  '{{0}} is a file. Publish into a folder.': '{{0}} הוא קובץ. יש לפרסם לתיקייה.',
  '{{0}} is in the folder too, and is published again as it stands now.':
    'גם {{0}} נמצא בתיקייה, והוא מתפרסם שוב במצבו הנוכחי.',
  'No sentence may be published yet. A label needs a decision, or two sources that agree on it.':
    'עדיין אין משפט שאפשר לפרסם. תיוג זקוק להכרעה, או לשני מקורות שמסכימים עליו.',
  'No sentence of {{0}} that may enter gold has "{{1}}" on that side.':
    'אין משפט של {{0}} שרשאי להיכנס לזהב ובו "{{1}}" בצד הזה.',
  'The caps leave no sentence to publish. Raise or lift them.':
    'ההגבלות אינן משאירות אף משפט לפרסום. יש להרחיב אותן או להסיר אותן.',
  'The corpus syncs with {{0}}. Publish in a place apart from it.':
    'הקורפוס מסתנכרן עם {{0}}. יש לפרסם במקום נפרד ממנה.',
  'The development and test splits leave nothing to train on.': 'חלקי הפיתוח והמבחן אינם משאירים דבר לאימון.',
  'The folder holds {{0}}, of which no sentence may be published now. Publish into another folder, or take that out with --only.':
    'התיקייה מכילה את {{0}}, וכעת אין משפט שלו שאפשר לפרסם. יש לפרסם לתיקייה אחרת, או להוציא אותו בעזרת \u2066--only\u2069.',
  "The seed or the shares are not those of the folder's last publication, so its splits change.":
    'זרע ההגרלה או שיעורי החלקים שונים מאלה של הפרסום הקודם בתיקייה, ולכן החלוקה משתנה.',
  'The word "{{0}}" stands beside {{1}} of the {{2}} sentences of {{3}}, and has no cap.':
    'המילה "{{0}}" מופיעה ב־{{1}} מתוך {{2}} המשפטים של {{3}}, ואין לה תקרה.',
  "{{0}} was in the folder's last publication, and is not in this one.":
    '{{0}} היה בפרסום הקודם בתיקייה, ואינו בפרסום הזה.',
  '{{0}} was not published from this corpus, or was changed since. Move it away, or publish into another folder.':
    '{{0}} לא פורסם מהקורפוס הזה, או שהשתנה מאז. יש להעביר אותו משם, או לפרסם לתיקייה אחרת.',
};
