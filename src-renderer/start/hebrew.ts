export const hebrew = {
  'Close the corpus': 'סגירת הקורפוס',
  'Go on with a corpus file from where you stopped.': 'ממשיכים בקובץ קורפוס מהמקום שבו עצרת.',
  'Magiah turns noisy homograph labels into gold.': 'מתיוג רועש של הומוגרפים אל זהב.',
  'Make a first correction in a minute. Model-labelled, with simulated taggers.':
    'תיקון ראשון בתוך דקה. התיוג נעשה בידי מודל, והמתייגים מדומים.',
  'New corpus': 'קורפוס חדש',
  'not found': 'לא נמצא',
  'Open a corpus': 'פתיחת קורפוס',
  'Open the sample corpus': 'פתיחת הקורפוס לדוגמה',
  'Opening…': 'הקורפוס נפתח…',
  'Or drop a corpus, a gold folder or sheets anywhere here.':
    'אפשר גם לגרור לכאן קורפוס, תיקיית זהב או גיליונות.',
  Recent: 'נפתחו לאחרונה',
  'Start from a gold folder, pointed text, a treebank or your taggers’ sheets.':
    'מתחילים מתיקיית זהב, מטקסט מנוקד, מבנק עצים או מגיליונות המתייגים.',
  'This sample is model-labelled, and its taggers are simulated.\nPress the digit of the right reading, then sync your correction to the gold folder.':
    'הדוגמה תויגה בידי מודל, והמתייגים שבה מדומים.\nמקישים את ספרת הקריאה הנכונה, ואחר כך מסנכרנים את התיקון אל תיקיית הזהב.',
  'Try the sample': 'התנסות בדוגמה',
  'Where should the new corpus go?': 'היכן לשמור את הקורפוס החדש?',
};
