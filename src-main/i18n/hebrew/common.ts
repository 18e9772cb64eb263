export const common = {
  '{{0}} is a folder, not a Magiah corpus.': '{{0}} היא תיקייה, לא קורפוס של מגיה.',
  '"{{0}}" is no feature. Write it like Gender=Fem.': '"{{0}}" אינה תכונה. יש לכתוב בתבנית Gender=Fem.',
  '"{{0}}" is no part of speech. Choose from {{1}}.': '"{{0}}" אינו חלק דיבר. אפשר לבחור מבין {{1}}.',
  '{{0}} is not a Magiah corpus.': '{{0}} אינו קורפוס של מגיה.',
  '"{{0}}" is not a pointed form of {{1}}.': '"{{0}}" אינה צורה מנוקדת של {{1}}.',
  none: 'אין',
  'the file is empty': 'הקובץ ריק',
  'There is no corpus at {{0}}.': 'אין קורפוס בנתיב {{0}}.',
  'this is a corpus, not a text file': 'זה קורפוס, לא קובץ טקסט',
  'this is not text in UTF-8, UTF-16 or Windows-1255, or it is damaged':
    'זה אינו טקסט בקידוד UTF-8, UTF-16 או Windows-1255, או שהקובץ פגום',
  '{{0}} was moved, deleted or replaced while it was open.':
    'הקובץ {{0}} הועבר, נמחק או הוחלף בזמן שהיה פתוח.',
};
