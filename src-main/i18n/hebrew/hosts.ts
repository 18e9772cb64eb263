export const hosts = {
  File: 'קובץ',
  Edit: 'עריכה',
  Review: 'הגהה',
  View: 'תצוגה',
  Window: 'חלון',
  Help: 'עזרה',
  'About Magiah': 'על אודות מגיה',
  Services: 'שירותים',
  'Hide Magiah': 'הסתרת מגיה',
  'Hide Others': 'הסתרת האחרים',
  'Show All': 'הצגת הכול',
  Quit: 'יציאה',
  'Close Window': 'סגירת החלון',
  'Undo Typing': 'ביטול ההקלדה',
  'Redo Typing': 'הקלדה מחדש',
  Cut: 'גזירה',
  Copy: 'העתקה',
  Paste: 'הדבקה',
  'Select All': 'בחירת הכול',
  'Toggle Full Screen': 'מסך מלא',
  Minimize: 'מזעור',
  Zoom: 'הגדלה והקטנה',
  'Bring All to Front': 'הבאת הכול לחזית',

  'Your last decisions are not saved yet.': 'ההכרעות האחרונות עדיין לא נשמרו.',
  'Wait until the status bar says that they are saved.': 'כדאי להמתין עד ששורת המצב תראה שהן נשמרו.',
  Stay: 'להישאר',
  'Close anyway': 'לסגור בכל זאת',
  'The window stopped unexpectedly ({{0}}).': 'החלון הפסיק לפעול במפתיע ({{0}}).',
  'The window is not responding.': 'החלון אינו מגיב.',
  'Every decision that was shown as saved is safe.': 'כל הכרעה שהוצגה כשמורה נמצאת בקורפוס.',
  'Reopen the window': 'פתיחת החלון מחדש',
  Wait: 'המתנה',
  "Magiah was started without Chromium's sandbox.": 'מגיה הופעל בלי ארגז החול של Chromium.',
  "An AppImage does that where the system forbids user namespaces, as Ubuntu does. The window shows only Magiah's own page, but a flaw in Chromium could then reach your files.":
    'כך נוהג קובץ AppImage במערכת שחוסמת user namespaces, למשל Ubuntu. החלון מציג רק את הדף של מגיה, אבל בלי ארגז החול פרצה ב־Chromium עלולה להגיע לקבצים שלך.',
  'Open without the sandbox': 'פתיחה בלי ארגז החול',
  'Magiah could not start.': 'לא ניתן להפעיל את מגיה.',

  'Another tab has taken over, so nothing was done in this one.':
    'העבודה עברה ללשונית אחרת, ולכן בלשונית הזאת לא נעשה דבר.',

  'The job ran out of memory. Your decisions are safe. Try one word, or fewer files, at a time.':
    'לפעולה לא נותר די זיכרון. ההכרעות שמורות. אפשר לנסות מילה אחת, או פחות קבצים, בכל פעם.',
  'The job stopped unexpectedly ({{0}}). Your decisions are safe, and you can run it again.':
    'הפעולה נעצרה במפתיע ({{0}}). ההכרעות שמורות, ואפשר להריץ אותה שוב.',
};
