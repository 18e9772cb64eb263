export const publishing = {
  'No sentence of {{0}} that may enter gold has "{{1}}" on that side.':
    'אין משפט של {{0}} שרשאי להיכנס לזהב ובו "{{1}}" בצד הזה.',
  'An analysis can have at most {{0}} caps.': 'לניתוח יכולות להיות {{0}} תקרות לכל היותר.',
  'A tagger needs a name.': 'יש לתת למתייג שם.',
  '{{0}} has no analyses for the taggers to choose from. Add them first.':
    'ל־{{0}} אין ניתוחים שהמתייגים יבחרו מהם. יש להוסיף אותם תחילה.',
  "{{0}} was left out: this corpus published it, so its labels are no one's votes.":
    'הקובץ {{0}} לא יובא: הקורפוס הזה פרסם אותו, ולכן התוויות שבו אינן הצבעות של איש.',
  '{{0}}: a batch hides {{1}} known answers, of the {{2}} that were asked for. To have more, decide the first sentences of the queue yourself.':
    '{{0}}: יש מנה שמוסתרות בה {{1}} תשובות ידועות, מתוך {{2}} שהתבקשו. כדי שיהיו עוד, יש להכריע במשפטים הראשונים בתור.',
  'There is nothing to send: no such sentence is left that these taggers have not had.':
    'אין מה לשלוח: לא נותר משפט כזה שהמתייגים האלה עוד לא קיבלו.',
  '{{0}} exists already. Choose another folder.': '{{0}} כבר קיים. יש לבחור תיקייה אחרת.',
  'Other batches were made meanwhile. Nothing was sent; try again.':
    'בינתיים הוכנו מנות אחרות. דבר לא נשלח; יש לנסות שוב.',
  'The corpus has no batch {{0}}.': 'אין בקורפוס מנה {{0}}.',
  'The development and test splits leave nothing to train on.': 'חלקי הפיתוח והמבחן אינם משאירים דבר לאימון.',
  '{{0}} has too few sentences to be in every split.': 'ל־{{0}} אין די משפטים כדי להופיע בכל החלקים.',
  'The word "{{0}}" stands beside {{1}} of the {{2}} sentences of {{3}}, and has no cap.':
    'המילה "{{0}}" מופיעה ב־{{1}} מתוך {{2}} המשפטים של {{3}}, ואין לה תקרה.',
  '{{0}} is a file. Publish into a folder.': '{{0}} הוא קובץ. יש לפרסם לתיקייה.',
  '{{0}} was not published from this corpus, or was changed since. Move it away, or publish into another folder.':
    '{{0}} לא פורסם מהקורפוס הזה, או שהשתנה מאז. יש להעביר אותו משם, או לפרסם לתיקייה אחרת.',
  '{{0}} holds other files. Publish into a new or empty folder.':
    'ב־{{0}} יש קבצים אחרים. יש לפרסם לתיקייה חדשה או ריקה.',
  'The corpus syncs with {{0}}. Publish in a place apart from it.':
    'הקורפוס מסתנכרן עם {{0}}. יש לפרסם במקום נפרד ממנה.',
  'The caps leave no sentence to publish. Raise or lift them.':
    'ההגבלות אינן משאירות אף משפט לפרסום. יש להרחיב אותן או להסיר אותן.',
  'No sentence may be published yet. A label needs a decision, or two sources that agree on it.':
    'עדיין אין משפט שאפשר לפרסם. תיוג זקוק להכרעה, או לשני מקורות שמסכימים עליו.',
  "{{0}} was in the folder's last publication, and is not in this one.":
    '{{0}} היה בפרסום הקודם בתיקייה, ואינו בפרסום הזה.',
  'The folder holds {{0}}, of which no sentence may be published now. Publish into another folder, or take that out with --only.':
    'התיקייה מכילה את {{0}}, וכעת אין משפט שלו שאפשר לפרסם. יש לפרסם לתיקייה אחרת, או להוציא אותו בעזרת ⁦--only⁩.',
  '{{0}} is in the folder too, and is published again as it stands now.':
    'גם {{0}} נמצא בתיקייה, והוא מתפרסם שוב במצבו הנוכחי.',
  "The seed or the shares are not those of the folder's last publication, so its splits change.":
    'זרע ההגרלה או שיעורי החלקים שונים מאלה של הפרסום הקודם בתיקייה, ולכן החלוקה משתנה.',
};
