export const hebrew = {
  'A missing file is never read as a deletion.': 'קובץ חסר לעולם אינו נחשב למחיקה.',
  Added: 'נוספים',
  '1 change has not been written to it.': 'שינוי אחד טרם נכתב אליה.',
  '{{0}} changes have not been written to it.': '{{0}} שינויים טרם נכתבו אליה.',
  'Changes to the folder': 'השינויים בתיקייה',
  'Choose the file or the folder that your corrections belong in.':
    'בחרו את הקובץ או את התיקייה שאליהם שייכים התיקונים.',
  'Comparing the corpus with the files…': 'השוואת הקורפוס לקבצים…',
  'Comparing the corpus with the folder…': 'השוואת הקורפוס לתיקייה…',
  Corrections: 'תיקונים',
  'excluded, which stay in the text as they are': 'שהוצאו, ונשארות בטקסט כפי שהן',
  'Existing file': 'קובץ קיים',
  'Existing folder': 'תיקייה קיימת',
  'Files that change': 'קבצים שישתנו',
  flagged: 'בדגל',
  'Forget this folder?': 'להסיר את התיקייה מהרשימה?',
  'Forget this folder': 'הסרת התיקייה מהרשימה',
  'It leaves the list, and the status stops counting what it lacks. Your corrections no longer reach it, and edits made in it no longer come in.':
    'שורת המצב תפסיק לספור את מה שחסר בה. התיקונים שלך לא יגיעו אליה עוד, ועריכות שייעשו בה לא ייקלטו.',
  'Its files, its votes and your decisions stay. To sync with it again, choose it under “Existing file” or “Existing folder”.':
    'הקבצים, הקולות וההכרעות שלך יישארו. כדי לסנכרן שוב, יש לבחור „קובץ קיים” או „תיקייה קיימת”.',
  'Its files, its votes and your decisions stay. To sync with it again, choose it under “Existing folder”.':
    'הקבצים שלה, הקולות שלה וההכרעות שלך יישארו. כדי לסנכרן איתה שוב, יש לבחור אותה ב„תיקייה קיימת”.',
  'labelled “other”': 'בתיוג „קריאה אחרת”',
  leaves: 'מוסר',
  'Stop syncing': 'הפסקת הסנכרון',
  'Stop syncing with this?': 'להפסיק את הסנכרון?',
  'Stray copies': 'עותקים מיותרים',
  'Sync the gold files': 'סנכרון קובצי הזהב',
  'Synced: {{0}} corrected.': 'הסנכרון הושלם. מילים שתוקנו: {{0}}.',
  'The files are up to date.': 'הקבצים מעודכנים.',
  'They come into the corpus, and the files keep them.': 'הן ייקלטו בקורפוס, ויישארו בקבצים.',
  'They leave the corpus. Their decisions count for the originals.':
    'הם יוצאים מהקורפוס. ההכרעות שלהם נזקפות למקור.',
  'Missing files': 'קבצים חסרים',
  Moved: 'עוברים',
  'New folder': 'תיקייה חדשה',
  'new text': 'נוסח חדש',
  'Outside edits': 'עריכות מבחוץ',
  Removed: 'מוסרים',
  Rewritten: 'נכתבים מחדש',
  'still disputed': 'עדיין במחלוקת',
  'Sync the gold folder': 'סנכרון תיקיית הזהב',
  'Synced: {{0}} moved, {{1}} added, {{2}} removed, {{3}} rewritten.':
    'הסנכרון הסתיים. הועברו: {{0}}, נוספו: {{1}}, הוסרו: {{2}}, נכתבו מחדש: {{3}}.',
  'that the file’s encoding cannot hold': 'בגלל תווים שאינם בקידוד של הקובץ',
  'The folder is up to date.': 'התיקייה מעודכנת.',
  'They come in as this folder’s votes.': 'הן ייקלטו כקולות של התיקייה.',
  'They stay as they are, and wait in the queue for your decision.':
    'השורות נשארות כמות שהן, וממתינות בתור להכרעתך.',
  'This corpus has no gold folder yet. A new one gets every sentence that may enter gold.':
    'לקורפוס עדיין אין תיקיית זהב. תיקייה חדשה תקבל כל משפט שראוי להיכנס לזהב.',
  'This corpus has not synced with these files before.': 'הקורפוס עדיין לא סונכרן עם הקבצים האלה.',
  'This corpus has not synced with this folder before.': 'הקורפוס עדיין לא סונכרן עם התיקייה הזאת.',
  'whose file is missing': 'בגלל קובץ חסר',
  'whose new parse would make the treebank invalid. The errata list them':
    'שהניתוח החדש שלהן היה פוגם בתקינות בנק העצים. הן מופיעות בלוח התיקונים',
  'with another segmentation, which would change the tree. The errata list them':
    'בפילוח אחר, שהיה משנה את העץ. הן מופיעות בלוח התיקונים',
  'with one voice only, waiting for a second or for your decision':
    'בקול אחד בלבד, בהמתנה לקול שני או להכרעתך',
  'without a label': 'ללא תיוג',
  '{{0}} words deleted': '{{0}} מילים נמחקו',
};
